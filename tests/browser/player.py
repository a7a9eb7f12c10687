"""A player at the page, who uses only its public face: data attributes, roles and names."""

import json

# An observer first reports in the next frame, once the table has fitted itself to the window.
_AT_REST = """async () => {
    const table = document.querySelector("[data-position]");
    const observer = await new Promise((done) =>
        new ResizeObserver((_, self) => done(self)).observe(table));
    observer.disconnect();
    const all = table.getAnimations({ subtree: true });
    await Promise.allSettled(all.map((each) => each.finished));
}"""
# The font is awaited too, so that nothing that a test measures depends on the fonts installed.
_TABLE_SHOWS = """() => document.querySelector("[data-position]")?.checkVisibility()
    && document.querySelector("link[href$='fonts.css']")?.sheet !== null
    && document.body.offsetWidth && document.fonts.status === "loaded\""""

# A locator works this out afresh at each use, so it stays right when a dialog opens or closes.
_WITHIN_REACH = "dialog[open], body:not(:has(dialog[open]))"

UNDER_MORE = {"Restart", "Recent games", "Records", "How to play", "Copy link", "Enter a layout"}
UNDER_MORE |= {
    "Keys",
    "Moves and cards",
    "Name the cards",
    "Correct a card",
    "Settings",
    "Pause",
    # On a phone these two give way to a message.
    "Coach",
    "Daily game",
}


def _parts(move):
    card, column = str(move).split("-")
    return card, int(column)


def with_settings(url, settings=None):
    """Playwright's storage state for a player who has these settings and has been here before."""
    stored = json.dumps({"version": 1, "introSeen": True} | (settings or {}))
    entries = [{"name": "scorpion.settings", "value": stored}]
    return {"origins": [{"origin": url.rstrip("/"), "localStorage": entries}]}


def touch(devtools, kind, *points):
    """Fingers that stay down, which Playwright lacks. `devtools` is a CDP session."""
    fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
    devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


class Player:
    """Moves are written as in the notation: "7H-3" or "deal"."""

    def __init__(self, page):
        self.page = page
        self.table = page.locator("[data-position]")

    def open(self, url=""):
        self.page.goto(url)
        # Unlike expect(), which backs off, this looks in every frame.
        self.page.wait_for_function(_TABLE_SHOWS)
        return self

    def position(self):
        return self.table.get_attribute("data-position")

    def score(self):
        return int(self.page.locator("#score").inner_text())

    def moves(self):
        return int(self.page.locator("#moves").inner_text())

    def said(self):
        """The latest announcements, oldest first."""
        return self.page.get_by_role("log").locator("p").all_text_contents()

    def wait_for_screens(self):
        """A screen loads on first use, so it opens some time after its button is pressed."""
        self.page.locator("html:not([data-loading])").wait_for(state="attached")

    def is_in_dialog(self, title=None):
        self.wait_for_screens()
        return self.page.get_by_role("dialog", name=title).count() > 0

    def button(self, name):
        """In the open dialog if there is one, else on the page. More is opened if it has to be."""
        found = self.page.locator(_WITHIN_REACH).get_by_role("button", name=name, exact=True)
        if name in UNDER_MORE and not self.is_in_dialog() and not found.count():
            self.press("More")
        return found.last

    def press(self, *names):
        for name in names:
            button = self.button(name)
            self.reach()
            button.click()
            self.wait_for_screens()

    def reach(self):
        """Come from elsewhere, so that the next click is not the second half of a double click."""
        self.page.mouse.move(0, 0)

    def stock(self):
        return self.page.locator(".stock")

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    def column(self, number):
        return self.page.locator(f'[data-column="{number}"]')

    def rest(self):
        """Wait for the cards to come to rest."""
        self.page.evaluate(_AT_REST)

    def middle(self, locator):
        """The middle of a column, or of the part of a card that shows."""
        self.rest()
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, move):
        if str(move) == "deal":
            return self.press("Deal")
        card, column = _parts(move)
        start, end = self.middle(self.card(card)), self.middle(self.column(column))
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        return self.page.mouse.up()

    def tap(self, move):
        """One tap, so the page chooses the column: the card's home, or else the first space."""
        target = self.stock() if str(move) == "deal" else self.card(str(move)[:2])
        self.reach()
        self.page.mouse.click(*self.middle(target))

    def keys(self, move):
        """Press the card's column until the card is held, then the column it goes to."""
        if str(move) == "deal":
            return self.page.keyboard.press("d")
        card, column = _parts(move)
        piles = [pile.split() for pile in self.position().split("/")]
        source = next(number for number, pile in enumerate(piles, 1) if card in pile)
        for _ in piles[source - 1]:
            self.page.keyboard.press(str(source))
            if self.card(card).get_attribute("aria-selected") == "true":
                return self.page.keyboard.press(str(column))
        raise AssertionError(f"{card} cannot be picked up in {self.position()}")
