"""Seeded visits, links, Back, reloads and midnights in two tabs, against the rule in records.md."""

import os
import shutil
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

import pytest

from browser.app.steps import WIN, deal_short_games

# Set SEEDS to a higher number for a longer search.
SEEDS = range(int(os.environ.get("SEEDS", "1")))
WEIGHTS = {"visit": 5, "link": 1, "back": 5, "reload": 3, "switch": 2, "midnight": 1}
WEIGHTS |= {"move": 6, "win": 1, "new_game": 2, "daily": 1}
GAME_OF_PAGE = {"": "scorpion", "#scorpion": "scorpion", "wasp/": "wasp", "daily/": "scorpion"}

# The date is kept in storage, so that it holds for a page in the back-forward cache too.
_SET_UP = """{
    const RealDate = Date;
    const now = () => RealDate.parse(`${localStorage.day ?? "2027-03-01"}T12:00Z`);
    window.Date = class extends RealDate {
        static now = now;
        constructor(...values) { super(...(values.length ? values : [now()])) }
    };
    addEventListener("pageshow", ({ persisted }) => {
        window.restored = persisted;
        window.isLeft = false;
    });
}"""
_TABLE = """() => document.querySelector("[data-position]") && history.state?.table && {
    ...history.state.table,
    moves: Number(document.getElementById("moves").textContent),
    path: location.pathname,
    restored: Boolean(window.restored),
    results: Object.keys(localStorage).filter((key) => key.startsWith("scorpion.result."))
        .map((key) => JSON.parse(localStorage[key])).map(({ id, won }) => [id, won]),
}"""


@dataclass
class Game:
    id: str
    link: str
    status: str = "fresh"
    moves: int = 0
    page: str = ""
    moved_at: int = 0


@dataclass
class Entry:
    page: str
    game: Game = None
    day: date = None


class Walk:
    """Does each action in the browser and in the model, and compares the two."""

    def __init__(self, context, base_url, random):
        self.base_url, self.random = base_url, random
        self.tabs = [(context.new_page(), []) for _ in range(2)]
        self.games, self.seen, self.time, self.day = {}, Counter(), 0, date(2027, 3, 1)
        for _ in self.tabs:
            self.go("", "", self.visit_opens(""))
            self.tabs.reverse()

    @property
    def page(self):
        return self.tabs[0][0]

    @property
    def entry(self):
        return self.tabs[0][1][-1]

    @property
    def todays(self):
        return f"rules=scorpion&daily={self.day}"

    def last_moved(self, fits):
        games = [game for game in self.games.values() if game.status == "open" and fits(game)]
        return max(games, key=lambda game: game.moved_at, default=None)

    def link_opens(self, link):
        return self.last_moved(lambda game: game.link == link) or link

    def visit_opens(self, page):
        """A game, or else how the link of an untouched deal begins."""
        if page == "daily/":
            return self.link_opens(self.todays)
        numbered = f"rules={GAME_OF_PAGE[page]}&deal="

        def fits(game):
            is_allowed = not page or f"rules={GAME_OF_PAGE[page]}&" in game.link
            was_here = game.page == page.removeprefix("#scorpion")
            return game.link.startswith(numbered) or (was_here and is_allowed)

        return self.last_moved(fits) or numbered

    def expect(self, wanted, condition="true"):
        """Wait until the table shows what the model wants, and check the records."""
        if isinstance(wanted, Game):
            shown = f"table.id === {wanted.id!r} && table.moves === {wanted.moves}"
        else:
            shown = f"table.link.startsWith({wanted!r}) && table.moves === 0"
        results = {
            g.id: g.status == "won" for g in self.games.values() if g.status in ("won", "lost")
        }
        path = repr(self.entry.page.removeprefix("#scorpion"))
        is_here = f"location.origin + table.path === {self.base_url!r} + {path}"
        script = f"""() => {{ const table = ({_TABLE})();
            return table && {is_here} && {shown} && {condition} && table }}"""
        try:
            table = self.page.wait_for_function(script, polling=20).json_value()
        except Exception as error:
            error.add_note(f"Wanted {wanted}, saw {self.page.evaluate(_TABLE)}")
            raise
        assert dict(table["results"]) == results
        self.entry.game = self.games.setdefault(table["id"], Game(table["id"], table["link"]))
        self.entry.day = date.fromisoformat(table["day"])
        return table

    def click(self, selector):
        self.page.wait_for_selector(selector, state="attached").evaluate("each => each.click()")

    def go(self, page, query, wanted):
        self.tabs[0][1].append(Entry(page))
        self.page.goto(self.base_url + page + query)
        self.expect(wanted)

    def visit(self):
        here = self.entry.page.removeprefix("#scorpion")
        page = self.random.choice([p for p in GAME_OF_PAGE if p.removeprefix("#scorpion") != here])
        wanted = self.visit_opens(page)
        self.seen["a visit continues a game"] += isinstance(wanted, Game)
        self.go(page, "", wanted)

    def link(self):
        if self.entry.page in ("wasp/", "daily/"):
            link = f"rules=wasp&deal={self.random.randint(1, 2)}"
            tries = [game for game in self.games.values() if game.link == link]
            wanted = self.link_opens(link)
            if wanted == link and tries and tries[-1].status == "lost":
                wanted = tries[-1]
            self.go("", f"?{link}", wanted)

    def come_back(self):
        """What the entry opens when its page is loaded again."""
        game = self.entry.game
        if "daily" in game.link and self.entry.day != self.day and game.status != "open":
            return self.visit_opens(self.entry.page)
        self.seen[f"{game.status} is shown again"] += 1
        return game if game.moves else game.link

    def reload(self):
        self.page.reload()
        self.expect(self.come_back())

    def back(self):
        entries = self.tabs[0][1]
        # A won game is not kept for long, so the rule does not say what its entry opens.
        if len(entries) < 2 or any(self.is_deal_won(each.game) for each in entries[-2:]):
            return
        entries.pop()
        self.page.evaluate("window.isLeft = true; setTimeout(() => history.back())")
        self.page.wait_for_function(
            "() => !window.isLeft && window.restored !== undefined", polling=20
        )
        restored = self.page.evaluate("window.restored")
        self.seen["restored" if restored else "loaded again"] += 1
        self.expect(self.after_midnight() if restored else self.come_back())

    def is_deal_won(self, game):
        return any(each.status == "won" and each.link == game.link for each in self.games.values())

    def after_midnight(self):
        """A page that stays loaded keeps its game, but for the daily page's untouched daily."""
        game = self.entry.game
        if self.entry.page == "daily/" and "daily" in game.link and not game.moves:
            return self.link_opens(self.todays) if game.link != self.todays else game
        return game

    def switch(self):
        self.tabs.reverse()
        self.expect(self.entry.game)

    def midnight(self):
        self.day += timedelta(1)
        for _ in self.tabs:
            self.page.evaluate("day => { localStorage.day = day }", str(self.day))
            self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            self.expect(self.after_midnight())
            self.tabs.reverse()

    def moved(self, count, status):
        game = self.entry.game
        self.time += 1
        game.status, game.moves, game.moved_at = status, game.moves + count, self.time
        game.page = self.entry.page.removeprefix("#scorpion")
        self.expect(game)

    def move(self):
        self.click(f"[data-card='{WIN[0][:2]}']")
        self.click("[data-command=undo]")
        self.moved(2, "open")

    def win(self):
        if self.tabs[1][1][-1].game.link == self.entry.game.link:
            return
        for move in WIN:
            self.click(f"[data-card='{move[:2]}']")
        self.moved(len(WIN), "won")
        self.click("dialog.win header button")
        self.visit()

    def new_game(self):
        game = self.entry.game
        self.click("[data-command=newGame]")
        if game.status == "open":
            self.click("dialog footer button")
            game.status = "lost"
        self.expect(f"rules={GAME_OF_PAGE[self.entry.page]}&deal=", f"table.id !== {game.id!r}")

    def daily(self):
        if self.entry.page != "wasp/":
            self.click("[data-command=daily]")
            self.click('dialog.today button:text-matches("today\'s|it again")')
            self.expect(self.link_opens(self.todays))


@pytest.fixture(scope="module")
def caching_browser(browser):
    """Playwright turns the back-forward cache off unless it is told not to."""
    options = {"ignore_default_args": ["--disable-back-forward-cache"]}
    # The headless shell has no such cache, so this takes the whole browser.
    names = [os.environ.get("CHROMIUM", "chromium"), "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    options |= {"executable_path": path} if path else {"channel": "chromium"}
    with browser.browser_type.launch(**options) as chromium:
        yield chromium


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("cache", ["restored", "loaded again"])
def test_the_right_game_opens_and_no_record_changes_by_itself(request, base_url, cache, seed):
    browser = request.getfixturevalue("caching_browser" if cache == "restored" else "browser")
    with browser.new_context(reduced_motion="reduce", service_workers="block") as context:
        faults = []
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.add_init_script(_SET_UP)
        deal_short_games(context)
        random = Random(seed)
        walk = Walk(context, base_url, random)
        for action in random.choices(list(WEIGHTS), list(WEIGHTS.values()), k=50):
            print(action, walk.entry)
            getattr(walk, action)()
    assert faults == []
    assert walk.seen[cache], walk.seen
    assert walk.seen["a visit continues a game"], walk.seen
