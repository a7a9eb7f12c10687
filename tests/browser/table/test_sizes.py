"""Reading the table at arm's length."""

import re
from itertools import combinations

from playwright.sync_api import expect

from browser.table.measuring import boxes, on_screen, overlap, texts, too_small
from browser.table.samples import EIGHTEEN, FIVE_SCREENS, HEARTS, LAPTOP, PHONE, WINNABLE


def heights(player, selector):
    return [box["height"] for box in boxes(player, selector)]


def test_type_strips_and_buttons_are_large_on_every_screen(open_table):
    player = open_table(WINNABLE, settings={"introSeen": False})
    for screen in FIVE_SCREENS:
        player.resize(screen)
        player.type("s")
        assert too_small(player) == [], screen
        assert min(heights(player, "[data-card]")) >= 44, screen
        assert min(heights(player, ".column .rank")) >= 20, screen
        assert min(min(box["width"], box["height"]) for box in boxes(player, ".bar button")) >= 44
        number = "column => parseFloat(getComputedStyle(column, '::after').fontSize)"
        assert player.column(1).evaluate(number) >= 13
    assert player.box("KS")["width"] >= 135
    assert min(heights(player, ".column .rank")) >= 32


def test_a_column_of_eighteen_has_28_pixel_strips_with_a_notice_or_without(open_table):
    player = open_table(EIGHTEEN, settings={"introSeen": False}, viewport=PHONE)
    expect(player.page.locator(".notice").first).to_be_visible()
    with_notice = boxes(player, ".piece")
    player.press("Dismiss", "Dismiss")
    assert boxes(player, ".piece") == with_notice
    for screen in (PHONE, LAPTOP):
        player.resize(screen)
        strips = heights(player, '[data-column="1"] [data-card]')
        assert len(strips) == 18
        assert min(strips) >= 28


def test_a_very_long_column_shrinks_the_inside_of_its_runs_first_and_shows_its_next_hidden_card(
    open_table,
):
    spades, hearts = (" ".join(rank + suit for rank in "QJT98765432") for suit in "SH")
    player = open_table(
        f"scorpion _KS _KH {spades} {hearts} / AS / AH / / / / /",
        viewport={"width": 640, "height": 360},
    )
    assert min(player.box(card)["height"] for card in ("QS", "2S", "QH", "2H")) >= 16
    assert player.box("7S")["height"] < 16
    assert heights(player, '[data-column="1"] .piece')[1] >= 8


def test_a_covered_card_shows_only_its_rank_and_suit_and_a_sequence_has_lighter_edges(open_table):
    player = open_table(HEARTS.replace("6H 8H", "8H 7H 6H").replace("_2H 7H", "_2H"))
    pictured = player.page.locator("[data-card]:has(.picture:visible)")
    assert pictured.evaluate_all("all => all.map((each) => each.dataset.card)") == [
        "QH", "6H", "5H", "3H", "JH",
    ]  # fmt: skip
    assert player.marked("linked") == {"7H", "6H"}
    assert player.style("7H", "borderTopLeftRadius") == player.style("4H", "borderTopLeftRadius")
    [linked], [loose] = (player.style(card, "boxShadow") for card in ("7H", "8H"))
    edge = r"([.\d]+)\) 0px 0px 0px 1px"
    assert 0.3 < float(re.search(edge, linked)[1]) < float(re.search(edge, loose)[1])


def test_everything_fits_with_text_at_200_percent(open_table):
    player = open_table(WINNABLE)
    # This is the browser's own setting, which media queries in rem follow.
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for screen in FIVE_SCREENS:
        player.resize(screen)
        words, buttons = texts(player), boxes(player, ".bar button")
        assert min(each["size"] for each in words) >= 26
        shown = words + buttons + boxes(player, ".piece")
        assert [box for box in shown if not on_screen(box, **screen)] == [], screen
        clashes = [(a["text"], b["text"]) for a, b in combinations(words, 2) if overlap(a, b, by=3)]
        assert clashes == [], screen
        assert not any(overlap(a, b) for a, b in combinations(buttons, 2)), screen
        assert min(heights(player, "[data-card]")) >= 17, screen
    player.resize(PHONE)
    for name in ("More", "Settings", "Daily game", "Coach", "How to play", "Records"):
        player.press(name)
        dialog = "dialog.more" if name == "More" else "dialog:not(.more)"
        body = player.page.locator(f"{dialog} .dialog-body")
        assert body.evaluate("body => body.scrollWidth <= body.clientWidth"), name
        assert body.bounding_box()["height"] >= 200, name
        player.press("Close")


def test_large_print_is_offered_at_a_first_visit_and_lasts(open_table):
    player = open_table(WINNABLE, settings={"introSeen": False}, viewport=PHONE)
    normal = min(heights(player, ".column .rank"))
    player.press("Large print")
    expect(player.button("Normal print")).to_be_visible()
    player.open(WINNABLE)
    ranks, suits = boxes(player, ".column .rank"), boxes(player, ".column .suit")
    assert min(box["height"] for box in ranks) >= 1.35 * normal
    assert not any(overlap(rank, suit, by=0) for rank, suit in zip(ranks, suits, strict=True))
    expect(player.page.locator(".court")).to_have_count(0)


def test_the_cards_that_can_move_are_marked_only_on_request(open_table):
    player = open_table()
    assert player.marked("movable") == set()
    player.press("Settings")
    player.page.get_by_label("Mark the cards that can move").check()
    player.press("Done")
    for line in ([], ["7H-2"]):
        for move in line:
            player.tap(move)
        legal = player.start.play(*line).legal_moves()
        assert player.marked("movable") == {str(move)[:2] for move in legal}
