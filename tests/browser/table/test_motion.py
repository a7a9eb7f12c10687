"""Animation plays over the game and never holds it up."""

import json

import pytest
from playwright.sync_api import expect

from browser.table.samples import LIFT, WINNABLE

MOVING = {"reduced_motion": "no-preference"}


def hold_animations(player):
    """Stop animation time, so that a test can act in mid-flight however slow the machine is."""
    player.rest()
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    return lambda: devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})


def cards_drawn(player):
    """The columns as they lie on the screen, with `__` for each back."""
    player.rest()
    read = """(all) => all.map((column) => [...column.querySelectorAll(".piece:not(.space)")]
        .map((piece) => [piece.getBoundingClientRect(), piece.dataset.card ?? "__"])
        .filter(([box]) => box.x === column.getBoundingClientRect().x)
        .sort(([a], [b]) => a.y - b.y).map(([, card]) => card))"""
    return player.page.locator("[data-column]").evaluate_all(read)


def test_a_card_glides_from_where_it_was_and_the_card_beneath_turns_over(open_table):
    player = open_table(**MOVING)
    start = player.box("7H")
    release = hold_animations(player)
    player.keys("7H-2")
    player.sees("7H-2")
    assert player.card("7H").bounding_box()["x"] == start["x"]
    expect(player.card("2H").locator(".back")).to_have_count(1)
    release()
    assert player.box("7H")["x"] == player.box("8H")["x"]
    expect(player.card("2H").locator(".back")).to_have_count(0)


def test_no_input_is_lost_while_a_run_is_lifting(open_table):
    player = open_table(LIFT, **MOVING)
    start, end = player.middle(player.card("7H")), player.middle(player.column(2))
    release = hold_animations(player)
    player.keys("AS-1")
    expect(player.page.locator(".overlay .piece")).to_have_count(13)
    player.page.mouse.move(*start)
    player.page.mouse.down()
    player.page.mouse.move(*end)
    player.page.mouse.up()
    player.button("Deal").click()
    player.sees("AS-1", "7H-2", "deal")
    player.type(*["Control+z"] * 3, "Control+Shift+Z", "d")
    player.sees("AS-1", "deal")
    release()
    columns = player.position().removeprefix("scorpion").split("/")[:7]
    assert cards_drawn(player) == [column.split() for column in columns]
    expect(player.page.locator(".overlay .piece")).to_have_count(0)
    expect(player.page.get_by_role("img", name="Run of spades, finished")).to_be_visible()


@pytest.mark.parametrize(
    ("system", "setting", "moves"), [("no-preference", "reduced", False), ("reduce", "full", True)]
)
def test_the_motion_setting_outranks_the_system(open_table, system, setting, moves):
    player = open_table(settings={"motion": setting}, reduced_motion=system)
    hold_animations(player)
    player.keys("7H-2")
    assert (player.animations() > 0) == moves


def test_a_move_restyles_only_what_it_touches(open_table, browser):
    """One `:has()` rule that ends in `*` or a bare `:not()` would restyle the whole page."""
    player = open_table(WINNABLE)
    player.rest()
    # Styles inside a size container are worked out during layout, where they are not counted.
    player.page.evaluate("document.body.style.container = 'none'")
    player.rest()
    browser.start_tracing(page=player.page, categories=["devtools.timeline"])
    player.keys("QD-6")
    player.rest()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [
        each["args"].get("elementCount", 0) for each in events if each["name"] == "UpdateLayoutTree"
    ]
    assert 0 < max(restyled) < player.page.locator("body *").count() / 3


def test_a_win_is_celebrated_until_the_next_game(open_table):
    player = open_table("scorpion KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / AS / / / / / /", **MOVING)
    player.tap("AS-1")
    expect(player.page.locator(".wreath .face")).to_have_count(52)
    player.page.get_by_role("dialog").get_by_role("button", name="New game").click()
    expect(player.page.locator(".wreath")).to_have_count(0)


@pytest.mark.parametrize("settings", [{}, {"sound": True}])
def test_sounds_are_off_until_asked_for(open_table, settings):
    player = open_table(settings=settings)
    player.page.evaluate("""() => {
        const { start } = OscillatorNode.prototype;
        window.tones = 0;
        OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };
    }""")
    player.tap("4H-3")
    assert (player.page.evaluate("tones") > 0) == bool(settings)


def test_dealt_cards_pass_over_the_other_columns_when_the_first_one_lifts(open_table):
    spades = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    player = open_table(
        f"scorpion {spades} / 8H AH / 7H / 6H 4H / KH 2H / QH 3H / 5H JH / AS 9H TH", **MOVING
    )
    player.keys("deal")
    player.sees("deal")
    height = "(column) => Number(getComputedStyle(column).zIndex)"
    second, third, fourth = (player.column(number).evaluate(height) for number in (2, 3, 4))
    assert second > third > fourth
