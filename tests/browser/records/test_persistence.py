"""Storage that is damaged, full or about to be cleared, and what the first release left in it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.app.steps import WIN

FORMATS = Path(__file__).parents[1] / "app/formats"
EXPORT = (FORMATS / "export-1.json").read_bytes()


def results(count):
    first = json.loads(EXPORT)["results"][0]
    changes = [{"id": f"r{n}", "won": n % 4 > 0, "moves": 60 + n} for n in range(count)]
    return {f"scorpion.result.{each['id']}": json.dumps(first | each) for each in changes}


def test_persistence_is_asked_for_and_a_copy_is_offered_once(visitor):
    visitor.page.add_init_script(
        "navigator.storage.persist = async () => { window.asked = true; return false }"
    )
    visitor.open("?deal=1").store(results(2))
    offer = visitor.notice("may erase your records")
    for count in (0, 1, 0):
        visitor.win(*WIN)
        visitor.press("New game")
        expect(visitor.page.locator("#moves")).to_have_text("0")
        visitor.page.evaluate("navigator.storage.persisted()")
        expect(offer).to_have_count(count)
        if count:
            visitor.press("Keep them safe")
            expect(visitor.dialog("Keep your records")).to_contain_text("Export")
            visitor.close_dialog()
    assert visitor.page.evaluate("window.asked")


def test_damage_is_left_out_of_an_export_and_of_an_import(visitor):
    damaged = EXPORT.replace(b'"line":"', b'"line":"KH-9 ', 1)
    status = visitor.open("?deal=2").import_file(damaged)
    expect(status).to_contain_text("3 new results, 1 game and the settings. Left out 1 saved game")
    save = json.loads(damaged)["games"][0]
    visitor.store({f"scorpion.game.{save['id']}": json.dumps(save), "scorpion.result.x": "{"})
    with visitor.page.expect_download() as download:
        visitor.press("Export")
    expect(status).to_contain_text("Left out 1 saved game that could not be read. Left out 1 res")
    expect(visitor.import_file(download.value.path().read_bytes())).to_have_text(
        "Imported 0 new results, 0 games and the settings."
    )


def test_full_storage_is_squeezed_and_no_record_changes(visitor):
    visitor.open("?deal=1").store(results(200))
    records, file = visitor.records(), visitor.export_file()
    visitor.fill_storage()
    visitor.tap("3S-1")
    expect(visitor.notice("not being saved")).to_have_count(0)
    visitor.reload()
    assert (visitor.moves(), visitor.stored("result"), visitor.records()) == (1, {}, records)
    expect(visitor.import_file(file)).to_contain_text("Imported 0 new results")


def test_room_can_be_made_by_removing_the_games_put_aside(visitor):
    visitor.open("?deal=1").tap("3S-1")
    visitor.open("?deal=2").fill_storage()
    visitor.tap("3S-1")
    visitor.press("Make room")
    expect(visitor.dialog("Make room")).to_be_visible()
    visitor.press("Remove them")
    expect(visitor.notice("not being saved")).to_have_count(0)
    visitor.reload()
    assert visitor.moves() == 1


@pytest.mark.parametrize("path", sorted(FORMATS.glob("storage-*.json")), ids=lambda path: path.name)
def test_all_that_a_release_stored_opens_with_the_same_records(page, path):
    """`seen` is what that release itself made of it."""
    fixture = json.loads(path.read_text("utf-8"))
    page.goto("blank.html")
    page.evaluate("entries => Object.assign(localStorage, entries)", fixture["stored"])
    script = """async () => {
        const { Session } = await import("./app/session.js");
        const { recordsOf } = await import("./game/records.js");
        const { listResults } = await import("./storage/results.js");
        const { listSaves, loadGame } = await import("./storage/saves.js");
        const { viewOf } = await import("./game/rules.js");
        const session = new Session(loadGame(listSaves()[0]));
        session.open(session.game);
        const games = listSaves().map(loadGame);
        return {
            records: recordsOf(listResults(), "scorpion"),
            games: games.map(({ id, position, steps, moves }) =>
                [id, viewOf(position), steps, moves]),
        };
    }"""
    assert page.evaluate(script) == fixture["seen"]


def holds(new, old):
    """A later release may add fields and list items in another order, but may lose nothing."""
    if isinstance(old, dict):
        return all(name in new and holds(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(any(holds(each, item) for each in new) for item in old)
    return new == old


@pytest.mark.parametrize("source", ["stored", "exported"])
def test_choices_puzzles_and_a_friends_game_are_kept_whole(page, source):
    """`exported` is the file that the release which stored all this made of it."""
    fixture = json.loads((FORMATS / "storage-3.json").read_text("utf-8"))
    script = """async ({ stored, exported }) => {
        const { restore, writeBackup } = await import("./storage/backup.js");
        Object.assign(localStorage, stored);
        if (exported) restore(JSON.stringify(exported));
        return writeBackup().text;
    }"""
    page.goto("blank.html")
    exported = json.loads(page.evaluate(script, {source: fixture[source]}))
    assert [
        name for name, old in fixture["exported"].items() if not holds(exported[name], old)
    ] == []
