"""One person's browser."""

from playwright.sync_api import expect

from harness.chromium import HOST

PORTRAIT, LANDSCAPE, DESKTOP = (360, 640), (844, 390), (1280, 800)


def address(server):
    return f"http://{HOST}:{server.port}/"


class Phone:
    def __init__(self, browser, size=PORTRAIT, locale="en", motion="reduce", **options):
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=locale,
            has_touch=True,
            reduced_motion=motion,
            **options,
        )
        self.page = context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)

    def _note(self, message):
        # Chromium itself logs each try at a server that a test has stopped.
        if message.type == "error" and "WebSocket connection to" not in message.text:
            self.errors.append(message.text)

    def __getitem__(self, name):
        return self.page.locator(f"[data-test={name}]:visible")

    def sit(self, server, staged, seat=0, base=None):
        link = f"?table={staged.code}#token={staged.tokens[seat]}"
        self.page.goto((base or address(server)) + link)
        self.shows(screen="table")
        return self

    def shows(self, **facts):
        for name, value in facts.items():
            attribute = "data-" + name.replace("_", "-")
            expect(self.page.locator("body")).to_have_attribute(attribute, str(value).lower())

    def fact(self, name):
        return self.page.get_attribute("body", f"data-{name}")

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def cards(self, only=""):
        found = self["hand"].locator(f"[data-card]{only}")
        return found.evaluate_all("cards => cards.map(card => card.dataset.card)")

    @property
    def selection(self):
        return sorted(self.cards("[aria-pressed=true]"))

    def card(self, card):
        return self["hand"].locator(f"[data-card='{card}']")

    def pick(self, *cards):
        for card in cards:
            self.card(card).tap(position={"x": 10, "y": 12})

    def take_turn(self):
        """By taps: the first hint, or a pass if there is none."""
        self.page.evaluate("new Promise(done => requestAnimationFrame(done))")
        version = int(self.fact("version"))
        self["hint"].tap()
        self["play" if self.selection else "pass"].tap()
        expect(self.page.locator("body")).not_to_have_attribute("data-version", str(version))


def on_turn(phones):
    """Whoever is to move, once all three have caught up."""
    latest = max(int(each.fact("version")) for each in phones)
    for each in phones:
        each.shows(version=latest)
    return next((each for each in phones if each.fact("my-turn") == "true"), None)
