"""The worked examples in the kernels' comments: each position is what its comment says it is."""

import re

import pytest

from engine.source_hash import FOLDER
from scorpion import hint, read_position, review
from support.positions import Baseline, searched

RANKS = "KQJT98765432A"
EXAMPLES = {
    f"{path.stem}-{index}": example
    for path in sorted(FOLDER.rglob("*.py"))
    for index, example in enumerate(
        re.findall(r"(?m)^ +((?:scorpion|wasp)\S* .*/.*?)(?:   +(.*))?$", path.read_text())
    )
}


def position_of(text):
    def spelled_out(run):
        first, suit, last = run.groups()
        return " ".join(rank + suit for rank in RANKS[RANKS.index(first) : RANKS.index(last) + 1])

    return read_position(re.sub(r"(\w)(\w)\.\.(\w)\2", spelled_out, text))


@pytest.fixture(scope="module")
def shortest(tmp_path_factory):
    return Baseline(tmp_path_factory.mktemp("shortest"), "tests/support/shortest.c")


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_is_true_by_a_search_that_prunes_nothing(name, baseline, shortest):
    text, claim = EXAMPLES[name]
    position = position_of(text)
    match claim.split():
        case "is", "winnable" | "unwinnable" as verdict:
            assert baseline.verdicts([position]) == [verdict]
        case "is", "hopeless":
            assert baseline.verdicts([position]) == ["unwinnable"]
            assert hint(position.view()).hopeless
        case "is", "lost", "by", move:
            assert baseline.verdicts([position, position.play(move)]) == ["winnable", "unwinnable"]
        case "has", "par", moves:
            assert shortest.verdicts([position], 1_000_000) == [moves]
        case _:
            pytest.fail(f"No check for the claim {claim!r}")


def test_the_search_jumps_back_as_its_example_says():
    search = searched(position_of(EXAMPLES["backjump-0"][0]), 100)
    assert (search.uses.jumps, search.learned, search.depth, search.visited) == (2, 1, 5, 8)


def test_the_cause_is_the_one_that_its_example_gives():
    cause = review(position_of(EXAMPLES["cause-0"][0]), ["4C-1"], ["finding"]).finding.cause
    assert (cause.kind, list(map(str, cause.cards))) == ("buried", ["9C", "TC"])
