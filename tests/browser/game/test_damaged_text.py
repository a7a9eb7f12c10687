"""Damaged links, saves and exports are read whole or refused in words. Nothing else may happen."""

import json
from pathlib import Path
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorpion import deal

FIXTURES = Path(__file__).parents[1] / "app/formats"
SAVE = (FIXTURES / "save-1.json").read_text("utf-8")
EXPORT = (FIXTURES / "export-1.json").read_text("utf-8")
LINKS = [
    "rules=wasp-stuck&deal=99999999999999999999",
    "rules=scorpion2&daily=2028-02-29",
    urlencode({"position": str(deal(1))}),
    urlencode({"position": str(deal(1).view())}),
]
ODD_VALUES = st.sampled_from(
    [None, True, -1, 0.5, 2, 1e300, "", "__", "deal", "<b>", "__proto__", [], [None], {}, [[]]]
)

# Each reads its text, then reads what it would write for the result.
READERS = {
    "link": "(text) => { const link = readLink(text); return link && writeLink(link) }",
    "save": """(text) => {
        const save = readSave(JSON.parse(text));
        replay(save);
        return JSON.stringify(writeSave(save));
    }""",
    "export": """(text) => {
        const { settings, lists } = readBackup(text);
        return JSON.stringify({
            format: "scorpion-solitaire", version: 1, settings, assisted: lists.assisted,
            games: lists.games.map(writeSave),
            results: lists.results.map(writeResult),
        });
    }""",
}


def read(js, kind, text):
    """("read", its clean form) or ("refused", why). Any other error fails the test."""
    return js(
        f"""(text) => {{
            try {{ return ["read", ({READERS[kind]})(text)] }}
            catch (error) {{
                if (error instanceof GameError) return ["refused", error.message];
                throw error;
            }}
        }}""",
        text,
    )


def check(js, kind, text):
    outcome, answer = read(js, kind, text)
    if outcome == "refused":
        assert answer.endswith(".")
        assert len(answer) < 200
    elif answer:
        assert read(js, kind, answer) == ["read", answer]


@st.composite
def spliced(draw, text):
    start = draw(st.integers(0, len(text)))
    end = start + draw(st.sampled_from([0, 1, 3, 20, len(text)]))
    patch = draw(st.text(max_size=3) | st.text('_/+=&%-", 0129AKSH', max_size=4))
    return text[:start] + patch + text[end:]


@st.composite
def with_a_damaged_field(draw, value):
    """Valid JSON, with one value somewhere inside it damaged or replaced."""
    if isinstance(value, dict | list) and value and draw(st.integers(0, 9)):
        key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        copy = value.copy()
        copy[key] = draw(with_a_damaged_field(value[key]))
        return copy
    return draw(spliced(value) | ODD_VALUES if isinstance(value, str) else ODD_VALUES)


@settings(max_examples=200)
@given(st.sampled_from(LINKS).flatmap(spliced))
def test_damaged_links(js, text):
    check(js, "link", text)


@settings(max_examples=200)
@given(with_a_damaged_field(json.loads(SAVE)))
def test_damaged_saves(js, value):
    check(js, "save", json.dumps(value))


@settings(max_examples=200)
@given(spliced(EXPORT) | with_a_damaged_field(json.loads(EXPORT)).map(json.dumps))
def test_damaged_exports(js, text):
    check(js, "export", text)


@pytest.mark.parametrize(
    ("kind", "text"), [("save", SAVE), ("export", EXPORT), *(("link", link) for link in LINKS)]
)
def test_the_undamaged_texts_are_read(js, kind, text):
    assert read(js, kind, text)[0] == "read"


@pytest.mark.parametrize(
    ("link", "named"),
    [
        ("deal=%23ms32000", "numbers with ms stop at 31999"),
        ("deal=0", "“0” is not a deal number"),
        ("deal=100000000000000000000", "not a deal number"),
        ("deal=1e3", "“1e3”"),
        ("rules=spider&deal=1", "“spider” is not a rule set"),
        ("daily=2026-02-30", "“2026-02-30” is not a date"),
        ("rules=wasp-stay&daily=2026-02-03", "no house rules"),
        ("position=scorpion+/+/+/+/+/+/+/", "already won"),
    ],
)
def test_a_bad_link_is_named(js, link, named):
    outcome, why = read(js, "link", link)
    assert outcome == "refused"
    assert named in why
