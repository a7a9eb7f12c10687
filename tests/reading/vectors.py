"""The shared test vectors, and the check that either reader's answer must pass."""

import re
import tomllib
from pathlib import Path

from scorpion import NotationError
from scorpion._game.rule_sets import RULE_SETS
from scorpion._text.reading import read_layout
from scorpion._text.sentences import sentence

VECTORS = tomllib.loads(Path(__file__).with_name("vectors.toml").read_text("utf-8"))
POSITIONS = VECTORS.pop("positions")
for each in VECTORS.values():
    if "above" in each:
        each["text"] = f"{each['above']}\n{VECTORS[each['cards']]['text']}"


def answer(text, rules=None):
    try:
        layout = read_layout(text.splitlines(), RULE_SETS.get(rules))
        return {"position": str(layout), "notes": layout.notes}
    except NotationError as error:
        return {"error": str(error)}


def check(vector, given):
    if "error" in vector:
        assert given.get("error", "").startswith(vector["error"])
        return
    rules, _, cards = POSITIONS.get(vector["position"], vector["position"]).partition(" ")
    assert given.get("position") == f"{vector.get('game', rules)} {cards}", given
    blanks = dict.fromkeys(["columns", "example", "game", "chosen"], "BLANK")
    for note, key in zip(given["notes"], vector.get("notes", []), strict=True):
        template = re.escape(sentence(f"layout.note.{key}", **blanks))
        assert re.fullmatch(template.replace("BLANK", ".+"), note)
