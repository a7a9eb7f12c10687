from itertools import permutations
from random import Random

import pytest

from engine.statements import Code
from scorpion import ScorpionError, deal, hint, read_position, solve
from scorpion._game.rule_sets import RULE_SETS
from scorpion._game.rules import Column, Position, turned_and_lifted
from support.hints import check_hint
from support.positions import scattered, winnable_deal


def follow(position):
    """Take the first hint until there is none, checking every hint on the way."""
    seen, promised = {position}, ()
    while hints := hint(position.view()).hints:
        assert not promised or hints[0].line == promised, position
        for idea in hints:
            check_hint(position, idea)
        position, promised = position.play(hints[0].move), hints[0].line[1:]
        assert position not in seen, position
        seen.add(position)
    return position


@pytest.mark.parametrize("rules", RULE_SETS)
def test_following_hints_follows_their_lines_and_never_repeats_a_position(rules):
    random = Random(rules)
    starts = [winnable_deal(rules, random)[0], deal(1, rules)]
    ends = [follow(start) for start in starts + [scattered(rules, random) for _ in range(6)]]
    assert not any(end.stock for end in ends)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_with_nothing_hidden_hints_win_whatever_can_be_won(rules):
    random, wins = Random(rules), 0
    while wins < 8:
        table = scattered(rules, random)
        columns = [Column((), down + up) for down, up in table.columns]
        position = turned_and_lifted(table.rules, columns, ())
        if not table.stock:
            verdict = solve(position, positions=50_000).verdict
            assert hint(position.view()).hopeless == (verdict == "unwinnable"), position
            assert verdict != "winnable" or follow(position).is_won, position
            wins += verdict == "winnable"


@pytest.mark.parametrize("rules", ["scorpion", "wasp"])
def test_the_line_of_every_idea_is_what_the_hints_go_on_with(rules):
    position, checked = winnable_deal(rules, Random(2))[0], 0
    while hints := hint(position.view()).hints:
        for idea in hints[1:]:
            if idea.line[1:]:
                assert hint(position.play(idea.move).view()).hints[0].line == idea.line[1:]
                checked += 1
        position = position.play(*hints[0].line)
    assert checked


def test_every_kind_of_sentence_is_true():
    unmet = {code.key for code in Code if code.key.startswith("hint.")}
    random = Random(1)
    for rules in ["scorpion", "wasp", "scorpion2", "wasp-stay"] * 100:
        position = random.choice([winnable_deal(rules, random)[0], scattered(rules, random)])
        while unmet and (hints := hint(position.view()).hints):
            unmet.difference_update(*(check_hint(position, idea) for idea in hints))
            position = position.play(*hints[0].line)
        if not unmet:
            break
    assert not unmet


def worlds_won(position, move):
    """In how many of the ways that the hidden cards may lie a win is left after this move."""
    wins = 0
    for order in permutations(position.view().unseen_cards()):
        cards = iter(order)
        columns = [Column(tuple(next(cards) for _ in down), up) for down, up in position.columns]
        world = Position(position.rules, tuple(columns), tuple(cards))
        wins += solve(world.play(move)).verdict == "winnable"
    return wins


TWO_KINGS = (
    "/ _4H _9C 3H 2H AH 7D 6D 5D / AC / _3D _5C KS QS JS TS 9D QD JD TD KH QH JH TH 9H 8H 7H 6H 5H"
    " 8C 7C 6C / KC QC JC 8D 4D / KD 4C 3C 2C 2D AD / 9S 8S 7S 6S 5S 4S 3S 2S AS TC /"
)


@pytest.mark.parametrize(
    ("table", "worse", "said"),
    [
        (TWO_KINGS, "KH-1", "The space is better used for the K"),
        (
            "QS 9S 8S 7S 6S 5S / 3S 2S / / _KS TS / / / / AS JS 4S",
            "9S-4",
            "The other moves should wait.",
        ),
        ("6S 3S TS JS / / KS QS / 5S 8S / 4S AS / / / 2S 9S 7S", "deal", "before you deal."),
        # The network alone would deal in these two, which loses most worlds or all.
        ("2S 3S 7S 4S / QS / 8S / 5S AS TS 6S / / / / JS 9S KS", "deal", "before you deal."),
        ("5S 2S 3S / / QS KS JS / / AS 8S 4S TS / / / 9S 6S 7S", "deal", "before you deal."),
    ],
)
def test_a_choice_that_matters_is_made_well_and_named(table, worse, said):
    position = read_position(f"scorpion {table}")
    best = hint(position.view()).hints[0]
    assert worlds_won(position, best.move) > worlds_won(position, worse)
    assert said in f"{best.reason} {best.instead_of}"


@pytest.mark.parametrize(
    "table",
    [
        "/ _8S KH QH JH TH 9H / _8H KS QS JS TS 9S / _7S 6S 5S / _7H 6H 5H / _4S 3S 2S AS"
        " / _4H 3H 2H AH /",
        "/ 8S 7S 6S 5S KH QH JH TH 9H / 8H 7H 6H 5H KS QS JS TS 9S / _AS 3S 2S / _AH 3H 2H"
        " / 4S 4C 3C 2C AC / 4H KC QC JC TC 9C 8C 7C 6C 5C /",
    ],
)
def test_no_king_is_warned_against_when_it_does_as_well(table):
    position = read_position(f"scorpion {table}")
    best = hint(position.view()).hints[0]
    assert str(best.move).startswith("K")
    assert worlds_won(position, "KS-1") == worlds_won(position, best.move) > 0
    assert best.instead_of is None


def test_a_payoff_that_comes_without_the_move_is_not_claimed():
    reasons = {str(each.move): each.reason for each in hint(deal(5).view()).hints}
    assert (reasons["9H-1"], "empties" in reasons["JC-5"]) == ("This empties column 6.", False)


def test_a_hint_cannot_be_given_hidden_cards():
    with pytest.raises(ScorpionError, match="hidden cards"):
        hint(deal(5))


def test_the_same_view_gets_the_same_hints():
    swapped = str(deal(5)).replace("_AH", "_x").replace("_TS", "_AH").replace("_x", "_TS")
    first = hint(deal(5).view())
    hint(deal(6).view())
    assert len(first.hints) > 1
    assert hint(read_position(swapped).view()) == first


def test_with_nothing_else_to_do_it_says_deal():
    position = read_position("scorpion KS QS JS TS 9S 8S 7S 6S 5S 4S / / / / / / / 3S 2S AS")
    assert [str(idea.move) for idea in hint(position.view()).hints] == ["deal"]
