"""New fair deals are found ahead by the engine, and play goes on where it cannot run."""

import json

import pytest
from playwright.sync_api import expect

from browser.player import with_settings
from scorpion import deal, solve
from scorpion._engine.api import grade
from support.engines import connect
from support.fair_deals import LUCKY, shipped_deals

FAIR = shipped_deals()["scorpion"]["easy"][0]


def found_ahead(visitor, choice):
    stored = visitor.page.wait_for_function(f"() => localStorage['scorpion.fair.{choice}']")
    return json.loads(stored.json_value())


def saved_deal(visitor):
    """Of the game on the table."""
    script = "import('./storage/saves.js').then(({ listSaves }) => listSaves()[0].deal)"
    return visitor.page.evaluate(script)


@pytest.mark.parametrize(
    ("rules", "level"),
    [("scorpion", "any"), ("scorpion2-stuck", "easy"), ("wasp-stuck-stay", "hard")],
)
def test_new_game_deals_what_was_found_ahead(new_visitor, base_url, rules, level):
    game, *house_rules = rules.split("-")
    settings = {"game": game, "difficulty": level} | dict.fromkeys(house_rules, True)
    visitor = new_visitor(deal_is_ready=False, storage_state=with_settings(base_url, settings))
    visitor.open()
    for _ in range(2):
        ahead = found_ahead(visitor, f"{rules}.{level}")
        start = deal(ahead["number"], rules)
        visitor.press("New game")
        visitor.sees(start)
        assert start.play(*solve(start).moves).is_won
        assert grade(start).level
        assert level in ("any", grade(start).level)
        dealt = saved_deal(visitor)
        assert (dealt["difficulty"], dealt["winnable"]) == (grade(start).level, True)


def test_without_webassembly_it_says_what_is_missing_and_still_deals(new_visitor, base_url):
    visitor = new_visitor(storage_state=with_settings(base_url, {"stuck": True, "stay": True}))
    visitor.page.add_init_script("delete window.WebAssembly")
    visitor.open("?deal=5")
    notice = visitor.notice("Hints and the coach need WebAssembly")
    notice.get_by_role("button", name="Dismiss").click()
    visitor.press("Hint")
    expect(notice).to_be_visible()
    expect(visitor.button("Hint")).to_have_attribute("aria-busy", "false")
    visitor.press("New game")
    expect(visitor.table).not_to_have_attribute("data-position", str(deal(5).view()))
    start = deal(saved_deal(visitor)["link"]["deal"], "scorpion-stuck-stay")
    visitor.sees(start)
    assert grade(start).level == saved_deal(visitor)["difficulty"] is not None


@pytest.mark.parametrize(
    ("number", "heading"),
    [(LUCKY, "Winnable with luck"), (FAIR, "Winnable · Easy"), (1, "May not be winnable")],
)
def test_a_deal_opened_by_its_number_says_whether_it_takes_luck(visitor, number, heading):
    visitor.open(f"?deal={number}")
    expect(visitor.page.locator("#proof")).to_have_text(heading)


def test_hard_deals_of_wasp_are_shipped_and_not_searched_for(new_visitor, base_url):
    settings = with_settings(base_url, {"game": "wasp", "difficulty": "hard"})
    ahead = found_ahead(new_visitor(storage_state=settings).open(), "wasp.hard")
    assert int(ahead["number"]) in shipped_deals()["wasp"]["hard"]


def test_a_deal_that_an_earlier_release_found_ahead_is_not_dealt(new_visitor):
    visitor = new_visitor(deal_is_ready=False)
    stored = json.dumps({"number": str(LUCKY), "level": "easy"})
    visitor.page.add_init_script(f"localStorage['scorpion.next.scorpion.any'] = '{stored}'")
    visitor.open()
    assert grade(deal(saved_deal(visitor)["link"]["deal"])).level


def test_a_hint_does_not_wait_for_the_search_for_a_deal(page, base_url):
    script = """async (position) => {
        const order = [];
        let starts = 0;
        const start = () => String(5_000_000 + 1000 * starts++);
        const finding = engine.findDeal("wasp", "hard", start).then(() => order.push("deal"));
        await engine.startEngine();
        await ask("hint", position).then(() => order.push("hint"));
        await finding;
        return [order, starts];
    }"""
    assert connect(page, base_url).evaluate(script, str(deal(5))) == [["hint", "deal"], 2]


@pytest.mark.allow_console("ERR_FAILED")
@pytest.mark.parametrize("file", ["engine.wasm", "worker.js"])
def test_an_engine_that_fails_to_load_is_tried_again_when_next_needed(visitor, file):
    visitor.page.context.route(f"**/{file}", lambda route: route.abort())
    visitor.open("?deal=5").press("Hint")
    notice = visitor.notice("Hints and the coach could not be loaded")
    expect(notice).to_be_visible()
    visitor.visit("Coach")
    visitor.press("Review this game")
    expect(visitor.page.get_by_role("region", name="Review")).to_contain_text("could not answer")
    expect(visitor.page.locator("#subtitle")).not_to_contain_text("with coach")
    visitor.page.context.unroute(f"**/{file}")
    visitor.press("Close", "Hint")
    visitor.hears("Idea 1")
    expect(notice).to_have_count(0)
