"""Puzzles on a small phone: solving, failing, progress, and the player's own mistakes."""

import json
from collections import Counter

from playwright.sync_api import expect

from browser.puzzles.steps import PUZZLES, series
from scorpion._game.notation import read_position
from support.browsers import accessibility_violations
from support.languages import ENGLISH


def test_offline_one_is_solved_and_one_failed_and_the_game_is_untouched(new_solver, own_site):
    solver = new_solver(service_workers="allow", base_url=own_site.url).open("?deal=1")
    solver.page.wait_for_function("() => navigator.serviceWorker.controller")
    own_site.stop()
    solver.open("?deal=1")
    game, games = solver.position(), solver.stored("(game|result|assisted)").keys()
    first, second, third, *_ = series("scorpion", "king")

    solver.themes()
    assert not accessibility_violations(solver.page)
    solver.theme("Which King gets the space").click()
    solver.faces(first)
    solver.drag(first["answers"][0])
    solver.is_told("Right")
    expect(solver.story()).to_contain_text("needs the space more")

    solver.press("Next puzzle")
    solver.faces(second)
    solver.drag(second["tempting"])
    solver.is_told("That loses")
    expect(solver.button("Show me")).to_be_visible()
    assert not accessibility_violations(solver.page)
    solver.press("Show me")
    solver.faces(second)
    solver.press("Try again")
    solver.drag(second["answers"][0])
    expect(solver.story()).to_contain_text("will come back")

    solver.press("Close")
    solver.sees(game)
    assert solver.moves() == 0
    assert solver.stored("(game|result|assisted)").keys() == games
    solver.themes()
    assert solver.figures() == {"Your level": "Easy", "Solved": "1"}
    solver.theme("Which King gets the space").click()
    solver.faces(third)


def test_a_link_opens_its_theme_where_waiting_and_being_told_solve_nothing(new_solver):
    solver = new_solver().open("?rules=wasp&deal=1&puzzles=space")
    puzzle = series("wasp", "space")[0]
    solver.faces(puzzle)
    assert "puzzles" not in solver.page.url
    heads = {
        str(up[0]) for down, up in read_position(puzzle["position"]).columns if up and not down
    }
    solver.keys(next(move for move in puzzle["answers"] if move[:2] in heads))
    expect(solver.story()).to_contain_text("gains nothing")
    solver.faces(puzzle)
    solver.press("Answer")
    expect(solver.story()).to_contain_text("into the space in column")
    solver.keys(puzzle["answers"][0])
    solver.is_told("Right")
    assert not solver.stored("solved")


def test_an_own_mistake_is_judged_by_the_engine_and_travels_in_an_export(new_solver):
    puzzle = series("scorpion", "deal", "medium")[0]
    mistake = {"version": 1, "position": puzzle["position"], "move": puzzle["tempting"], "at": 1}
    illegal = mistake | {"move": "KS-9"}
    file = {"format": "scorpion-solitaire", "version": 1, "mistakes": [mistake, illegal]}
    solver = new_solver().open("?deal=1")
    expect(solver.import_file(json.dumps(file).encode())).to_contain_text("1")
    solver.close_dialog()

    solver.themes()
    solver.theme("Your own mistakes 1 to try").click()
    solver.faces(puzzle)
    solver.drag(puzzle["answers"][0])
    solver.is_told("Right")
    solver.press("More puzzles")
    solver.press("Your own mistakes")
    solver.drag(puzzle["tempting"])
    solver.is_told("That loses")
    solver.press("Close")

    exported = solver.export_file()
    assert json.loads(exported)["mistakes"] == [mistake]
    other = new_solver().open("?deal=1")
    expect(other.import_file(exported)).not_to_be_empty()
    other.close_dialog()
    other.themes()
    expect(other.button("Your own mistakes")).to_be_visible()


def test_a_game_offers_only_themes_with_enough_puzzles_and_borrows_the_others(new_solver):
    solver = new_solver().open("?rules=wasp&deal=1")
    solver.themes()
    sizes = Counter(each["theme"] for each in PUZZLES if each["position"].startswith("wasp "))
    enough = {ENGLISH[f"theme.{theme}"] for theme, size in sizes.items() if size >= 30}
    assert set(solver.dialog().locator(".row-button span span").all_inner_texts()) == enough
    solver.open("?rules=wasp&deal=1&puzzles=aces")
    expect(solver.story()).to_contain_text("This is Scorpion")
