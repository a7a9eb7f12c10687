"""Messages are true, and cover nothing that matters."""

import pytest
from playwright.sync_api import expect

from browser.table.measuring import boxes, on_screen, overlap
from browser.table.samples import FIVE_SCREENS, HEARTS, LINE, PHONE, START, WINNABLE


@pytest.mark.parametrize("played", [0, 22])
def test_a_hint_hides_no_card_that_it_names(open_table, played):
    player = open_table(str(START.play(*LINE[:played])))
    for screen in FIVE_SCREENS:
        player.resize(screen)
        player.hint()
        [message] = boxes(player, "#toast")
        assert on_screen(message, **screen)
        assert not any(overlap(message, box) for box in boxes(player, ".hinted, .bar"))


def test_no_tap_goes_through_words_and_no_card_moves_for_them(open_table):
    small = {"width": 375, "height": 553}
    player = open_table("?deal=5", settings={"introSeen": False}, viewport=small, has_touch=True)
    player.card("9H").tap()
    expect(player.page.locator(".notice")).to_have_count(0)
    cards = boxes(player, ".piece")
    player.hint()
    [message] = boxes(player, "#toast")
    player.page.touchscreen.tap(message["right"] - 6, message["bottom"] - 6)
    expect(player.toast()).to_be_hidden()
    assert (player.moves(), boxes(player, ".piece")) == (1, cards)
    player.hint()
    player.press("Close the message")
    expect(player.toast()).to_be_hidden()


def test_the_introduction_marks_the_cards_that_it_asks_for_and_covers_no_rank(open_table):
    player = open_table(WINNABLE, settings={"introSeen": False, "tap": "select"})
    expect(player.page.locator(".notice")).to_contain_text("then its place")
    assert player.marked("movable") == {str(move)[:2] for move in START.legal_moves()} - {"de"}
    for screen in FIVE_SCREENS:
        player.resize(screen)
        [message] = boxes(player, ".notice")
        assert not any(overlap(message, box) for box in boxes(player, ".column .rank, .bar")), (
            screen
        )
    player.keys(LINE[0])
    assert player.marked("movable") == set()


def test_the_wins_dialog_leaves_the_celebration_whole(open_table):
    player = open_table(
        "scorpion KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / AS / / / / / /", viewport=PHONE
    )
    player.tap("AS-1")
    expect(player.page.get_by_role("dialog", name="You won")).to_be_visible()
    for screen in FIVE_SCREENS:
        player.resize(screen)
        [dialog] = boxes(player, "dialog")
        leaves = boxes(player, ".cascade .face")
        assert all(on_screen(leaf, **screen) and not overlap(leaf, dialog) for leaf in leaves)
        assert min(leaf["width"] for leaf in leaves) > 20


def test_refusals_and_the_guide_follow_the_rules_in_force(open_table):
    player = open_table("?rules=wasp-stuck-stay&deal=5")
    player.tap("9H-1")
    player.drag("6S-5")
    expect(player.toast()).to_contain_text("a space")
    expect(player.toast()).not_to_contain_text("only")
    player.press("How to play")
    rules = player.page.get_by_role("dialog").locator("details").first
    for truth in ("takes any card", "when you are stuck", "stays on the table"):
        expect(rules).to_contain_text(truth)
    for untruth in ("takes a King", "whenever you like", "lifts"):
        expect(rules).not_to_contain_text(untruth)


def test_the_first_idea_says_how_to_get_the_next_and_the_felt_starts_again(open_table):
    player = open_table(HEARTS)
    best = player.hint()
    expect(player.toast()).to_contain_text("Press Hint again")
    player.press("Hint")
    expect(player.toast()).to_contain_text("Idea 2")
    assert player.table.get_attribute("data-hint") != best
    player.table.click(position={"x": 3, "y": 400})
    assert player.hint() == best
    expect(player.toast()).to_contain_text("Idea 1")


def test_out_of_moves_and_hint_agree(open_table):
    # The King can move to a space, to no purpose.
    player = open_table("scorpion AS KS QS JS TS 9S 8S 7S 6S 5S 4S 2S 3S / / / / / / /")
    expect(player.page.locator(".notice")).to_contain_text("Out of moves")
    assert player.hint() is None
    expect(player.toast()).to_contain_text("Out of moves")


def test_a_linked_deal_is_graded_unless_the_player_chose_any_deal(open_table):
    expect(open_table(WINNABLE).page.locator("#proof")).to_contain_text("Winnable · ")
    blind = open_table(WINNABLE, settings={"deals": "any"})
    assert blind.page.locator("#proof").text_content() == "Not proven winnable"
