"""However a layout is typed or saved, it means the same. What is unclear is refused by line."""

import io
import random
import re
from itertools import chain, repeat
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from reading.forms import damaged, random_form, reordered_form
from reading.vectors import VECTORS, answer, check
from scorpion import NotationError, deal
from scorpion._game.rule_sets import GAMES
from scorpion._text.reading import decoded_lines, read_game, read_layout, read_layouts
from scorpion._text.reading.vocabulary import VOCABULARY
from scorpion._text.sentences import sentence
from support.languages import LANGUAGES

SAMPLES = Path(__file__).with_name("samples")
CLEAN = str(deal(5))
LINES = CLEAN.removeprefix("scorpion ").replace(" / ", "\n")
SYMBOLS = LINES.translate(str.maketrans("CDHS", "♣♦♥♠"))


def lines_in(text):
    data = text if isinstance(text, bytes) else text.encode()
    return decoded_lines(io.BufferedReader(io.BytesIO(data)))


def read(text):
    return str(read_layout(lines_in(text)))


@pytest.mark.parametrize("name", VECTORS)
def test_vectors(name):
    vector = VECTORS[name]
    check(vector, answer(vector["text"], vector.get("rules")))


def test_a_form_is_read_right_unless_it_goes_both_ways_and_a_note_says_so():
    forms = [random_form(random.Random(seed)) for seed in range(600)]
    answers = [(form, answer(form.text, form.rules)) for form in forms]
    others = [(form, given) for form, given in answers if given.get("position") != form.position]
    assert len(others) < 20
    for form, other in others:
        assert sentence("layout.note.for_down") in other.get("notes", []), form.text
        assert answer(f"1 2 3 4 5 6 7\n{form.text}", form.rules)["position"] == form.position


def test_headings_are_obeyed_in_any_order():
    for seed in range(400):
        form = reordered_form(random.Random(seed))
        given = answer(form.text, form.rules)
        assert given.get("position") == form.position, (form.text, given)


def test_reordered_headings_hold_for_each_table_under_them():
    headings, _, table = VECTORS["headings swapped"]["text"].partition("\n")
    layouts = read_layouts(lines_in(f"{headings}\n{table}\n\n{table}"))
    assert [str(layout) for layout in layouts] == [CLEAN, CLEAN]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_names_and_labels_of_each_language_are_read(code):
    words = LANGUAGES[code]
    *columns, stock = LINES.splitlines()
    lines = [f"{words['editor.column_word']} {n}: {each}" for n, each in enumerate(columns, 1)]
    text = "\n".join([f"{words['common.stock']}: {stock}", *reversed(lines)])
    for game in GAMES:
        title = words["rules.stuck_stay"].format(game=words[f"rules.{game}"])
        assert read(f"{title}\n{text}") == CLEAN.replace("scorpion", f"{game}-stuck-stay")


def test_no_pattern_looks_behind():
    assert not re.search(r"\(\?<[=!]", str(VOCABULARY["patterns"]))


@pytest.mark.parametrize("reader", [read_layout, read_game])
@pytest.mark.parametrize(
    "line", ["Words, and no cards. " * 50, "", "[", " " * 40_000 + "word"], ids=len
)
def test_an_endless_text_is_refused(reader, line):
    with pytest.raises(NotationError, match="at most 100,000 characters and 5,000 lines"):
        reader(chain([LINES.splitlines()[0]], repeat(line)))


def test_the_limits_hold_for_each_layout_and_not_for_the_batch():
    notes = ["A note of some length. " * 20] * 100
    assert len(list(read_layouts([CLEAN] * 6000 + [*notes, *LINES.splitlines(), ""] * 4))) == 6004


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_samples_are_all_deal_5(sample):
    assert read(sample.read_bytes()) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_unicode_encodings(encoding):
    assert read(f"\ufeff{SYMBOLS}".encode(encoding)) == CLEAN
    assert read(f"\ufeff{LINES}".encode(encoding)) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_byte_order_mark(encoding):
    assert read(LINES.encode(encoding)) == CLEAN


def test_a_windows_code_page():
    text = f"Scorpion à la carte\r\n{LINES}".replace(" ", "\u00a0")
    assert read(text.encode("cp1252")) == CLEAN


@pytest.mark.parametrize("shift", range(3))
def test_a_long_text_of_symbols_is_read_wherever_its_first_block_ends(shift):
    assert read(f"{' ' * shift}Title {'♥' * 4000}\n{SYMBOLS}") == CLEAN


@pytest.mark.parametrize(
    ("text", "message"),
    [(b"PK\3\4\0\0\0\0\0\0", "not a text file"), ("x" * 200_000, "Line 1 is longer than 100,000")],
    ids=["binary", "endless"],
)
def test_what_is_no_text_is_refused(text, message):
    with pytest.raises(NotationError, match=message):
        read(text)


def test_unknown_cards_give_a_view_but_no_position():
    layout = read_layout(re.sub(r"_\w\w", "?", LINES).splitlines())
    assert layout.view() == deal(5).view()
    with pytest.raises(NotationError, match=r"Line 1: \? is an unknown card"):
        layout.position()


def test_several_layouts_in_one_text():
    table, board = VECTORS["numbered rows"]["text"], VECTORS["PySolFC"]["text"]
    text = f"{deal(1)}\n{deal(2, 'wasp')}\nFirst\n{LINES}\n\n{table}\n{board}\nwasp\n{LINES}"
    expected = [deal(1), deal(2, "wasp"), deal(5), deal(5), deal(5), deal(5, "wasp")]
    assert [layout.position() for layout in read_layouts(lines_in(text))] == expected


def test_a_line_cut_off_anywhere_stops_a_batch():
    for length in range(1, len(CLEAN)):
        layouts = read_layouts([CLEAN, CLEAN[:length], CLEAN])
        assert str(next(layouts)) == CLEAN
        with pytest.raises(NotationError, match="Line 2: "):
            next(layouts).position()


def damaged_form(seed):
    chance = random.Random(seed)
    return damaged(chance, random_form(chance).text)


@settings(max_examples=400)
@given(st.integers().map(damaged_form) | st.binary(max_size=80))
@example("/" * 7)
def test_damaged_text_is_read_as_a_valid_position_or_refused(text):
    try:
        clean = read(text)
    except NotationError as error:
        assert str(error).isprintable()  # noqa: PT017
    else:
        assert read(clean) == clean
