"""Every size of screen, and columns too long for it."""

from itertools import combinations, pairwise

import pytest
from playwright.sync_api import expect

from browser.table.measuring import boxes, on_screen, overlap
from browser.table.samples import FIVE_SCREENS, LONG, LONG_COLUMN, PHONE, SIDEWAYS, START, WINNABLE

# 720 by 450 is also a 1440 by 900 window at 200% zoom.
SIZES = [(320, 480), (360, 640), (568, 320), (640, 360), (720, 450), (768, 1024), (860, 540)]
SIZES += [(1280, 720), (1440, 900), (2560, 1440)]


@pytest.mark.parametrize("left_handed", [False, True])
def test_everything_fits_every_screen_and_nothing_overlaps(open_table, left_handed):
    player = open_table(LONG, settings={"leftHanded": left_handed})
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        parts = boxes(player, ".piece, .bar button, #masthead > *, #foundations")
        assert all(on_screen(box, width, height) for box in parts), width
        assert not any(overlap(a, b) for a, b in combinations(parts, 2)), width
        assert player.page.evaluate("document.documentElement.scrollWidth") == width
        buttons = boxes(player, ".bar button")
        assert min(min(box["width"], box["height"]) for box in buttons) >= 44, width
        [stock] = boxes(player, ".stock")
        first, *_, last = boxes(player, "[data-column]")
        assert first["left"] < last["left"]
        assert (stock["left"] < width / 2) == left_handed


def test_face_down_cards_and_sequences_give_way_first(open_table):
    column = "_AS _3S KH QH JH TH 9H 8H 7H 6H 5H 4H 2S 5S 7S 9S"
    player = open_table(
        f"wasp {column} / _AH 2H 6S 8S / 3H / TS / QS / JS KS 4S / /", viewport=PHONE
    )
    roomy_back, _, roomy, _ = (box["height"] for box in boxes(player, '[data-column="2"] > *'))
    squeezed_back = boxes(player, '[data-column="1"] > *')[0]["height"]
    assert squeezed_back < roomy_back * 0.6
    assert player.box("9H")["height"] < player.box("7S")["height"] - 3
    assert player.box("7S")["height"] <= roomy + 1
    expect(player.button("Open column 1")).to_have_count(0)


@pytest.mark.parametrize("viewport", [PHONE, SIDEWAYS])
def test_every_card_of_a_long_column_can_be_read_and_picked_up(open_table, viewport):
    player = open_table(LONG, settings={"tap": "select"}, viewport=viewport)
    folded = boxes(player, '[data-column="2"] [data-card]')
    ranks = boxes(player, '[data-column="2"] .rank')
    assert all(rank["bottom"] <= card["bottom"] for rank, card in zip(ranks, folded, strict=True))
    assert all(a["bottom"] <= b["top"] for a, b in pairwise(folded))

    [opener] = boxes(player, ".opener:visible")
    player.button("Open column 2").click()
    opened = boxes(player, '[data-column="2"] [data-card]')
    assert all(on_screen(box, **viewport) and box["height"] >= 24 for box in opened)
    assert min(box["height"] for box in boxes(player, '[data-column="2"] .rank')) >= 14
    for card, box in zip(LONG_COLUMN, opened, strict=True):
        player.page.mouse.click(box["left"] + 20, box["top"] + 12)
        assert player.marked("held") == {card}
        player.page.mouse.click(opener["left"] + 20, opener["top"] + 12)
        player.reach()


def test_a_card_can_be_dragged_out_of_an_opened_column(open_table):
    player = open_table(LONG, viewport=SIDEWAYS)
    player.button("Open column 2").click()
    player.drag("7S-4")
    player.sees("7S-4")


def test_the_arrows_open_a_long_column_and_leaving_it_closes_it(open_table):
    player = open_table(LONG, viewport=SIDEWAYS)
    player.column(2).focus()
    player.type("ArrowUp")
    expect(player.button("Close column 2")).to_be_visible()
    player.type("ArrowRight")
    expect(player.button("Open column 2")).to_be_visible()


def test_a_number_key_folds_an_opened_column(open_table):
    player = open_table(LONG, viewport=SIDEWAYS)
    player.press("Open column 2")
    player.type("3")
    expect(player.button("Open column 2")).to_be_visible()


def test_new_game_is_far_from_undo_and_undo_and_hint_are_the_big_buttons(open_table):
    player = open_table(WINNABLE)
    for screen in FIVE_SCREENS:
        player.resize(screen)
        names = ("Undo", "Hint", "New game", "Redo", "Coach", "Daily game", "More")
        undo, hint, new, *_ = found = [player.button(name).bounding_box() for name in names]
        areas = [box["width"] * box["height"] for box in found]
        assert min(areas[:2]) > max(areas[2:]), screen
        for big in (undo, hint):
            across = new["x"] - big["x"] - big["width"]
            assert max(across, big["y"] - new["y"] - new["height"]) > 90, screen
        expect(player.page.get_by_role("button")).to_have_count(9)


def test_nothing_in_the_page_tells_a_face_down_card(open_table):
    player = open_table(WINNABLE)
    player.keys("deal")
    player.type("Control+z")
    markup = player.page.content()
    hidden = [word[1:] for word in str(START).split() if word.startswith("_")]
    assert len(hidden) == 15
    assert [card for card in hidden if f'{card}"' in markup or f"{card}.svg" in markup] == []
    backs = player.page.locator(".piece:not([data-card])")
    assert len(set(backs.evaluate_all("all => all.map((back) => back.innerHTML)"))) == 1
