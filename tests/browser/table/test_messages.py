"""Messages are true, come one at a time, and never lie on a card."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.table.measuring import boxes, on_screen, overlap
from browser.table.samples import FIVE_SCREENS, LINE, PHONE, SIDEWAYS, START, WINNABLE

_FOLLOW_HINTS = Path(__file__).with_name("follow_hints.js").read_text("utf-8")
STUCK = "scorpion AS KS QS JS TS 9S 8S 7S 6S 5S 4S 2S 3S / / / / / / /"


@pytest.mark.parametrize(
    ("screen", "text_size", "number"),
    [
        *zip(FIVE_SCREENS, [16] * 5, [5, 56, 33, 5, 56], strict=True),
        (PHONE, 32, 56),
        (SIDEWAYS, 32, 5),
    ],
)
def test_nothing_covers_a_card_through_a_whole_game_of_hints(open_table, screen, text_size, number):
    player = open_table(f"?deal={number}", settings={"introSeen": False}, viewport=screen)
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
    player.rest()
    may_give_way = text_size == 32 and screen == PHONE
    game = player.page.evaluate(_FOLLOW_HINTS, {"mayGiveWay": may_give_way})
    assert game["faults"] == []
    assert game["hints"] >= 30


def test_a_warning_is_not_pushed_aside_unread_and_comes_back(open_table):
    player = open_table(WINNABLE, viewport=PHONE)
    shown = player.page.locator(".message:visible")
    player.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error() } }")
    player.tap("deal")
    expect(shown).to_contain_text("not being saved")
    player.hint()
    expect(shown).not_to_contain_text("not being saved")
    player.press("New game")
    expect(shown).to_contain_text("Game given up")
    player.press("Dismiss")
    expect(shown).to_contain_text("not being saved")

    newcomer = open_table(WINNABLE, viewport=PHONE)
    newcomer.page.add_init_script("Storage.prototype.getItem = Storage.prototype.setItem = null")
    newcomer.open("?deal=x")
    shown = newcomer.page.locator(".message:visible")
    for text in ("That link could not be opened", "not being saved", "Tap a green card"):
        expect(shown).to_contain_text(text)
        newcomer.press("Dismiss")
    expect(shown).to_have_count(0)


def test_a_phone_shows_less_than_a_screen_reader_hears_and_details_has_the_rest(open_table):
    player = open_table(WINNABLE, settings={"ideasSeen": True}, viewport=PHONE)
    player.hint()
    reason = player.toast().locator("p").text_content()
    assert "Move the" not in reason
    assert player.said()[-1].startswith("Move the")
    assert player.said()[-1].endswith(reason)
    player.resize(FIVE_SCREENS[-1])
    expect(player.toast()).to_contain_text("Move the")
    player.resize(PHONE)
    player.open("?deal=x").press("Details")
    expect(player.page.get_by_role("dialog")).to_contain_text("“x” is not a deal number")


def test_no_tap_goes_through_words_and_no_card_moves_for_them(open_table):
    small = {"width": 375, "height": 553}
    player = open_table("?deal=5", settings={"introSeen": False}, viewport=small, has_touch=True)
    player.card("9H").tap()
    expect(player.page.locator(".notice")).to_have_count(0)
    cards = boxes(player, ".column .piece")
    player.hint()
    [message] = boxes(player, "#toast")
    player.page.touchscreen.tap(message["right"] - 6, message["bottom"] - 6)
    expect(player.toast()).to_be_hidden()
    assert (player.moves(), boxes(player, ".column .piece")) == (1, cards)
    player.tap("7S")
    player.press("Close the message")
    expect(player.toast()).to_be_hidden()


def test_the_introduction_marks_the_cards_that_it_asks_for_and_covers_no_rank(open_table):
    player = open_table(WINNABLE, settings={"introSeen": False, "tap": "select"})
    expect(player.page.locator(".notice")).to_contain_text("then its place")
    assert player.marked("movable") == {str(move)[:2] for move in START.legal_moves()} - {"de"}
    for screen in FIVE_SCREENS:
        player.resize(screen)
        [message] = boxes(player, ".notice")
        kept_clear = boxes(player, "#table, #toolbar, #ways-out")
        assert not any(overlap(message, box) for box in kept_clear), screen
    player.keys(LINE[0])
    assert player.marked("movable") == set()


def test_the_wins_dialog_leaves_the_celebration_whole_where_there_is_room(open_table):
    player = open_table(
        "scorpion KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / AS / / / / / /", viewport=PHONE
    )
    player.tap("AS-1")
    expect(player.page.get_by_role("dialog", name="You won")).to_be_visible()
    for screen in FIVE_SCREENS:
        player.resize(screen)
        [dialog] = boxes(player, "dialog")
        leaves = boxes(player, ".cascade .face")
        assert all(on_screen(leaf, **screen) for leaf in leaves)
        if min(screen.values()) >= 600:
            assert not any(overlap(leaf, dialog) for leaf in leaves)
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
    for untruth in ("takes a King", "whenever you like", "leaves the table"):
        expect(rules).not_to_contain_text(untruth)


def test_how_to_get_the_next_idea_is_said_once_ever_and_the_felt_starts_again(open_table):
    player = open_table(WINNABLE)
    best = player.hint()
    expect(player.toast()).to_contain_text("Press Hint again")
    player.press("Hint")
    expect(player.toast()).to_contain_text("Idea 2")
    assert player.table.get_attribute("data-hint") != best
    player.table.click(position={"x": 3, "y": 400})
    assert player.hint() == best
    expect(player.toast()).not_to_contain_text("Idea")
    player.open(player.page.url).hint()
    expect(player.toast()).not_to_contain_text("Idea")


def test_a_phones_first_hint_gives_its_reason_and_the_tip_waits_for_a_repeat(open_table):
    player = open_table(WINNABLE, viewport=PHONE)
    player.hint()
    reason = player.toast().locator("p").text_content()
    assert "Idea" not in reason
    for words in ("Press Hint again", reason):
        player.press("Close the message", "Hint")
        expect(player.toast()).to_contain_text(words)


def test_out_of_moves_hint_keeps_the_ways_out_on_offer_and_brings_them_back(open_table):
    # The King can move to a space, to no purpose.
    player = open_table(STUCK, viewport=PHONE)
    for presses in (["Hint"], ["Dismiss", "Hint"]):
        player.press(*presses)
        expect(player.page.locator(".message:visible")).to_contain_text("Out of moves")
        expect(player.button("Where did it go wrong?")).to_be_visible()
        assert player.table.get_attribute("data-hint") is None


def test_a_linked_deal_is_graded_unless_the_player_chose_any_deal(open_table):
    expect(open_table(WINNABLE).page.locator("#proof")).to_have_text("Winnable with luck")
    blind = open_table(WINNABLE, settings={"deals": "any"})
    assert blind.page.locator("#proof").text_content() == "May not be winnable"
