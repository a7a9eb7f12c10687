"""A walk through every screen, by a player who reads the buttons in one language."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from browser.app.steps import WIN, WIN_IN_THREE, Visitor, deal_short_games, graded_results, link_to
from browser.coach.steps import DEAL, ENDING, MIDDLE
from browser.table.samples import HEARTS, LONG
from scorpion import read_position
from support.challenges import friends_link
from support.languages import LANGUAGES, texts_of
from support.sites import SOURCES

_LOOK = Path(__file__).with_name("look.js").read_text("utf-8")
_SCROLL_ON = """() => {
    const body = document.querySelector("dialog[open] #dialog-body");
    const before = body?.scrollTop;
    body?.scrollBy(0, body.clientHeight - 40);
    return body?.scrollTop > before;
}"""
_LESSON = [["7H"], ["8S"], ["5D"], ["9H", "KD"], ["deal", "7D"], ["6S", "3S"]]
_PUZZLES = json.loads((SOURCES / "screens/puzzles/puzzles.json").read_bytes())


class Tourist(Visitor):
    """Buttons are named by their keys. `seen` has what `look.js` found on each screen."""

    def __init__(self, page, code, pictures=None):
        super().__init__(page)
        self.code, self.pictures, self.seen = code, pictures, {}

    def wording(self, key):
        """The sentence as a pattern, in which a placeholder matches anything."""
        forms = [re.split(r"\{.*?\}", text) for text in texts_of(LANGUAGES[self.code][key])]
        patterns = [".*".join(map(re.escape, parts)) for parts in forms]
        return "|".join(re.sub(r"\\?\s", r"\\s", each).replace("/", r"\/") for each in patterns)

    def arrives(self, link=""):
        self.open(("" if self.code == "en" else f"{self.code}/") + link)

    def presses(self, *keys):
        for key in keys:
            self.press(re.compile(f"^({self.wording(key)})$"))

    def reads(self, key):
        found = self.page.get_by_text(re.compile(self.wording(key)))
        expect(found.filter(visible=True).first).to_be_visible()

    def opens(self, key):
        self.presses("frame.more")
        self.page.locator("dialog.more").wait_for()
        self.presses(key)
        expect(self.page.locator("dialog.more")).to_have_count(0)

    def types(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def looks(self, name, at=None):
        """Note the screen, once the sentence `at` is on it."""
        if at:
            self.reads(at)
        name = f"{len(self.seen) + 1:02}-{name}"
        self.rest()
        self.seen[name] = self.page.evaluate(_LOOK)
        if self.pictures:
            self.page.screenshot(path=self.pictures / f"{name}.png")
            for part in "bcde":
                if self.page.evaluate(_SCROLL_ON):
                    self.page.screenshot(path=self.pictures / f"{name}-{part}.png")


def the_table(tourist):
    tourist.arrives("?deal=5")
    tourist.looks("first-visit", "notice.teach_me")
    tourist.presses("common.dismiss")
    tourist.tap("TH")
    tourist.looks("refusal")
    tourist.keys("JC-5")
    tourist.presses("frame.hint")
    expect(tourist.table).to_have_attribute("data-hint", re.compile("."))
    tourist.looks("hint")
    tourist.types("Shift+Digit1 s m")
    tourist.looks("every-move")
    tourist.types(f"f q {LANGUAGES[tourist.code]['card.suit.H']['key']} d Control+z p")
    tourist.looks("paused", "frame.resume")
    tourist.presses("frame.resume", "frame.new_game")
    tourist.looks("put-aside", "notice.given_up")
    tourist.arrives("?deal=x")
    tourist.looks("bad-link", "trouble.bad_link")
    tourist.arrives(link_to(LONG.replace("wasp", "wasp2-stuck")))
    tourist.looks("long-column")


def the_menus(tourist):
    tourist.arrives("?deal=5")
    tourist.presses("frame.more")
    tourist.looks("more", "menu.this_game")
    tourist.types("Escape")
    for entry, name, text in [
        ("moves.title", "moves", "moves.every"),
        ("keys.title", "keys", "keys.look"),
        ("settings.title", "settings", "next.spaces"),
    ]:
        tourist.opens(entry)
        tourist.dialog().wait_for()
        tourist.looks(name, text)
        tourist.types("Escape")
    tourist.opens("menu.guide")
    tourist.dialog().locator("details").first.wait_for()
    tourist.dialog().locator("details").evaluate_all("all => all.map((each) => each.open = true)")
    tourist.looks("guide")
    tourist.types("Escape")
    tourist.opens("settings.title")
    tourist.dialog().locator("[value=wasp]").check()
    tourist.looks("settings-changed", "next.spaces.wasp.news")
    tourist.dialog().locator("[value=scorpion]").check()
    tourist.presses("common.done")


def a_lost_game(tourist):
    tourist.arrives(link_to(MIDDLE))
    for move in ENDING:
        tourist.keys(move)
    tourist.looks("out-of-moves", "notice.what_went_wrong")
    tourist.opens("frame.coach")
    tourist.looks("coach", "coach.will_look")
    tourist.presses("coach.can_i_win")
    tourist.looks("coach-answers", "coach.no_win_left")
    tourist.presses("coach.review")
    tourist.looks("review", "review.complete")
    tourist.presses("review.see_why")
    tourist.looks("losing-move", "coach.try_again")
    tourist.presses("common.show_me")
    tourist.looks("why-it-lost", "loss.what_wins")
    tourist.presses("coach.try_again")
    tourist.looks("try-again", "retry.can_be_won")
    tourist.opens("frame.coach")
    tourist.presses("coach.show_win_from_start")
    tourist.looks("playback", "playback.play")
    tourist.arrives(link_to(HEARTS))
    tourist.presses("frame.hint")
    tourist.looks("hopeless", "advice.hopeless")
    tourist.presses("advice.why")
    tourist.looks("why-hopeless", "plan.back")


def the_editor(tourist):
    tourist.arrives("?deal=5")
    tourist.opens("editor.title")
    tourist.presses("editor.unknown")
    tourist.dialog().locator(".deck button").nth(10).click()
    tourist.dialog().locator(".deck button").nth(11).click()
    tourist.presses("editor.remove")
    tourist.looks("picker")
    tourist.dialog().locator("[name=way]").last.check()
    field = tourist.dialog().get_by_role("textbox")
    field.fill("1: 7♥ 7♥")
    tourist.presses("editor.show_cards")
    tourist.looks("typed-wrongly", "layout.twice_on_a_line")
    field.fill(str(DEAL.view()))
    tourist.presses("editor.show_cards")
    tourist.looks("typed", "editor.how_to_check")
    tourist.presses("editor.play")
    tourist.looks("own-layout", "editor.some_unknown")
    tourist.opens("frame.coach")
    tourist.looks("coach-without-cards", "coach.hint_works")
    tourist.presses("coach.name_cards")
    tourist.looks("name-the-cards", "naming.order")
    tourist.types("Escape d")
    tourist.looks("which-card", "naming.not_here")


def the_lesson(tourist):
    tourist.arrives("?deal=5")
    tourist.opens("menu.lesson")
    for step, moves in enumerate(_LESSON, 1):
        tourist.looks(f"lesson-{step}", "lesson.skip")
        for move in moves:
            tourist.tap(move)
        last = step == len(_LESSON)
        tourist.looks(f"lesson-{step}-done", "lesson.play" if last else "lesson.next")
        if not last:
            tourist.presses("lesson.next")


def the_puzzles(tourist):
    tourist.arrives("?deal=5")
    tourist.opens("menu.puzzles")
    tourist.looks("puzzles", "puzzle.about")
    tourist.dialog().locator("summary").click()
    tourist.looks("themes", "puzzle.level")
    tourist.press(re.compile(tourist.wording("theme.king")))
    kind = ("scorpion", "king", "easy")
    puzzle = next(p for p in _PUZZLES if (p["position"].split()[0], p["theme"], p["level"]) == kind)
    tourist.looks("puzzle", "theme.king_ask")
    tourist.keys(puzzle["tempting"])
    tourist.looks("puzzle-failed", "coach.try_again")
    tourist.presses("coach.try_again")
    tourist.keys(puzzle["answers"][0])
    tourist.looks("puzzle-solved", "puzzle.next")


def a_won_daily(tourist):
    """From here on, every deal is a win in three."""
    deal_short_games(tourist.page.context, WIN_IN_THREE)
    tourist.arrives("?daily=2026-03-14")
    tourist.keys(WIN[0])
    tourist.presses("frame.new_game")
    tourist.looks("finish-first", "finish.why")
    tourist.presses("common.finish")
    tourist.looks("won", "stars.unaided")
    tourist.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    tourist.presses("share.button")
    tourist.looks("shared", "common.copy_this")
    tourist.presses("win.review")
    tourist.looks("review-of-a-win", "review.complete")
    tourist.presses("common.close")
    tourist.arrives("?deal=7")
    tourist.opens("frame.daily_deal")
    tourist.dialog().locator(".row-button").first.wait_for()
    tourist.looks("today", "today.puzzles")
    tourist.presses("today.calendar")
    tourist.looks("calendar", "daily.days_won")
    tourist.types("Escape")
    tourist.opens("recent.title")
    tourist.looks("recent-games", "recent.by_number")
    tourist.types("Escape")
    tourist.opens("records.title")
    tourist.looks("records", "records.what_counts")
    tourist.import_file(b"?")
    tourist.looks("import-refused", "error.file_foreign")
    tourist.presses("afresh.start")
    tourist.looks("start-afresh", "afresh.export_first")
    tourist.presses("afresh.confirm")
    tourist.looks("started-afresh", "afresh.since")
    tourist.types("Escape")
    tourist.store(graded_results([(8, 6)] * 60))
    tourist.opens("records.title")
    tourist.looks("progress", "progress.each_bar")


def a_friends_game(tourist):
    tourist.arrives(friends_link("rules=scorpion&deal=8", read_position(WIN_IN_THREE), WIN))
    tourist.reads("challenge.won_none")
    for move in WIN:
        tourist.keys(move)
    tourist.looks("beside-a-friend", "friend.watch")


ROUTE = [the_table, the_menus, a_lost_game, the_editor, the_lesson, the_puzzles, a_won_daily]
ROUTE += [a_friends_game]
