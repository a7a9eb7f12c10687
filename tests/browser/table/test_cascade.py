"""The cascade of a win."""

import pytest
from playwright.sync_api import expect

from browser.table.samples import PHONE

NEARLY_WON = "scorpion KS QS JS TS 9S 8S 7S 6S 5S 4S 3S / 2S / AS / / / / /"


@pytest.mark.parametrize("skip", ["tap", "key"])
def test_a_tap_or_a_key_skips_the_cascade_and_does_nothing_else(open_table, skip):
    player = open_table(NEARLY_WON, reduced_motion="no-preference", viewport=PHONE, has_touch=True)
    player.rest()
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    player.keys("2S-1")
    player.keys("AS-1")
    expect(player.page.locator(".cascade .face")).to_have_count(52)
    dialog = player.page.get_by_role("dialog", name="You won")
    expect(dialog).to_have_count(0)
    if skip == "tap":
        player.page.touchscreen.tap(300, 560)
    else:
        player.type("Enter")
    expect(dialog).to_have_count(1)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    player.press("New game")
    expect(player.page.locator(".cascade")).to_have_count(0)


@pytest.mark.parametrize("help_taken", [None, "hint", "undo"])
def test_only_a_win_with_no_help_and_no_undo_has_fireworks(open_table, help_taken):
    player = open_table(NEARLY_WON)
    if help_taken == "hint":
        player.hint()
    player.keys("2S-1")
    if help_taken == "undo":
        player.press("Undo")
        player.keys("2S-1")
    player.open(player.page.url)
    player.keys("AS-1")
    name = player.page.locator(".cascade").get_attribute("data-cascade")
    assert (name == "fireworks") == (help_taken is None)


def test_a_win_has_its_figures_even_if_the_cascade_never_arrives(open_table):
    player = open_table(NEARLY_WON)
    player.page.route("**/cascade.css", lambda route: None)
    player.keys("2S-1")
    player.keys("AS-1")
    expect(player.page.get_by_role("dialog", name="You won")).to_be_visible()
