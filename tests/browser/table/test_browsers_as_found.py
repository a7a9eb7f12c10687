"""Translation, other keyboards, frames, missing sound and screen readers."""

import pytest
from playwright.sync_api import expect

from browser.table.samples import LIFT

WIN_IN_ONE = "scorpion KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / AS / / / / / /"

# As Chrome does it: each text node is replaced, and the page's language is renamed.
_TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) nodes.push(walker.currentNode);
    for (const node of nodes) {
        const textContent = `~${node.data}`;
        node.replaceWith(Object.assign(document.createElement("font"), { textContent }));
    }
    document.documentElement.lang = "pl";
}"""
_PRESS = """(event) => document.body.dispatchEvent(
    new KeyboardEvent("keydown", { ...event, bubbles: true }))"""


def test_a_translated_page_stays_alive(open_table):
    player = open_table("?deal=1")
    page = player.page
    page.evaluate(_TRANSLATE)
    player.type("d")
    expect(page.locator("#score")).to_have_text("499")
    expect(page.locator("#time")).to_have_text("0:01")
    # Text that has not changed keeps its translation.
    expect(page.locator("#subtitle")).to_have_text("~Game 1")
    player.press("~New game")
    expect(page.locator("#subtitle")).not_to_contain_text("~")
    player.press("~More")
    page.get_by_role("button", name="How to play").click()
    expect(page.get_by_role("dialog", name="How to play")).to_be_visible()


def test_dark_reader_is_asked_to_leave_the_cards_alone(open_table):
    expect(open_table().page.locator("head meta[name=darkreader-lock]")).to_have_count(1)


def test_keys_work_on_other_layouts(open_table):
    player = open_table(LIFT)

    def press(key, code, **modifiers):
        player.page.evaluate(_PRESS, {"key": key, "code": code} | modifiers)

    layouts = {
        "Greek": ["\u03c6", ";", "\u03b7"],
        "Hebrew": ["\u05db", "/", "\u05d9"],
        "Korean, through an input method": ["Process"] * 3,
    }
    for layout, keys in layouts.items():
        for key, code in zip(keys, ["KeyF", "KeyQ", "KeyH"], strict=True):
            press(key, code)
        assert player.said()[-1].startswith("The Queen of hearts"), layout
    # On a Russian layout, Shift+7 types a question mark.
    press("?", "Digit7", shiftKey=True)
    assert player.said()[-1].startswith("Column 7")
    press(",", "Slash", shiftKey=True)
    expect(player.page.get_by_role("dialog", name="Keys")).to_be_visible()


def test_in_a_frame_a_tap_gives_the_game_the_keys(open_table, base_url):
    page = open_table().page
    host = f'<link rel="icon" href="data:,"><iframe src="{base_url}?deal=1" width=900 height=700>'
    page.route("**/host", lambda route: route.fulfill(body=host, content_type="text/html"))
    page.goto("host")
    frame = page.frame_locator("iframe")
    frame.locator("[data-card='5S']").click()
    page.keyboard.press("d")
    expect(frame.locator("#moves")).to_have_text("2")


def test_keys_play_while_the_table_is_in_view_and_scroll_while_it_is_not(open_table):
    player = open_table(LIFT)
    page = player.page
    player.type("Space")
    expect(player.column(1)).to_be_focused()
    assert page.evaluate("scrollY") == 0
    page.evaluate("scrollTo(0, innerHeight)")
    expect(player.column(1)).not_to_be_focused()
    player.type("d", "2", "1", "ArrowRight", "ArrowDown")
    page.wait_for_function("() => scrollY > innerHeight")
    player.sees()
    player.column(1).focus()
    player.type("d")
    player.sees("deal")


def test_the_win_needs_no_web_audio(open_table):
    player = open_table(WIN_IN_ONE, settings={"sound": True})
    player.page.evaluate("delete window.AudioContext")
    player.tap("AS-1")
    expect(player.page.get_by_role("dialog", name="You won")).to_be_visible()


@pytest.mark.parametrize("state", ["suspended", "interrupted"])
def test_sound_comes_back_after_an_interruption(open_table, state):
    player = open_table(LIFT, settings={"sound": True})
    script = """(state) => { window.AudioContext = class extends AudioContext {
        get state() { return state }
        async resume() { window.resumed = true }
    } }"""
    player.page.evaluate(script, state)
    player.tap("deal")
    assert player.page.evaluate("window.resumed")


def test_a_screen_reader_is_given_the_result_of_a_win(open_table):
    player = open_table(WIN_IN_ONE)
    player.tap("AS-1")
    player.page.get_by_role("dialog").wait_for()
    tree = player.page.context.new_cdp_session(player.page).send("Accessibility.getFullAXTree")
    [dialog] = [node for node in tree["nodes"] if node.get("role", {}).get("value") == "dialog"]
    assert "899" in dialog["description"]["value"]


def test_a_live_region_is_filled_only_after_it_has_moved(open_table):
    player = open_table(LIFT)
    player.press("Moves and cards")
    deal = player.page.get_by_role("dialog").get_by_role("button", name="Deal")
    # This closes the dialog, which moves the region, and then plays a move that is announced.
    script = "(button) => { button.click(); return document.getElementById('speech').textContent }"
    assert deal.evaluate(script) == ""
    expect(player.page.get_by_role("log")).to_contain_text("Dealt")
