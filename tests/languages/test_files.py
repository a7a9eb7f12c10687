"""Each language file says all that English says, with the same placeholders."""

import json
import re

import pytest

from support.languages import ENGLISH, LANGUAGES, LOCALES, texts_of

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
HOLDS_A_CARD = re.compile(r"card\d?|home")
CARD_WORDS = ("card.rank.", "card.suit.", "card.form.", "card.unknown")
PLURAL_CLASSES = {"zero", "one", "two", "few", "many", "other"}
COUNTS = {"count", "number1"}

pytestmark = pytest.mark.parametrize("code", LANGUAGES)


def sentences_of(code):
    entries = LANGUAGES[code].items()
    return {key: each for key, each in entries if key in ENGLISH and not key.startswith(CARD_WORDS)}


def entries_of(code, prefix):
    entries = LANGUAGES[code].items()
    return {key.removeprefix(prefix): each for key, each in entries if key.startswith(prefix)}


def names_in(text):
    return {name for name, _ in PLACEHOLDER.findall(text)}


def test_it_has_each_english_key_once_and_no_other(code):
    pairs = json.loads((LOCALES / f"{code}.json").read_bytes(), object_pairs_hook=list)
    assert sorted(key for key, _ in pairs if not key.startswith("card.form.")) == sorted(ENGLISH)


def test_plural_forms_stand_only_where_there_is_a_count(code):
    for key, entry in sentences_of(code).items():
        if isinstance(entry, dict):
            assert isinstance(ENGLISH[key], dict), key
            assert {"other"} <= entry.keys() <= PLURAL_CLASSES, key


def test_placeholders_are_those_of_english(code):
    wrong = []
    for key, entry in sentences_of(code).items():
        wanted = set().union(*map(names_in, texts_of(ENGLISH[key])))
        for plural, text in ({"other": entry} if isinstance(entry, str) else entry).items():
            needed = wanted if plural == "other" else wanted - COUNTS
            if not needed <= names_in(text) <= wanted or re.search(
                "[{}]", PLACEHOLDER.sub("", text)
            ):
                wrong.append(f"{key} needs {sorted(wanted)}: {text}")
    assert wrong == []


def test_card_forms_are_defined_used_and_put_only_on_cards(code):
    texts = [text for entry in sentences_of(code).values() for text in texts_of(entry)]
    uses = {(name, form) for text in texts for name, form in PLACEHOLDER.findall(text) if form}
    assert {name for name, _ in uses if not HOLDS_A_CARD.fullmatch(name)} == set()
    assert {form.lower() for _, form in uses} == entries_of(code, "card.form.").keys()


def test_each_form_has_a_text_for_each_gender(code):
    ranks = [*entries_of(code, "card.rank.").values(), LANGUAGES[code]["card.unknown"]]
    endings = {""}.union(*ranks)
    assert all(rank["name"] for rank in ranks)
    for name, form in entries_of(code, "card.form.").items():
        assert form.keys() >= {rank["gender"] for rank in ranks}, name
        for placeholder, ending in PLACEHOLDER.findall(" ".join(form.values())):
            assert placeholder == "card", name
            assert ending in endings, name


def test_no_two_ranks_or_suits_share_a_letter(code):
    letters = {rank["letter"] for rank in entries_of(code, "card.rank.").values()}
    keys = {suit["key"] for suit in entries_of(code, "card.suit.").values()}
    assert (len(letters), len(keys)) == (13, 4)
    assert all(each.isalnum() and each == each.upper() for each in letters)
    assert all(len(key) == 1 and key.isupper() for key in keys)


def test_no_sentence_is_left_in_english(code):
    """One or two words may well be the same: "Scorpion II", "Pause"."""
    same = [
        key
        for key, entry in sentences_of(code).items()
        for text in set(texts_of(entry)) & set(texts_of(ENGLISH[key]))
        if len(re.findall(r"[A-Za-z]{2,}", PLACEHOLDER.sub("", text))) > 2
    ]
    assert bool(same) == (code == "en"), same
