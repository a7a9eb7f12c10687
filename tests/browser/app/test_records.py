"""Records, the assisted mark, export and import, and the stored formats of every release."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.app.steps import (
    WIN,
    WIN_IN_ONE,
    WIN_IN_THREE,
    Visitor,
    deal_short_games,
    graded_results,
    link_to,
)
from scorpion import deal
from support.browsers import accessibility_violations

FORMATS = Path(__file__).with_name("formats")
EXPORT = (FORMATS / "export-1.json").read_bytes()


def test_a_win_names_the_records_it_beat_in_its_own_rule_set(visitor):
    deal_short_games(visitor.page.context)
    clock = visitor.page.clock
    clock.install()
    visitor.open("?deal=1")
    visitor.tap("3S-1")
    visitor.press("Undo")
    clock.run_for("05:00")
    assert "Your first records" in visitor.win(*WIN)

    visitor.open("?deal=2")
    visitor.tap("3S-1")
    clock.run_for("09:00")
    news = visitor.win(*WIN[1:])
    assert "New best score, beating 895" in news
    assert "New fewest moves, beating 5" in news
    assert "fastest" not in news

    visitor.open("?deal=3")
    visitor.tap("3S-1")
    visitor.menu("Restart")
    news = visitor.win(*WIN)
    assert "New fastest time, beating 5:" in news
    assert "best score" not in news

    records = visitor.records()
    assert records.pop("Fastest time").startswith("0:")
    assert records == {
        "Best score": "897",
        "Fewest moves": "3",
        "Played": "4",
        "Won": "3",
        "Win rate": "75%",
        "Current streak": "1",
        "Longest streak": "2",
    }
    visitor.open("?rules=wasp&deal=1")
    assert "Your first records" in visitor.win(*WIN)
    assert visitor.records()["Played"] == "1"
    options = visitor.visit("Records").get_by_role("option")
    expect(options).to_have_text(["Scorpion", "Wasp"])
    visitor.close_dialog()
    visitor.visit("Recent games").get_by_role("button", name="Play again").last.click()
    expect(visitor.page.locator("#subtitle")).to_have_text("Game 1")


def test_a_typed_layout_sets_no_record(visitor):
    visitor.open(link_to(WIN_IN_ONE))
    assert "sets no record" in visitor.win("AS-1")
    assert visitor.records()["Best score"] == "–"


def test_the_assisted_mark_outlasts_a_restart_and_a_win(visitor):
    deal_short_games(visitor.page.context)
    visitor.open("?deal=1")
    visitor.store({f"scorpion.assisted.{WIN_IN_THREE}": '{"version":1}'})
    visitor.tap("3S-1")
    visitor.menu("Restart")
    assert "A win with the coach's help counts, but sets no record" in visitor.win(*WIN)
    visitor.open("?deal=1")
    expect(visitor.page.locator("#subtitle")).to_have_text("Game 1 · with coach")
    records = visitor.records()
    assert (records["Won"], records["Best score"]) == ("1", "–")


def test_an_export_carries_everything_to_another_browser(visitor, new_visitor):
    visitor.open(link_to(WIN_IN_ONE))
    visitor.win("AS-1")
    visitor.choose("Dark")
    visitor.open("?deal=1")
    visitor.tap("deal")
    file = visitor.export_file()

    other = new_visitor()
    other.open(link_to(WIN_IN_ONE))
    other.win("AS-1")
    expect(other.import_file(file)).to_contain_text("Imported 1 new result, 1 game")
    expect(other.import_file(file)).to_contain_text("Imported 0 new results, 0 games")
    other.close_dialog()
    expect(other.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert other.tally() == (2, 2)
    other.open("?deal=1")
    other.sees(deal(1).play("deal"))


def test_a_bad_file_is_refused_and_changes_nothing(visitor):
    visitor.open("?deal=1")
    before = visitor.stored()
    for content, why in [
        (b"\x89PNG\r\n", "not a file exported from this game"),
        (EXPORT[:-40], "damaged or cut short"),
        (b'{"version": 1}', "not a file exported from this game"),
        (EXPORT.replace(b'"version":1', b'"version":2', 1), "newer version"),
        (EXPORT + b" " * 10_000_000, "over 10 MB"),
    ]:
        expect(visitor.import_file(content)).to_contain_text(why)
        assert visitor.stored() == before


def test_an_import_that_does_not_fit_changes_nothing(visitor):
    visitor.open("?deal=1")
    before = visitor.stored()
    file = json.loads(EXPORT)
    file["results"] = [file["results"][0] | {"id": f"r{index}"} for index in range(2_000)]
    visitor.page.evaluate("localStorage.filler = 'x'.repeat(5_200_000)")
    expect(visitor.import_file(json.dumps(file).encode())).to_contain_text("storage is full")
    assert visitor.stored() == before


@pytest.mark.parametrize("path", sorted(FORMATS.glob("save-*.json")), ids=lambda path: path.name)
def test_the_saved_game_of_every_format_opens_whole(visitor, path):
    visitor.leave()
    save = path.read_text("utf-8")
    visitor.store({f"scorpion.game.{json.loads(save)['id']}": save})
    visitor.open("")
    visitor.sees(deal(1).play("5S-7"))
    visitor.sees_clock(3)
    visitor.press("Redo")
    visitor.sees(deal(1).play("5S-7", "deal"))
    assert visitor.moves() == 4


@pytest.mark.parametrize("path", sorted(FORMATS.glob("export-*.json")), ids=lambda path: path.name)
def test_the_export_of_every_format_opens_whole(visitor, path):
    visitor.open("?deal=2")
    expect(visitor.import_file(path.read_bytes())).to_contain_text("Imported")
    visitor.close_dialog()
    records = visitor.records()
    assert (records["Won"], records["Best score"], records["Fastest time"]) == ("2", "847", "0:07")
    assert visitor.records("wasp-stay")["Played"] == "1"
    expect(visitor.settings().get_by_label("Four-colour deck")).to_be_checked()
    visitor.open(f"?rules=wasp-stay&deal={10**20 - 1}")
    visitor.sees(deal(10**20 - 1, "wasp-stay").play("deal"))
    expect(visitor.page.locator("#subtitle")).to_contain_text("with coach")
    visitor.open("?deal=1")
    visitor.sees(deal(1).play("5S-7"))


def test_records_open_on_progress_and_a_broken_rule_leads_to_its_puzzles(visitor):
    visitor.open("?deal=1").store(graded_results([(10, 5)] * 19))
    expect(visitor.visit("Records")).to_contain_text("After about one more game")
    expect(visitor.import_file(EXPORT)).to_contain_text("Imported")
    visitor.close_dialog()
    visitor.store(graded_results([(10, 5)] * 10 + [(10, 7)] * 10 + [(10, 9)] * 10))
    dialog = visitor.visit("Records")
    expect(dialog).to_contain_text("have improved: 90% of your choices were right in your last 10")
    shares = dialog.get_by_role("table", name="Your last 30 games").get_by_role("cell")
    expect(shares).to_have_text(["50%", "70%", "90%"])
    expect(dialog.get_by_role("table", name="Wins").get_by_role("row")).to_have_text(
        ["Easy30 of 30", "Other games2 of 2", "At the first try, without help30"]
    )
    assert accessibility_violations(visitor.page) == []
    visitor.press("What rides along 90 mistakes")
    expect(visitor.page.locator(".panel h2")).to_have_text("What rides along")


def test_a_fresh_start_holds_in_other_tabs_and_imports_until_it_is_taken_back(new_visitor):
    visitor, other = new_visitor(), new_visitor()
    deal_short_games(visitor.page.context)
    visitor.open("?deal=1").store(graded_results([(4, 3)] * 3, moves=2))
    tab = Visitor(visitor.page.context.new_page()).open("?deal=20")
    tab.visit("Records")
    visitor.visit("Records")
    visitor.press("Start afresh")
    with visitor.page.expect_download() as download:
        visitor.press("Export")
    before = download.value.path().read_bytes()
    visitor.press("Yes, start afresh")
    expect(tab.dialog()).to_contain_text("3 earlier games are not counted")
    expect(visitor.import_file(before)).to_contain_text("3 earlier games are not counted")
    visitor.close_dialog()
    assert "Your first records" in visitor.open("?deal=30").win(*WIN)
    assert visitor.tally() == (1, 1)

    after = visitor.export_file()
    expect(other.open("?deal=1").import_file(after)).to_contain_text("4 new results")
    assert other.figures()["Played"] == "1"
    other.press("Bring back my old records")
    expect(other.import_file(after)).to_contain_text("0 new results")
    assert (other.figures()["Played"], other.figures()["Fewest moves"]) == ("4", "2")
    other.close_dialog()
    expect(visitor.import_file(other.export_file())).to_contain_text("0 new results")
    assert visitor.figures()["Played"] == "4"
