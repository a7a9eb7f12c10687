"""puzzles.json, held against the solver by none of the code that mined it."""

import gzip
import json
import random
from collections import Counter, defaultdict
from itertools import islice

import pytest

from scorpion._engine.api import solve
from scorpion._game.notation import read_position
from scorpion._game.rules import Column, Position
from support.processes import ROOT
from support.sites import SOURCES

FILE = (SOURCES / "screens/puzzles/puzzles.json").read_bytes()
PUZZLES = json.loads(FILE)
SAMPLE = random.Random(13).sample(PUZZLES, 40)
THEMES = {"chains", "hidden", "king", "space", "riders", "home", "crossed", "aces", "deal"}


def verdict(position):
    return solve(position)[0].verdict


def with_unseen_cards_shuffled(position, chance):
    unseen = [*(card for column in position.columns for card in column.down), *position.stock]
    cards = iter(chance.sample(unseen, len(unseen)))
    columns = tuple(Column(tuple(islice(cards, len(down))), up) for down, up in position.columns)
    return Position(position.rules, columns, tuple(cards))


def test_there_are_1500_of_every_theme_level_and_game_in_a_small_file():
    assert len({puzzle["position"] for puzzle in PUZZLES}) == len(PUZZLES) >= 1500
    assert {puzzle["theme"] for puzzle in PUZZLES} == THEMES
    shelves = Counter((puzzle["position"].split()[0], puzzle["level"]) for puzzle in PUZZLES)
    assert set(shelves) == {
        (g, n) for g in ("scorpion", "wasp") for n in ("easy", "medium", "hard")
    }
    assert min(shelves.values()) >= 25
    assert len(gzip.compress(FILE)) <= 175_000


def puzzle_id(position):
    """The FNV-1a hash, under which the page stores that a puzzle is solved."""
    number = 0x811C9DC5
    for byte in position.encode():
        number = (number ^ byte) * 0x01000193 % 2**32
    return f"{number:08x}"


def test_every_released_puzzle_is_still_there_and_no_two_share_an_id():
    ids = {puzzle_id(puzzle["position"]) for puzzle in PUZZLES}
    assert len(ids) == len(PUZZLES)
    assert set((ROOT / "tests/data/released-puzzles.txt").read_text().split()) <= ids


def test_each_shelf_begins_with_its_shortest_columns():
    shelves = defaultdict(list)
    for puzzle in PUZZLES:
        columns = read_position(puzzle["position"]).columns
        shelves[puzzle["theme"], puzzle["level"]].append(max(len(up) for _, up in columns))
    assert all(lengths == sorted(lengths) for lengths in shelves.values())


def test_in_each_most_moves_lose_and_the_tempting_one_is_among_them():
    for puzzle in PUZZLES:
        legal = set(map(str, read_position(puzzle["position"]).legal_moves()))
        answers = set(puzzle["answers"])
        assert answers < legal, puzzle
        assert 0 < 2 * len(answers) < len(legal), puzzle
        assert puzzle["tempting"] in legal - answers, puzzle


@pytest.mark.parametrize("puzzle", SAMPLE)
def test_every_answer_wins_and_every_other_move_is_proven_to_lose(puzzle):
    position = read_position(puzzle["position"])
    for move in position.legal_moves():
        expected = "winnable" if str(move) in puzzle["answers"] else "unwinnable"
        assert verdict(position.play(move)) == expected, move


def test_the_first_answer_wins_however_the_unseen_cards_lie_and_the_tempting_move_does_not():
    chance, won = random.Random(13), Counter()
    for puzzle in SAMPLE:
        for _ in range(25):
            layout = with_unseen_cards_shuffled(read_position(puzzle["position"]), chance)
            if solve(layout, 5000)[0].verdict == "winnable":
                won["any"] += 1
                for name, move in ("key", puzzle["answers"][0]), ("trap", puzzle["tempting"]):
                    won[name] += solve(layout.play(move), 5000)[0].verdict == "winnable"
    assert won["any"] > 200
    # The miner drew 100 layouts where there were too many to try, so a rare one can slip by.
    assert won["key"] >= 0.98 * won["any"]
    assert won["trap"] <= 0.4 * won["any"]
