"""The deals that ship with the page, and players that the test of fairness does not use."""

import itertools
import json

from scorpion import Position, hint
from scorpion._engine import api
from scorpion._engine.decoding import read_advice
from scorpion._engine.encoding import put
from support.positions import winnable_deal
from support.processes import ROOT

LUCKY = 57  # This deal of Scorpion can be won, but not by following the hints.


def shipped_deals():
    table = json.loads((ROOT / "web/game/fair-deals.json").read_bytes())
    return {
        rules: {level: list(itertools.accumulate(gaps)) for level, gaps in levels.items()}
        for rules, levels in table.items()
    }


def first_line(position):
    """The first hint's line, without the wait for the other hints. Empty if the game is over."""
    machine = put(position.view())
    found = machine.arena.answer.advice
    for calls in itertools.count():
        # One step at a time, so as not to begin the next hint; but faster through a long search.
        if machine.call("hint", 1 + calls // 100) or found.hints.length:
            break
    advice = read_advice(found)
    return () if advice.hopeless or not advice.hints else advice.hints[0].line


def play_by_hints(position, luck=None):
    """The moves of a game by the first hint.

    Given a random generator, the player slips: one time in five it picks among the first three.
    """
    line, ahead = [], ()
    while ahead := ahead or first_line(position):
        move, ahead = ahead[0], ahead[1:]
        if luck and luck.random() < 0.2:
            idea = luck.choice(hint(position.view()).hints[:3])
            move, ahead = idea.move, idea.line[1:]
        line.append(move)
        position = position.play(move)
    return line


def play_plainly(position, luck):
    """The moves of a game by thumb: turn a card over, empty a column, build, use a space, deal."""
    line = []
    while not position.is_won and len(line) < 150:
        if (move := plain_move(position, luck)) is None:
            break
        line.append(move)
        position = position.play(move)
    return line


def reviewed_plain_game(rules, random, parts):
    """A plain player's game of a winnable deal: its positions, its moves and its review."""
    start, _ = winnable_deal(rules, random)
    moves = play_plainly(start, random)
    positions = list(itertools.accumulate(moves, Position.play, initial=start))
    return positions, moves, api.review(positions, moves, parts)


def plain_move(position, luck, whim=0.9):
    """None if no move gets anywhere. A whim above 1 lets chance overrule the rules of thumb."""
    likings = {move: _liking(position, move) for move in position.legal_moves()}
    moves = [move for move, liking in likings.items() if liking is not None]
    return max(moves, key=lambda move: likings[move] + whim * luck.random(), default=None)


def _liking(position, move):
    if move.card is None:
        return 0
    down, up = next(column for column in position.columns if move.card in column[1])
    row, to_space = up.index(move.card), not position.columns[move.to][1]
    is_home = row > 0 and up[row - 1] == move.card + 1 and move.card % 13 < 12
    if to_space and (is_home or not (row or down)):
        return None
    return (1 if row else 3 if down else 2) + 3 * (not to_space)
