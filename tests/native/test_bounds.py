"""Every kind of question, on long and odd games. An index out of bounds raises an IndexError."""

from random import Random

import numpy as np
import pytest

from engine import entries
from engine.arena import MOST_DEALS, POSITIONS
from engine.board.bits import COLUMNS
from engine.coach.game import MOST_PLAYED
from engine.coach.grading import GRADES
from engine.coach.review import PARTS
from engine.jit import entry, kernel
from engine.native import arena_for
from engine.player.features import FEATURE_COUNT
from engine.solver.records import BLOCKS, DEEPEST, LOST, VERDICT_NAMES, WON
from engine.structs import append
from scorpion import deal, read_position, solve
from scorpion._game.cards import DECK
from scorpion._game.moves import read_move
from scorpion._game.rule_sets import RULE_SETS
from support.causes import lost_game
from support.close_calls import TINY_LIMITS
from support.positions import random_game, rows, scattered, winnable_deal

ASKED_HERE = {
    "begin",
    "solve",
    "grade",
    "find_deal",
    "outlook",
    "hint",
    "judge_move",
    "review",
    "survey",
}
LONG_WINS = [("scorpion", 16001), ("scorpion2", 51059291), ("wasp", 51065361)]


@kernel
def touch(arena, what, index):
    if what == 0:
        arena.search.stack[index].board.under[0] = 0
    elif what == 1:
        arena.search.stack[1].board.under[index] = 0
    elif what == 2:
        arena.search.ruled_out[0, index] = 0
    elif what == 3:
        return int(arena.player.network.weights.first[index, 8:][0])
    else:
        cards = arena.answer.review.cause.cards
        cards.length = index
        append(cards, 0)
    return 0


@entry
def touch_in_a_kernel(arena, what, index):
    return touch(arena, what, index)


@pytest.mark.parametrize(
    ("what", "size"), list(enumerate([DEEPEST, 56, BLOCKS, FEATURE_COUNT + 1, 5]))
)
def test_the_check_fires_one_past_the_end_of_an_array_in_a_struct(what, size):
    arena = arena_for(deal(1))
    touch_in_a_kernel(arena, what, size - 1)
    with pytest.raises(IndexError):
        touch_in_a_kernel(arena, what, size)


def test_every_entry_is_asked_here():
    own = {
        name
        for name, value in vars(entries).items()
        if getattr(value, "__module__", "") == entries.__name__
    }
    assert {name for name in own if name[0] != "_"} == ASKED_HERE


def finish(question, arena, work=10**5):
    while not getattr(entries, question)(arena, work):
        pass
    return arena["answer"]


def reviewed(start, moves, budget=100_000):
    review = finish("review", arena_for(start, budget, moves, PARTS))["review"]
    assert review["chances"]["length"] == len(moves) + 1
    return review


def begin_each_part(start, moves, budget):
    """The slow parts of a review repeat the same steps, so each is dropped after some work."""
    for part in PARTS[1:]:
        entries.review(arena_for(start, budget, moves, [part]), 20_000)


def ask_everything(position, random, budget=5_000):
    verdict = finish("solve", arena_for(position, budget))["solution"]["verdict"]
    assert VERDICT_NAMES[verdict] == solve(position, positions=budget).verdict, position
    finish("grade", arena_for(position, budget))
    finish("outlook", arena_for(position.view()))
    finish("hint", arena_for(position.view()))
    moves = random_game(position, random, 4)[1]
    if moves:
        finish("judge_move", arena_for(position.view(), 0, moves[:1]))
    begin_each_part(position, moves, budget)


def one_long_column(rules, random, length, face_down):
    """The cards in any order, with the rest of them on few columns or in the stock."""
    cards = random.sample([str(card) for card in DECK], 52)
    piles = [["_" * (row < face_down) + card for row, card in enumerate(cards[:length])]]
    piles += [[] for _ in range(COLUMNS - 1)]
    rest = cards[length:]
    stock = [rest.pop() for _ in range(3)] if len(rest) >= 3 and random.random() < 0.7 else []
    used = random.choice([1, 3, COLUMNS - 1])
    for card in rest:
        piles[1 + random.randrange(used)].append(card)
    random.shuffle(piles)
    return read_position(f"{rules} " + " / ".join(map(" ".join, [*piles, stock])))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_odd_tables(rules):
    random = Random(rules)
    for length, face_down in (40, 0), (40, 39), (random.choice([49, 52]), random.choice([0, 3])):
        ask_everything(one_long_column(rules, random, length, face_down), random)
    ask_everything(scattered(rules, random), random)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_last_moves_of_a_win(rules):
    random = Random(rules)
    start, win = winnable_deal(rules, random)
    for left in 3, 1, 0:
        ask_everything(start.play(*win[: len(win) - left]), random)
    assert reviewed(start.play(*win[:-4]), win[-4:])["verdicts"]["last_won"] == 4


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_lost_game_with_the_usual_budget_and_with_tiny_ones(rules):
    (start, *_), moves = lost_game(rules, Random(rules))
    for budget in POSITIONS["review"], 0, 1, 30:
        finish("solve", arena_for(start, budget))
        begin_each_part(start, moves, budget)


@pytest.mark.parametrize("rules", ["scorpion", "wasp"])
def test_a_whole_review_of_a_lost_game(rules):
    (start, *_), moves = lost_game(rules, Random(rules))
    review = reviewed(start, moves, POSITIONS["review"])
    assert review["ready"].all()
    assert review["verdicts"]["last_won"] + 1 == review["verdicts"]["first_lost"] <= len(moves)


def test_a_loss_for_every_sentence():
    for text, move in rows("losses.tsv"):
        moves = [] if move == "none" else [read_move(move)]
        review = finish("review", arena_for(read_position(text), 10**6, moves, ["cause"]))["review"]
        assert review["verdicts"]["first_lost"] == len(moves)


def test_a_mistake_for_every_sentence():
    for text, move in rows("mistakes.tsv"):
        arena = arena_for(read_position(text).view(), 0, [read_move(move)])
        assert GRADES[finish("judge_move", arena)["choice"]["grade"]]


@pytest.mark.parametrize(
    ("text", "last_moves", "is_lost"),
    [
        ("wasp KS QS JS TS / 9S 8S 7S 6S 5S 4S 3S / 2S / AS / / / /", [], False),
        ("scorpion KS QS JS TS / _AS _2S 9S 8S 7S 6S 5S 4S 3S / / / / / /", [], False),
        ("scorpion KS QS JS 9S 8S 7S 6S 5S / 4S 3S 2S AS TS / / / / / /", ["KS-7", "4S-7"], True),
    ],
)
def test_the_longest_game_that_a_review_accepts(text, last_moves, is_lost):
    there_and_back = [read_move("KS-7"), read_move("KS-1")]
    moves = there_and_back * ((MOST_PLAYED - len(last_moves)) // 2) + [*map(read_move, last_moves)]
    review = reviewed(read_position(text), moves)
    assert review["verdicts"]["last_won"] == MOST_PLAYED - is_lost
    assert review["par"]["proven"]


@pytest.mark.parametrize("limits", [{}, TINY_LIMITS], ids=["usual", "tiny"])
def test_long_searches_that_fill_their_tables(limits):
    verdicts = set()
    for rules, number in [*rows("hard-deals.tsv"), *LONG_WINS]:
        arena = arena_for(deal(int(number), rules), 30_000 if limits else 100_000)
        for name, value in limits.items():
            arena["search"]["limits"][name] = value
        verdicts.add(finish("solve", arena)["solution"]["verdict"])
    assert {WON, LOST} <= verdicts


@pytest.mark.parametrize("rules", ["scorpion", "scorpion2-stuck", "wasp-stay", "wasp2-stuck-stay"])
@pytest.mark.parametrize("level", [0, 2])
def test_a_search_for_a_fair_deal(rules, level):
    arena = arena_for(deal(1, rules), POSITIONS["find_deal"])
    arena["question"]["deals"] = ((0, 0, 0), 0, 0, level)
    assert finish("find_deal", arena)["grade"].item() == (True, level)


@pytest.mark.parametrize("words", [(31_000, 0, 0), (2**32 - 9, 2**32 - 1, 0)])
def test_the_longest_survey(words):
    arena = arena_for(deal(1), 100)
    arena["question"]["deals"] = (words, MOST_DEALS, MOST_DEALS, 0)
    verdicts = finish("survey", arena)["survey"]["verdicts"]
    assert verdicts["length"] == MOST_DEALS
    assert np.isin([WON, LOST], verdicts["items"]).all()
