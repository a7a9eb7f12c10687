"""Today's puzzles, and how puzzles are picked for the player."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from browser.app.steps import WIN, deal_short_games, graded_results
from browser.puzzles.steps import PUZZLES, series
from support.browsers import accessibility_violations
from support.languages import LANGUAGES

OWN = series("scorpion", "deal", "hard")[0]
OVERFLOW = "(body) => [body.scrollHeight - body.clientHeight, body.scrollWidth - body.clientWidth]"


def on_day(solver, day):
    solver.page.clock.set_fixed_time(datetime(2027, 9, day, 12))


def todays(solver):
    rows = solver.visit("Daily game").locator(".row-button")
    rows.first.wait_for()
    return rows


def keep_mistake(solver, day):
    at = int(datetime(2027, 9, day, 12).timestamp() * 1000)
    mistake = {"version": 1, "position": OWN["position"], "move": OWN["tempting"], "at": at}
    file = {"format": "scorpion-solitaire", "version": 1, "mistakes": [mistake]}
    expect(solver.import_file(json.dumps(file).encode())).to_contain_text("Imported")
    solver.close_dialog()


def test_three_stay_all_day_and_a_failed_one_and_an_old_mistake_come_back(new_solver):
    solver, other = new_solver(), new_solver()
    on_day(solver, 1)
    solver.open("?deal=1").store(graded_results([(8, 5)], rule="home"))
    keep_mistake(solver, 1)
    rows = todays(solver)
    expect(rows).to_have_count(3)
    names = rows.locator("span span").all_inner_texts()
    assert len(set(names)) == 3
    assert accessibility_violations(solver.page) == []

    rows.first.click()
    assert solver.solves()["theme"] == "home"
    solver.press("Next puzzle")
    failed = solver.fails()
    solver.press("Close")
    solver.reload()
    expect(todays(solver).locator("span span")).to_have_text(names)
    expect(rows.locator("small")).to_have_text(["Solved", "Will come back", "Easy"])
    rows.nth(1).click()
    solver.solves()
    assert len(solver.stored("solved")) == 1
    solver.press("Next puzzle")
    solver.solves()
    solver.press("Back to today")
    expect(solver.dialog()).to_contain_text("Puzzles done for today")
    solver.close_dialog()

    on_day(other, 1)
    early = solver.export_file()
    expect(other.open("?deal=1").import_file(early)).to_contain_text("Imported")
    other.close_dialog()
    expect(todays(other).locator("small")).to_have_text(["Solved", "Will come back", "Solved"])

    on_day(solver, 3)
    expect(todays(solver).last).to_have_text("One of your old mistakes")
    rows.nth(1).click()
    assert solver.puzzle() != failed
    solver.press("Close")
    on_day(solver, 4)
    todays(solver).nth(1).click()
    assert solver.fails() == failed
    solver.press("Close")
    kept = solver.stored("(attempt|round)")
    expect(solver.import_file(early)).to_contain_text("Imported")
    assert solver.stored("(attempt|round)") == kept


def test_next_puzzle_rises_and_falls_with_the_answers(page):
    page.goto("blank.html")
    levels = page.evaluate(
        """async (all) => {
            const { pickedForThePlayer } = await import("./screens/puzzles/picking.js");
            const { markFailed, markSolved, puzzleId } = await import("./storage/puzzles.js");
            const puzzles = JSON.parse(all).map((p) => ({ ...p, id: puzzleId(p.position) }));
            const [next, seen] = [pickedForThePlayer(puzzles, "scorpion"), []];
            let now = Date.now();
            Date.now = () => now++;
            for (let count = 0; count < 42; count++) {
                seen.push(next(seen));
                (count < 24 ? markSolved : markFailed)(seen.at(-1).position);
            }
            return [...new Set(seen)].map(({ level }) => level);
        }""",
        json.dumps(PUZZLES),
    )
    assert len(levels) == 42
    assert (levels[:2], levels[21:24], levels[-3:]) == (["easy"] * 2, ["hard"] * 3, ["easy"] * 3)
    assert "medium" in levels[:8]


@pytest.mark.allow_console("puzzles.*json")
def test_the_sheet_opens_without_its_puzzles_and_tries_again(new_solver):
    solver = new_solver().open("?deal=1")
    solver.page.route("**/puzzles*.json", lambda route: route.abort(), times=1)
    expect(solver.visit("Daily game")).to_contain_text("could not be loaded")
    expect(solver.button("Play today's")).to_be_visible()
    solver.press("Try again")
    expect(solver.dialog().locator(".row-button")).to_have_count(3)


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_fullest_sheet_fits_a_small_phone_either_way_up(new_solver, code):
    solver = new_solver()
    on_day(solver, 30)
    solver.open("?deal=1").store(
        graded_results([(8, 5)], "home", link="rules=scorpion&daily=2027-09-30", moves=123)
    )
    keep_mistake(solver, 1)
    todays(solver)
    solver.open("?deal=1" if code == "en" else f"{code}/?deal=1")
    at = int(datetime(2027, 9, 30).timestamp() * 1000)
    for pick in json.loads(solver.stored()["scorpion.round.scorpion"])["puzzles"]:
        attempt = {"version": 1, "id": pick["id"], "at": at, "failures": 1}
        solver.store({f"scorpion.attempt.{pick['id']}": json.dumps(attempt)})
    solver.page.locator("[data-command=daily]").dispatch_event("click")
    expect(solver.dialog().locator(".row-button.resting")).to_have_count(4)
    for width, height in (360, 640), (640, 360):
        solver.page.set_viewport_size({"width": width, "height": height})
        assert solver.page.locator("#dialog-body").evaluate(OVERFLOW) == [0, 0]


def test_a_win_says_what_is_next(new_solver):
    solver = new_solver()
    deal_short_games(solver.page.context)
    on_day(solver, 1)
    assert "Next: today's game" in solver.open("?deal=1").win(*WIN)
    solver.open("?daily=2027-09-01")
    for move in WIN:
        solver.tap(move)
    solver.dialog("You won").wait_for()
    solver.press("Next: 3 puzzles for today")
    expect(solver.dialog("Today")).to_contain_text("Won in 3 moves")


def test_five_easy_wins_lead_to_medium_deals(new_solver):
    solver = new_solver()
    deal_short_games(solver.page.context)
    solver.open("?deal=9").choose("Easy")
    solver.store(graded_results([(8, 8)] * 4))
    solver.press("New game")
    expect(solver.page.locator("#proof")).to_contain_text("Easy")
    for move in WIN:
        solver.tap(move)
    solver.dialog("You won").wait_for()
    solver.press("Too easy by now? Try Medium games.")
    expect(solver.page.locator("#proof")).to_contain_text("Medium")
