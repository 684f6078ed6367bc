"""Measure the built site in Chromium: bytes to the first cards, a later start, `strong`, memory.

Run `make site`, and then from the project's folder `python -m benchmarks.site`. It needs Linux.
"""

import argparse
import os
import signal
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise

import psutil
from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from blackace.table.deadlines import BOT_PAUSE
from harness.chromium import PROGRAM
from harness.static_host import StaticHost, built_files

SLICE = 0.005
# It taps as soon as the button is there, and notes the times by the page's own clock.
WATCH = """
window.times = {};
window.steps = [];
new MutationObserver(() => {
  const button = document.querySelector("[data-test=play-bots]");
  if (button && !times.start) (times.start = performance.now()), button.click();
  if (document.querySelector("[data-test=hand] [data-card]")) times.cards ??= performance.now();
}).observe(document, { childList: true, subtree: true });
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (typeof data == "string" && data.includes('"state"')) steps.push(performance.now());
    });
  }
};
"""


@contextmanager
def browser(playwright: Playwright, profile: str) -> Iterator[BrowserContext]:
    """A new process each time, so that nothing is left in memory from the last visit."""
    context = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=PROGRAM,
        args=["--no-proxy-server"],
        locale="zh-CN",
        viewport={"width": 360, "height": 640},
    )
    context.set_default_timeout(180_000)
    context.add_init_script(WATCH)
    try:
        yield context
    finally:
        context.close()


def processes(profile: str) -> list[psutil.Process]:
    ours = psutil.Process().children(recursive=True)
    main = next(each for each in ours if f"--user-data-dir={profile}" in " ".join(each.cmdline()))
    return [main, *main.children(recursive=True)]


@contextmanager
def slowed(profile: str, times: int) -> Iterator[None]:
    """Chromium's own throttle leaves workers alone, so its processes are paused in short turns."""
    is_over = threading.Event()

    def throttle() -> None:
        while times > 1 and not is_over.is_set():
            paused = processes(profile)
            for _ in range(10):
                for sign, seconds in ((signal.SIGSTOP, times - 1), (signal.SIGCONT, 1)):
                    for each in paused:
                        with suppress(psutil.Error):
                            each.send_signal(sign)
                    time.sleep(SLICE * seconds)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def visit(page: Page, url: str) -> tuple[float, float]:
    """Seconds from the address to the start page, and to cards in the hand."""
    page.goto(url, wait_until="commit")
    page.wait_for_function("() => window.times?.cards")
    return page.evaluate("times.start") / 1000, page.evaluate("times.cards") / 1000


def megabytes_of_tab(profile: str) -> float:
    """The proportional set size of the largest renderer, which holds the page and its worker."""
    renderers = (
        each for each in processes(profile) if "--type=renderer" in " ".join(each.cmdline())
    )
    return max(int(each.memory_full_info().pss) for each in renderers) / 1e6


def report_first_visit(playwright: Playwright, host: StaticHost, profile: str) -> None:
    with browser(playwright, profile) as context:
        start, cards = visit(page := context.pages[0], host.url)
        before = sum(size for _, size in host.served) / 1e6
        memory = megabytes_of_tab(profile)
        page.wait_for_selector("body[data-offline-ready=true]")
    total = sum(size for _, size in host.served) / 1e6
    print(f"first visit, on loopback: start page {start:.2f} s, cards {cards:.2f} s")
    print(f"  {before:.2f} MB before the first cards (at most 6), {total:.2f} MB in all")
    print(f"  the tab against casual: {memory:.0f} MB")


def report_later_visits(playwright: Playwright, url: str, profile: str, visits: int) -> None:
    for times in (1, 4):
        measured = []
        for _ in range(visits):
            with browser(playwright, profile) as context, slowed(profile, times):
                measured.append(visit(context.pages[0], url))
        start, cards = map(statistics.median, zip(*measured, strict=True))
        pace = "at most 2" if times == 1 else f"slowed {times} times"
        print(f"later visit, host gone: start page {start:.2f} s, cards {cards:.2f} s ({pace})")


def report_strong(playwright: Playwright, url: str, profile: str) -> None:
    """With no pause, the time between two states is a decision, its storing and its showing."""
    for times in (1, 4):
        with browser(playwright, profile) as context, slowed(profile, times):
            context.add_init_script("localStorage['blackace.level'] = 'strong'")
            visit(page := context.pages[0], url)
            page.click("[data-test=menu]")
            page.click("[data-test=autoplay]")
            page.wait_for_selector("body[data-phase=over]")
            at, memory = page.evaluate("steps"), megabytes_of_tab(profile)
        # The first few wait for NumPy to load, and for the taps.
        gaps = sorted(later - earlier for earlier, later in pairwise(at[5:]))
        print(
            f"strong, slowed {times} times: median {statistics.median(gaps):.0f} ms, longest "
            f"{gaps[-1]:.0f} ms of {len(gaps)} moves (its pause is {BOT_PAUSE * 1000:.0f}); "
            f"the tab: {memory:.0f} MB"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5)
    options = parser.parse_args()
    print(f"load average: {os.getloadavg()[0]:.1f}, on {os.cpu_count()} processors")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        with StaticHost(built_files(bot_pause=0), gzips=True) as host:
            report_first_visit(playwright, host, profile)
        report_later_visits(playwright, host.url, profile, options.visits)
        report_strong(playwright, host.url, profile)
    print(f"load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
