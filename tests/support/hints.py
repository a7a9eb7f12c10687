"""Checks what a hint says against the plain rules."""

import re
from itertools import accumulate, pairwise

from scorpion._game.cards import DECK, KING, pretty
from scorpion._game.moves import DEAL, Move

COUNTED = re.compile(r"(?:In (\d+) moves this|This) (.*)\.")
LETS = re.compile(r"This lets the (\S+) go on the (\S+)\.")
FIRST = {"Play this first.": "first", "You could also start with this.": "also"}
BEFORE_DEAL = re.compile(r"(?:Make this move|This is the first of (\d+) moves to make) before you")
DEALING = {
    "Nothing else can move.": "only_move",
    "The other moves should wait.": "deal_now",
    "This brings the last three cards into play.": "deals",
}


def _kings_of_runs(position):
    piles = [down + up for down, up in position.columns]
    gone = set(DECK) - {card for pile in piles for card in pile} - set(position.stock)
    whole = [up[0] for down, up in position.columns if not down and len(up) == 13 and _is_run(up)]
    return {card for card in [*gone, *whole] if card.rank == KING}


def _is_run(cards):
    return all(upper.rank != KING and upper.home == lower for lower, upper in pairwise(cards))


def gains(before, move, after):
    """The words for each thing that this move gains, by kind of sentence."""
    if move == DEAL:
        return {"deals": "deals"}
    found = {"wins the game": "wins"} if after.is_won else {}
    if after.runs > before.runs:
        for king in _kings_of_runs(after) - _kings_of_runs(before):
            found[f"finishes the run from the {pretty(king)} down"] = "finishes_run"
    for number, (old, new) in enumerate(zip(before.columns, after.columns, strict=True), 1):
        if len(new.down) < len(old.down):
            found[f"turns over a card in column {number}"] = "turns_card"
        if old.up and not new.up:
            found[f"empties column {number}"] = "empties"
    return found


def check_hint(position, hint):
    """Gives the keys of its sentences."""
    assert hint.line[0] == hint.move
    assert len(hint.reason) <= 55
    positions = pairwise(accumulate(hint.line, lambda at, move: at.play(move), initial=position))
    *on_the_way, gained = (
        gains(before, move, after)
        for move, (before, after) in zip(hint.line, positions, strict=True)
    )
    assert not any(on_the_way), (position, hint)
    if hint.move == DEAL:
        return {f"hint.{check_deal(position, hint.reason)}"}
    return {f"hint.{check_payoff(position, hint.reason, hint.line, gained)}"}


def check_deal(position, reason):
    is_forced = len(position.legal_moves()) == 1
    assert (DEALING[reason] == "only_move") == is_forced, position
    return DEALING[reason]


def spaces(position):
    return sum(not column.up for column in position.columns)


def can_build(position, card):
    return any(
        each.card == card and position.columns[each.to].up for each in position.legal_moves()
    )


def comes_without_the_move(position, line, payoff):
    """Whether the rest of the line, as far as it is legal, or its last move alone brings this."""
    ends = [position.play(*line[:index]).columns[move.to].up for index, move in enumerate(line)]
    builds = [bool(end) for end in ends]
    for first in {1, max(1, len(line) - 1)}:
        now = position
        for move, is_build in zip(line[first:], builds[first:], strict=True):
            tries = [Move(move.card, to) for to in (move.to, *range(7))]
            legal = now.legal_moves()
            same = (m for m in tries if m in legal and bool(now.columns[m.to].up) == is_build)
            if found := next(same, None):
                before, now = now, now.play(found)
                if payoff in gains(before, found, now):
                    return True
    return False


def check_payoff(position, sentence, line, gained):
    if sentence.startswith("You can play this, but"):
        assert (gained, len(line)) == ({}, 1)
        return "no_gain"
    if waiting := BEFORE_DEAL.match(sentence):
        assert line[int(waiting[1] or 1) :] == (DEAL,)
        return "before_deal"
    if lets := LETS.fullmatch(sentence):
        card = next(move.card for move in line[1:] if pretty(move.card) == lets[1])
        assert pretty(card.home) == lets[2]
        assert (can_build(position, card), can_build(position.play(line[0]), card)) == (False, True)
        return "lets"
    if sentence in FIRST:
        return FIRST[sentence]
    moves, payoff = COUNTED.fullmatch(sentence).groups()
    assert gained[payoff] != "empties" or spaces(position.play(*line)) > spaces(position), position
    assert not comes_without_the_move(position, line, payoff), position
    assert int(moves or 1) == len(line)
    return gained[payoff]
