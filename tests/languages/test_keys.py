"""The code asks for each English sentence, and for no other."""

import re
from functools import cache

from engine.statements import Code
from scorpion._game.rule_sets import VARIANTS
from support.languages import ENGLISH
from support.sites import SOURCES

HOLE = re.compile(r"\$\{[^}]*\}")
COMMENT = re.compile(r"/\*.*?\*/|^ *//.*?$", re.S | re.M)
GROUPS = {key.split(".")[0] for key in ENGLISH}
# Their names come from the deck.
CARDS = ("card.rank.", "card.suit.")


def read(folder, pattern):
    return "\n".join(path.read_text("utf-8") for path in sorted(folder.rglob(pattern)))


SCRIPTS = COMMENT.sub("", read(SOURCES, "*.js"))
SOURCE = SCRIPTS + read(SOURCES, "*.html") + read(SOURCES.parent / "src/scorpion/_text", "*.py")
STATEMENTS = {code.key for code in Code}
STRINGS = set(re.findall(r"""["']([\w.]+)["']""", SOURCE)) | STATEMENTS
FIELDS = set(re.findall(r"\b(\w+): ", SCRIPTS)) | {"true", "false", *VARIANTS}
TEMPLATES = {
    re.compile(r"([\w.]+)".join(map(re.escape, HOLE.split(template))))
    for template in re.findall(rf"`((?:[\w.]|{HOLE.pattern})+)`", SCRIPTS)
    if re.search("[a-z]", HOLE.sub("", template))
}


@cache
def is_written(text):
    """As a string, or as a template whose holes the code can fill."""
    matches = filter(None, (template.fullmatch(text) for template in TEMPLATES))
    return text in STRINGS or any(
        all(part in FIELDS or is_written(part) for part in match.groups()) for match in matches
    )


def test_no_sentence_is_unused():
    assert [key for key in ENGLISH if not key.startswith(CARDS) and not is_written(key)] == []
    assert not is_written("layout.never_said")


def test_no_sentence_is_missing():
    asked = {text for text in STRINGS if re.fullmatch(r"\w+(\.\w+)+", text)}
    asked = {key for key in asked if key.split(".")[0] in GROUPS}
    asked = {key for key in asked if not key.endswith((".js", ".json", ".html", ".css"))}
    asked |= {*re.findall(r'\bsentence\(\s*"([^"]+)"', SOURCE), *STATEMENTS}
    asked |= {f"layout.{key}" for key in re.findall(r'\bfault\(\s*"(\w+)"', SOURCE)}
    asked |= {f"layout.note.{key}" for key in re.findall(r'\bremark\(\s*"(\w+)"', SOURCE)}
    # The stem of a sentence about a move has one key for each kind of move.
    missing = [
        key
        for key in sorted(asked - ENGLISH.keys())
        if not {f"{key}_{kind}" for kind in ("build", "space")} <= ENGLISH.keys()
    ]
    assert missing == []
