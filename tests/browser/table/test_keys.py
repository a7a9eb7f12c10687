"""The keyboard, and what a screen reader hears."""

from playwright.sync_api import expect

from browser.table.samples import LIFT


def test_either_of_two_movable_cards_can_be_chosen_and_the_screen_says_how(open_table):
    player = open_table()
    player.type("1")
    expect(player.toast()).to_have_text(
        "Holding 7♥ with 2 cards on it. Press 2 to drop it, or 1 again for the 4♥."
    )
    player.type("1")
    assert player.marked("held") == {"4H"}
    player.type("1")
    assert player.marked("held") == {"7H"}
    player.type("1", "3")
    player.sees("4H-3")


def test_escape_lets_go_and_a_wrong_column_says_why(open_table):
    player = open_table()
    player.type("1", "Escape", "2")
    assert player.said()[-2:] == ["Let go.", "No card in column 2 can move."]
    player.type("1", "4")
    assert player.said()[-1] == "Only a King can go into a space."
    player.sees()


def test_deal_undo_and_redo_have_keys(open_table):
    player = open_table(LIFT)
    player.type("d")
    for modifier in ("Control", "Meta"):
        player.type(f"{modifier}+z")
        player.sees()
        assert "Undone: the last three cards are back." in player.said()
        player.type(f"{modifier}+Shift+Z")
        player.sees("deal")
    assert player.moves() == 5


def test_keys_work_on_a_cyrillic_layout(open_table):
    player = open_table(LIFT)
    press = "event => document.body.dispatchEvent(new KeyboardEvent('keydown', event))"
    player.page.evaluate(press, {"key": "\u0432", "code": "KeyD", "bubbles": True})
    player.sees("deal")
    player.page.evaluate(press, {"key": "\u044f", "code": "KeyZ", "ctrlKey": True, "bubbles": True})
    player.sees()


def test_the_arrows_work_before_tab(open_table):
    player = open_table()
    player.type("ArrowRight", "ArrowRight")
    expect(player.column(2)).to_be_focused()


def test_the_browsers_own_shortcuts_do_not_play(open_table):
    player = open_table(LIFT)
    player.type("Control+d", "Alt+d", "Meta+2")
    assert player.marked("held") == set()
    player.sees()


def test_a_move_a_lift_and_a_flip_are_heard(open_table):
    player = open_table(LIFT)
    player.keys("AS-1")
    assert player.said()[-1] == (
        "Moved Ace of spades to column 1. The run of spades leaves the table."
        " Turned over Ace of hearts in column 1."
    )
    player.type("s")
    expect(player.toast()).to_contain_text("Score 799. Moves 1.")
    assert player.said()[-1].endswith(
        "3 cards are still to deal. Finished runs: clubs, diamonds, spades."
    )


def test_asking_for_a_card_gives_nothing_hidden_away(open_table):
    player = open_table(LIFT)
    for keys, answer in [
        ("ah", "The Ace of hearts is face down or not yet dealt."),
        ("10h", "The 10 of hearts is face down or not yet dealt."),
        ("6h", "The 6 of hearts is in column 4, under 1 card."),
        ("7d", "The 7 of diamonds has left the table with its run."),
        ("7x", "That is not a card. Press F, then for example Q and H."),
    ]:
        player.type("f", *keys)
        assert player.said()[-1] == answer
    player.sees()


def test_question_mark_lists_the_keys_and_no_key_plays_behind_it(open_table):
    player = open_table(LIFT)
    player.type("?")
    expect(player.page.get_by_role("dialog", name="Keys")).to_contain_text("List the moves")
    player.type("d", "2", "1", "Escape")
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.sees()


def test_with_shortcuts_off_single_keys_work_only_on_the_table(open_table):
    player = open_table(LIFT, settings={"shortcuts": False})
    player.type("d")
    player.sees()
    player.column(1).focus()
    player.type("d")
    player.sees("deal")


def test_a_pause_gives_the_focus_back(open_table):
    player = open_table()
    player.column(3).focus()
    player.type("p")
    expect(player.button("Resume")).to_be_focused()
    expect(player.card("7H")).to_be_hidden()
    player.type("Enter")
    expect(player.column(3)).to_be_focused()
