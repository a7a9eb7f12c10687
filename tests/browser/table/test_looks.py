"""Hints, colours and marks, for every kind of sight."""

import pytest
from playwright.sync_api import expect

from browser.table.measuring import boxes, on_screen, overlap
from browser.table.samples import EIGHTEEN, FIVE_SCREENS, LIFT, LONG, PHONE, WINNABLE
from support.browsers import accessibility_violations

ONE_OF_EACH_SUIT = ("8C", "AD", "JH", "QS")


def test_a_hint_is_shown_on_the_table_until_it_changes(open_table):
    player = open_table(WINNABLE)
    card, column = player.hint().split("-")
    expect(player.toast()).to_contain_text(f"in column {column}")
    assert card in player.marked("hinted")
    expect(player.page.locator(".ghost .landing")).to_be_visible()
    player.tap("deal")
    assert player.marked("hinted") == set()
    assert player.table.get_attribute("data-hint") is None
    expect(player.page.locator(".ghost")).to_have_count(0)
    expect(player.toast()).to_be_hidden()


@pytest.mark.parametrize("game", [WINNABLE, LONG, EIGHTEEN], ids=["fresh", "long", "eighteen"])
def test_a_hints_ghost_rests_in_its_column_and_hides_no_rank(open_table, game):
    player = open_table(game)
    for screen in FIVE_SCREENS:
        player.resize(screen)
        move = player.hint()
        assert len(player.marked("hint-target")) == (move != "deal")
        expect(player.page.locator(".ghost .landing")).to_have_count(int(move != "deal"))
        for ghost in boxes(player, ".ghost .piece"):
            assert ghost["left"] == player.column(move[3]).bounding_box()["x"]
            assert on_screen(ghost, **screen)
            shown = boxes(player, ".column :is(.rank, .suit), .opener")
            assert not any(overlap(ghost, box) for box in shown), (screen, move)


def test_a_large_card_has_a_whole_face_and_a_finished_run_its_king(open_table):
    player = open_table(LIFT, viewport={"width": 1440, "height": 900})
    for card, pips in {"7H": 7, "4H": 4, "2H": 2}.items():
        expect(player.card(card).locator(".pips path")).to_have_count(pips)
        expect(player.card(card).locator(".corner")).to_be_visible()
    assert len({round(box["width"]) for box in boxes(player, ".column .suit")}) == 1
    player.tap("AS-1")
    expect(player.page.locator(".foundation .court-KS")).to_be_visible()
    player.press("Undo")
    expect(player.page.locator(".foundation .face.suit-S")).to_have_count(0)


def test_the_cards_can_be_played_before_the_pictures_and_do_not_shift_for_them(open_table):
    player = open_table()
    waiting = []
    player.page.route("**/pictures.css", lambda route: waiting.append(route))
    player.page.reload(wait_until="commit")
    player.sees()
    player.keys("7H-2")
    player.sees("7H-2")
    court = player.card("QH").locator(".court")
    expect(court).to_have_css("background-image", "none")
    before = boxes(player, ".piece, .piece *")
    with player.page.expect_response("**/courts/QH.svg"):
        waiting[0].continue_()
    assert boxes(player, ".piece, .piece *") == before


def test_a_tap_follows_the_hint_to_the_space_it_names(open_table):
    player = open_table("wasp KS QS JS TS 9S 8S 7S 6S 5S 4S 2S AS 3S / / / / / / /")
    move = player.hint()
    assert player.marked("hinted") == {move[:2], move[3]}
    player.tap(move)
    player.sees(move)


def test_a_hint_to_deal_points_at_the_stock(open_table):
    player = open_table("scorpion KS QS JS TS 9S 8S 7S 6S 5S 4S / / / / / / / _3S _2S _AS")
    assert player.hint() == "deal"
    expect(player.stock()).to_contain_class("hinted")


def test_the_table_and_the_backs_take_the_chosen_colours(open_table):
    player = open_table()
    colour = "element => getComputedStyle(element).backgroundColor"
    player.press("Settings")
    for part, names in [
        ("#controller", ["Blue", "Wine", "Slate"]),
        (".back", ["Navy", "Forest", "Plum"]),
    ]:
        seen = {player.page.locator(part).first.evaluate(colour)}
        for name in names:
            player.page.get_by_label(name, exact=True).check()
            seen.add(player.page.locator(part).first.evaluate(colour))
        assert len(seen) == 4


@pytest.mark.parametrize(("settings", "colours"), [({}, 2), ({"fourColour": True}, 4)])
def test_suits_differ_in_shape_and_in_colour_even_with_forced_colours(
    open_table, settings, colours
):
    player = open_table(LONG, settings=settings, forced_colors="active")
    pips = [player.card(card).locator(".suit path") for card in ONE_OF_EACH_SUIT]
    assert len({pip.get_attribute("d") for pip in pips}) == 4
    assert len({pip.evaluate("pip => getComputedStyle(pip).fill") for pip in pips}) == colours


@pytest.mark.parametrize(
    "options",
    [{}, {"forced_colors": "active"}, {"viewport": {"width": 640, "height": 400}}],
    ids=["greyscale", "forced colours", "200% zoom"],
)
def test_focus_selection_targets_and_hints_look_different_without_colour(open_table, options):
    player = open_table(settings={"finder": False}, **options)
    player.page.evaluate("document.documentElement.style.filter = 'grayscale(1)'")
    box = player.box("8H")
    clip = {"x": box["x"] - 6, "y": box["y"] - 6, "width": box["width"] + 12, "height": 40}
    shapes = """(piece) => [getComputedStyle(piece.firstChild), getComputedStyle(piece, "::after")]
        .map((style) => [style.outlineStyle, style.outlineOffset, style.content]).join()"""
    looks = []
    for mark in ("plain", "cursor", "held", "target", "hinted", "lit", "moved", "movable", "named"):
        player.card("8H").evaluate("(piece, mark) => piece.className = `piece ${mark}`", mark)
        looks.append((player.card("8H").evaluate(shapes), player.page.screenshot(clip=clip)))
    assert all(len(set(each)) == len(looks) for each in zip(*looks, strict=True))


def test_the_theme_follows_the_system_unless_one_is_chosen(open_table):
    player = open_table(color_scheme="light")
    light = player.style("7H", "backgroundColor")
    player.page.emulate_media(color_scheme="dark")
    assert player.style("7H", "backgroundColor") != light
    chosen = open_table(settings={"theme": "light"}, color_scheme="dark")
    assert chosen.style("7H", "backgroundColor") == light


@pytest.mark.parametrize(("theme", "options"), [("light", {}), ("dark", {"viewport": PHONE})])
def test_axe_finds_nothing_in_any_state_of_the_table(open_table, theme, options):
    player = open_table(WINNABLE, settings={"theme": theme, "introSeen": False}, **options)
    player.hint()
    assert accessibility_violations(player.page) == []
    player.type("p")
    assert accessibility_violations(player.page) == []

    player = open_table(LONG, settings={"theme": theme}, viewport=PHONE)
    player.column(2).focus()
    player.type("3")
    assert accessibility_violations(player.page) == []
    player.button("Open column 2").click()
    assert accessibility_violations(player.page) == []
