"""The page's reader gives the answers of Python's, word for word."""

import json
import random

import pytest

from reading.forms import damaged, random_form, reordered_form
from reading.vectors import VECTORS, answer, check

READ_ALL = """async (json) => {
    const { readLayout } = await import("./reading/layouts.js");
    const { writePosition } = await import("./game/notation.js");
    return JSON.stringify(JSON.parse(json).map(([text, rules]) => {
        try {
            const { position, notes } = readLayout(text, rules ?? "");
            return { position: writePosition(position), notes };
        } catch (error) {
            return { error: error.message };
        }
    }));
}"""


@pytest.fixture(scope="module")
def read_all(browser, base_url):
    page = browser.new_page()
    page.goto(f"{base_url}blank.html")
    yield lambda cases: json.loads(page.evaluate(READ_ALL, json.dumps(cases)))
    page.close()


def test_the_shared_vectors(read_all):
    cases = [(vector["text"], vector.get("rules")) for vector in VECTORS.values()]
    for vector, given in zip(VECTORS.values(), read_all(cases), strict=True):
        check(vector, given)


def test_deal_numbers_are_read_as_pysolfc_shows_them(page):
    page.goto("blank.html")
    read = 'async (texts) => texts.map((await import("./game/notation.js")).readDealNumber)'
    assert page.evaluate(read, ["#00000000000000123456", "#ms24", " MS24 "]) == [
        "123456",
        "24",
        "24",
    ]


def test_both_readers_agree_on_whole_and_damaged_texts(read_all):
    chance = random.Random(1)
    whole = [random_form(chance)[:2] for _ in range(300)]
    whole += [reordered_form(chance)[:2] for _ in range(100)]
    whole += [(vector["text"], vector.get("rules")) for vector in VECTORS.values()]
    cases = whole + [(damaged(chance, text), rules) for text, rules in whole * 4]
    answers = [answer(*case) for case in cases]
    assert 500 < sum("error" in each for each in answers) < len(cases) - 500
    for case, expected, given in zip(cases, answers, read_all(cases), strict=True):
        assert given == expected, case
