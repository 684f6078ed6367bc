"""The system's Chromium, which reaches the server under a name that is not `localhost`."""

import shutil

from playwright.sync_api import Browser, Playwright

HOST = "cards.test"
# The shell is the same engine without a window around each phone, and takes half the time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PROGRAM = next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(
        executable_path=PROGRAM,
        args=[
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
            "--no-proxy-server",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
            "--no-first-run",
        ],
    )
