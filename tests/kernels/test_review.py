from collections import deque
from random import Random

import pytest

from scorpion import (
    IllegalMoveError,
    ScorpionError,
    deal,
    hint,
    read_position,
    review,
    solve,
)
from scorpion._analysis.survey import follow_hints
from scorpion._engine import api
from scorpion._game.rule_sets import RULE_SETS
from support.positions import brink, mid_game, random_game, scattered


def shortest_win(start):
    """By plain breadth-first search. None if there is too much to search."""
    seen, queue = {start}, deque([(start, 1)])
    while queue and len(seen) < 3000:
        position, distance = queue.popleft()
        for after in map(position.play, position.legal_moves()):
            if after.is_won:
                return distance
            # Once the stock is dealt, the order of the columns makes no difference.
            if (key := after if after.stock else frozenset(after.columns)) not in seen:
                seen.add(key)
                queue.append((after, distance + 1))
    return None


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_losing_move_is_where_an_unpruned_search_finds_it(rules, baseline):
    random, losses = Random(rules), 0
    while losses < 3:
        positions, moves = random_game(mid_game(rules, random), random, 20)
        expected = baseline.verdicts(positions, 10_000)
        if "unknown" not in expected:
            found = review(positions[0], moves, [])
            is_thrown_away = expected[0] != expected[-1]
            assert list(found.verdicts) == expected
            assert found.losing_move == (expected.count("winnable") - 1 if is_thrown_away else None)
            losses += is_thrown_away


@pytest.mark.parametrize("rules", ["scorpion", "wasp"])
def test_a_proven_par_is_the_shortest_win(rules):
    random, compared = Random(rules), 0
    for position in (scattered(rules, random) for _ in range(20)):
        line = solve(position).moves
        position = position.play(*line[: -3 if rules == "wasp" else -8])
        if line and (shortest := shortest_win(position)):
            par = review(position, [], ["par"]).par
            assert position.play(*par.moves).is_won
            assert (len(par.moves), par.proven) == (shortest, True)
            compared += 1
    assert compared > 2


def test_losing_with_every_card_known_is_a_mistake():
    random = Random(1)
    before, after = next(
        pair
        for pair in iter(lambda: brink("scorpion", random), None)
        if not pair[0].view().unseen_cards()
    )
    move = next(move for move in before.legal_moves() if before.play(move) == after)
    found = review(before, [move])
    assert (found.losing_move, found.finding.kind, found.chances) == (0, "mistake", (1, 0))
    assert solve(before.play(found.finding.better_move)).verdict == "winnable"


def test_a_mistake_is_told_from_bad_luck_with_cards_hidden():
    random, kinds = Random(3), set()
    while kinds != {"mistake", "bad_luck"}:
        start = deal(random.randrange(1, 10**6))
        positions, moves = random_game(start, random, 25)
        found = review(start, moves, ["finding"])
        if found.losing_move is not None:
            before = positions[found.losing_move]
            assert solve(before.play(found.finding.winning_move)).verdict == "winnable"
            assert (found.finding.better_move in before.legal_moves()) == (
                found.finding.kind == "mistake"
            )
            assert found.finding.better_move != moves[found.losing_move]
            kinds.add(found.finding.kind)


def test_following_the_hints_is_never_a_mistake():
    start = next(
        position
        for position in map(deal, range(1, 1000))
        if solve(position).moves and not follow_hints(position).is_won
    )
    position, moves = start, []
    while hints := hint(position.view()).hints:
        moves.append(hints[0].move)
        position = position.play(moves[-1])
    assert review(start, moves, ["finding"]).finding.kind == "bad_luck"


def test_the_other_findings():
    line = solve(deal(5)).moves
    assert review(deal(5), line, ["finding"]).finding.kind == "won"
    assert review(deal(5), line[:9], ["finding"]).finding.kind == "still_winnable"
    lost = review(deal(4), [])
    assert (lost.finding.kind, lost.losing_move, lost.par) == ("never_winnable", None, None)
    assert lost.finding.knot.sentence.startswith("The 9♠ lies on the face-down 10♠")


def test_a_search_that_gives_up_blames_no_move():
    found = api.review([deal(992, "wasp")], [], ["finding"], budget=100)
    assert (found.verdicts, found.losing_move, found.finding.kind) == (
        ("unknown",),
        None,
        "undecided",
    )


def test_the_chances_do_not_depend_on_the_hidden_cards():
    knotted = read_position(str(deal(4)))
    untied = read_position(
        str(knotted)
        .replace("_TS", "_x")
        .replace("_" + str(knotted.stock[0]), "_TS")
        .replace("_x", "_" + str(knotted.stock[0]))
    )
    assert knotted != untied
    assert review(knotted, [], ["chances"]).chances == review(untied, [], ["chances"]).chances


def test_bad_input_is_named():
    with pytest.raises(IllegalMoveError, match="Move 2: deal is not legal"):
        review(deal(1), ["deal", "deal"])
    with pytest.raises(ScorpionError, match="'chart' is not a part"):
        review(deal(1), [], ["chart"])
