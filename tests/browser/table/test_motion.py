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


def test_the_speed_setting_makes_a_glide_slower_or_faster(open_table):
    longest = """(table) => Math.max(...table.getAnimations({ subtree: true })
        .map((each) => each.effect.getComputedTiming().endTime))"""
    times = []
    for speed in ("fast", "normal", "slow"):
        player = open_table(settings={"speed": speed}, **MOVING)
        hold_animations(player)
        player.keys("7H-2")
        times.append(player.table.evaluate(longest))
    assert times[0] * 1.5 < times[1] < times[2] / 1.5


def test_a_drag_shows_the_face_of_the_card_beneath(open_table):
    player = open_table()
    picture = player.card("7H").locator(".picture")
    player.grab("4H", by=(60, 60))
    expect(picture).to_be_visible()
    player.type("Escape")
    expect(picture).to_be_hidden()


def test_a_card_rises_under_a_finger_with_its_passengers(open_table):
    player = open_table(**MOVING)
    player.grab("7H")
    assert player.marked("pressed") == {"7H", "4H", "QH"}
    player.page.mouse.up()
    assert player.marked("pressed") == set()


def test_a_hints_ghost_glides_from_the_card_to_its_place(open_table):
    player = open_table(WINNABLE, **MOVING)
    release = hold_animations(player)
    card, column = player.hint().split("-")
    ghost = player.page.locator(".ghost > :not(.landing)")
    left = """(ghost, time) => {
        ghost.getAnimations()[0].currentTime = time;
        return ghost.getBoundingClientRect().x;
    }"""
    assert ghost.evaluate(left, 0) == player.card(card).bounding_box()["x"]
    assert ghost.evaluate(left, 1000) == player.column(column).bounding_box()["x"]
    release()
    expect(ghost).to_have_count(0)


@pytest.mark.parametrize("settings", [{}, {"sound": True}])
def test_sounds_are_off_until_asked_for(open_table, settings):
    player = open_table(settings=settings)
    player.page.evaluate("""() => {
        const { start } = AudioBufferSourceNode.prototype;
        window.tones = 0;
        AudioBufferSourceNode.prototype.start = function (...times) {
            tones++;
            start.apply(this, times);
        };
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
