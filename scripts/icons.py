"""Draw the home screen's icons, and the picture that a chat shows for a link."""

import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from harness.chromium import launch
from harness.server import Server

FOLDER = Path(__file__).parents[1] / "src/blackace/web/icons"
SIDE = 512
# A launcher may cut an icon to a circle four fifths as wide, so the cards stay inside that.
_ONLY_THE_CARDS = """(withTitle) => {
  const [cards, title] = [".emblem-cards", ".logo"].map((name) => document.querySelector(name));
  document.body.replaceChildren(cards, ...(withTitle ? [title] : []));
  document.body.className = "hero";
  document.body.style.paddingTop = withTitle ? "50px" : "126px";
  cards.style.setProperty("--card", "170px");
  cards.style.display = "block";
  title.style.fontSize = "110px";
}"""


def main() -> None:
    with Server() as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(
            viewport={"width": SIDE, "height": SIDE}, locale="zh-CN", reduced_motion="reduce"
        )
        for name, sides in (("preview", [SIDE]), ("icon", [180, 192, SIDE])):
            page.goto(server.url, wait_until="networkidle")
            page.evaluate(_ONLY_THE_CARDS, name == "preview")
            page.screenshot(path=(largest := FOLDER / f"{name}-{SIDE}.png"))
            drawn = Image.open(largest).convert("RGB")
            for side in sides:
                small = drawn.resize((side, side), Image.Resampling.LANCZOS).quantize()
                small.save(FOLDER / f"{name}-{side}.png", optimize=True)


if __name__ == "__main__":
    main()
