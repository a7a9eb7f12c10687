"""Entering a layout: picking cards, pasting text, and seeing what was read."""

from playwright.sync_api import expect

from browser.app.steps import WON
from browser.coach.steps import CROSSED, DEAL
from languages.tour import Tourist
from reading.vectors import VECTORS
from scorpion import deal

RUN = "KS QS JS TS 9S 8S 7S 6S"
RUN_BY_NAME = [f"{rank} of spades" for rank in ("King", "Queen", "Jack", 10, 9, 8, 7, 6)]


def types(pupil, text, *buttons):
    dialog = pupil.dialog() if pupil.is_in_dialog() else pupil.visit("Enter a layout")
    dialog.get_by_label("Paste text").check()
    dialog.get_by_role("textbox").fill(text)
    pupil.press(*buttons)
    return dialog


def pile(dialog, name):
    return dialog.get_by_role("radio", name=name)


def test_a_pasted_layout_is_played_and_solved_and_asks_before_it_resumes(pupil):
    text = VECTORS["a quoted mail"]["text"]
    pupil.open("?deal=1").pastes(text)
    pupil.sees(DEAL)
    pupil.press("Solve it")
    expect(pupil.page.locator("#proof")).to_have_text("Winnable")
    pupil.panel("Winnable in").get_by_role("button", name="To the end").click()
    pupil.sees(WON)
    pupil.page.keyboard.press("Escape")
    pupil.sees(DEAL)
    pupil.makes("JC-5")
    for choice, position in [("Resume", DEAL.play("JC-5")), ("Start again", DEAL)]:
        pupil.pastes(text)
        expect(pupil.dialog("You have played this layout")).to_be_visible()
        pupil.press(choice)
        pupil.sees(position)


def test_what_was_read_is_shown_in_cards_and_can_be_read_the_other_way(pupil):
    rows = VECTORS["rows"]["text"].replace("_", "")
    dialog = types(pupil.open("?deal=1"), f"Wasp deal 5\n{rows}", "Show the cards")
    expect(dialog).to_contain_text("Each line was read as one column.")
    expect(dialog).to_contain_text("this is a game of Wasp, not Scorpion")
    expect(dialog.get_by_label("Rule set")).to_have_value("wasp")
    first = dialog.get_by_role("img", name="Column 1: Ace of hearts face down, 8 of spades")
    expect(first).to_be_visible()
    pupil.press("Read the other way")
    expect(dialog).to_contain_text("The columns were read down the page")
    pupil.press("Play")
    pupil.sees(deal(5, "wasp"))


def test_wrong_text_is_named_by_line_shown_as_text_and_kept(pupil):
    text = "1: AS 2S\n2: 3S <b>4S 5S\n3: 6S"
    dialog = types(pupil.open("?deal=5"), text, "Show the cards")
    problem = dialog.get_by_role("alert")
    expect(problem).to_contain_text("Line 2: '<b>' is not a card")
    assert problem.locator("*").count() == 0
    field = dialog.get_by_role("textbox")
    assert field.evaluate("field => field.selectionStart") == text.index("\n3:")
    dialog.get_by_label("Pick cards").click()
    expect(dialog.get_by_label("Paste text")).to_be_checked()
    pupil.close_dialog()
    expect(pupil.visit("Enter a layout").get_by_role("textbox")).to_have_value(text)


def test_a_layout_is_picked_and_corrected_and_the_keypad_never_moves(pupil):
    dialog = pupil.open("?deal=5").visit("Enter a layout")
    status, keypad = dialog.get_by_role("status"), dialog.get_by_role("toolbar")
    place = keypad.bounding_box()

    def hears(text):
        expect(status).to_contain_text(text)
        assert keypad.bounding_box() == place

    dialog.get_by_label("Rule set").select_option("wasp")
    pupil.press(*RUN_BY_NAME, "5 of spades", "2 of hearts", "Remove")
    hears("Took back the 2♥.")
    pupil.press("Next pile", "Face down", "4 of spades", "Face down", "5 of spades")
    hears("Moved the 5♠ from column 1 to column 2.")
    pupil.press("Play")
    hears("3 cards are missing. For a face-down card, choose its pile and press Unknown.")
    hears("The stock needs three, unless it has been dealt. Not placed: A♠ 2♠ 3♠")
    pupil.press("Clear", "Bring it back")
    pile(dialog, "Stock: empty").check()
    pupil.press("3 of spades", "Unknown", "Unknown", "Unknown")
    hears("The stock holds only three cards.")
    pupil.press("Play")
    pupil.sees(f"wasp {RUN} / __ 5S / / / / / / __ __ __")


def test_any_card_is_replaced_where_it_lies_and_the_text_follows(pupil):
    dialog = types(pupil.open("?deal=5"), "1: ? AS 2S 3S\n2: 4S 10H")
    dialog.get_by_label("Pick cards").click()
    dialog.locator(".piles [aria-label='Ace of spades']").click(position={"x": 8, "y": 6})
    pupil.press("9 of clubs")
    expect(dialog.get_by_role("status")).to_have_text("Replaced the A♠ by the 9♣.")
    pupil.press("Change", "Change", "4 of spades")
    expect(dialog.get_by_role("status")).to_have_text("Swapped the 2♠ and the 4♠.")
    pupil.press("Change", "Change", "Change", "Face down")
    dialog.get_by_label("Paste text").check()
    text = dialog.get_by_role("textbox").input_value()
    assert text.startswith("Column 1: __ _9C 4S 3S\nColumn 2: 2S 10H\nColumn 3: -\n")


def test_the_cards_can_be_picked_by_keys(pupil):
    dialog = pupil.open("?deal=5").visit("Enter a layout")
    pile(dialog, "Column 1: empty").focus()
    for key in ("ArrowRight", "Tab", "ArrowRight", "Enter", "ArrowDown", "Space"):
        pupil.page.keyboard.press(key)
    expect(pile(dialog, "Column 2: 2 of spades, 2 of hearts")).to_be_checked()


def test_pasted_unknown_cards_are_asked_for_as_they_turn_over(pupil):
    start = f"scorpion {RUN} 5S / AS / / / / / / __ __ __"
    pupil.open("?deal=5").pastes(start.replace("__", "?"))
    pupil.sees(start)
    pupil.makes("deal")
    pupil.press("Cancel the move")
    pupil.sees(start)
    assert pupil.moves() == 0
    pupil.makes("deal")
    for column, card in enumerate(("3 of spades", "4 of spades", "2 of spades"), 1):
        pupil.reach()
        pupil.dialog(f"column {column}?").get_by_role("button", name=card).click()
    pupil.sees(f"scorpion {RUN} 5S 3S / AS 4S / 2S / / / / /")


def test_solve_it_says_when_there_is_no_win_and_the_heading_agrees(pupil):
    pupil.open("?deal=1").pastes(CROSSED)
    pupil.press("Solve it")
    expect(pupil.dialog("Solution")).to_contain_text("This layout cannot be won.")
    expect(pupil.page.locator("#proof")).to_have_text("Cannot be won")
    pupil.page.reload()
    expect(pupil.page.locator("#proof")).to_have_text("Cannot be won")


def test_a_wrong_face_up_card_is_corrected_and_the_moves_are_kept(pupil):
    right = f"scorpion __ {RUN} / 5S / __ 4S / 2S / / / /"
    pupil.open("?deal=1").pastes(right.replace("2S", "AS"))
    pupil.makes("5S-1")
    pupil.visit("Correct a card")
    pupil.press("Ace of spades", "2 of spades")
    expect(pupil.dialog()).to_contain_text("All your moves are kept.")
    pupil.press("Correct it")
    pupil.page.reload()
    pupil.sees(right.replace("6S / 5S /", "6S 5S / /"))
    assert pupil.moves() == 1
    pupil.visit("Correct a card")
    pupil.press("5 of spades", "4 of spades")
    expect(pupil.dialog()).to_contain_text("This change takes back 1 move.")
    pupil.close_dialog()
    pupil.press("Undo")
    pupil.sees(right)


def test_a_half_entered_layout_survives_a_reload(pupil):
    dialog = pupil.open("?deal=5").visit("Enter a layout")
    dialog.get_by_label("Rule set").select_option("wasp")
    pupil.press("Unknown", "2 of hearts")
    pupil.page.reload()
    dialog = pupil.visit("Enter a layout")
    expect(pile(dialog, "Column 1: unknown, 2 of hearts")).to_be_checked()
    expect(dialog.get_by_label("Rule set")).to_have_value("wasp")
    types(pupil, "1: AS 2")
    pupil.page.reload()
    expect(pupil.visit("Enter a layout").get_by_role("textbox")).to_have_value("1: AS 2")


def test_too_much_text_never_gets_into_the_field(pupil):
    dialog = types(pupil.open("?deal=5"), "1: AS")
    pupil.page.keyboard.insert_text("Words, and no cards.\n" * 50_000)
    expect(dialog.get_by_role("alert")).to_contain_text("too much text for one layout")
    expect(dialog.get_by_role("textbox")).to_have_value("1: AS")


def test_in_french_a_message_quotes_what_was_typed_and_draws_what_is_missing(new_context):
    tourist = Tourist(new_context().new_page(), "fr")
    tourist.arrives("?deal=5")
    tourist.opens("editor.title")
    dialog = tourist.dialog()
    dialog.locator("[name=way]").last.check()
    for text, said in [
        ("1: RT DT VT 10T 9T 8T 7T\n2: 6T\n3: 5T\n4: 4T\n5: 3T\n6: 2T\n7: -", "A♣"),
        ("1: RT vP VP", "VP apparaît"),
        ("Il a 7D de trop", "Il a 7D de trop"),
    ]:
        dialog.get_by_role("textbox").fill(text)
        tourist.presses("editor.show_cards")
        expect(dialog.get_by_role("alert")).to_contain_text(said)
