import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorpion import NotationError, ScorpionError, deal, read_position
from scorpion._game.notation import read_view
from support.positions import rows

FIRST = str(deal(1))


def test_deal_numbers_name_the_layouts_of_pysolfc():
    for number, text in rows("layouts.tsv"):
        assert str(deal(number, text.split()[0])) == text


@pytest.mark.parametrize(
    "number",
    [0, -1, 10**20, pytest.param(10**5000, id="huge"), "", "1.5", "1e3", "٣", "x", "#", "ms0"],
)
def test_a_bad_deal_number_is_refused(number):
    with pytest.raises(NotationError, match="deal number"):
        deal(number)


def test_deal_numbers_are_read_as_pysolfc_shows_them():
    assert deal("#00000000000000123456") == deal(123456)
    assert deal("#ms24") == deal(" MS24 ") == deal("#00024") == deal(24)
    with pytest.raises(NotationError, match="numbers with ms stop at 31999"):
        deal("#ms32000")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        (FIRST.replace("scorpion", "spider"), "'spider' is not a rule set"),
        (FIRST.replace("AS", "1S"), "'1S' is not a card"),
        (FIRST.replace("AS", "AH"), "AH appears more than once"),
        (FIRST.replace(" AS", ""), "Missing from the position: AS."),
        (FIRST.replace("4H", "_4H"), "column 1, face-down _4H"),
        (FIRST.replace("/ _9C", "9C /"), "three cards or none, not 2"),
        (FIRST + " /", "this one has 8"),
        (FIRST.replace("_JD", "__"), "column 1 has an unknown one"),
        ("scorpion-stay KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / AS / / / / / /", "Missing"),
    ],
)
def test_a_bad_position_names_its_fault(text, words):
    with pytest.raises(NotationError, match=re.escape(words)):
        read_position(text)


def test_reading_turns_over_and_lifts():
    hearts = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH"
    position = read_position(f"wasp _AS {hearts} / KS QS JS TS 9S 8S 7S 6S 5S / / / / / / 4S 3S 2S")
    assert str(position) == "wasp AS / KS QS JS TS 9S 8S 7S 6S 5S / / / / / / _4S _3S _2S"


def test_a_view_refuses_or_forgets_hidden_cards():
    view = deal(1).view()
    assert read_view(str(view)) == read_view(FIRST, mask=True) == view
    with pytest.raises(NotationError, match="JD is a hidden card"):
        read_view(FIRST)
    with pytest.raises(NotationError, match="14 unknown cards, but 15 are missing"):
        read_view(str(view).replace("__ ", "", 1))


def test_a_whole_suit_can_be_out_of_sight_without_having_lifted():
    view = read_view(f"scorpion {'__ ' * 13}AS / KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / / / / / /")
    assert len(view.unseen_cards()) == 13


@settings(max_examples=300)
@given(st.integers(0, len(FIRST)), st.integers(0, 6), st.text("_/ AKT9SHx", max_size=4))
def test_damaged_text_is_read_or_refused_plainly(at, length, patch):
    text = FIRST[:at] + patch + FIRST[at + length :]
    try:
        position = read_position(text)
    except NotationError as error:
        message = str(error)
    else:
        message = ""
        assert read_position(str(position)) == position
    assert len(message) < 300


@pytest.mark.parametrize("wrong", [None, 5, b"scorpion", ["scorpion"], deal(5)])
def test_a_wrong_type_is_told_what_to_pass(wrong):
    with pytest.raises(ScorpionError, match="Pass a position as text"):
        read_position(wrong)
