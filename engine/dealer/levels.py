"""A fair deal's level: how often the plain players win it, and how far ahead its traps lie.

A *trap* is a move with which a plain player loses. It is *far* if it takes FAR moves or more until
the table shows the loss, or until the better move has turned a card over.
"""

from typing import Final

from ..jit import kernel
from .trial_games import PLAIN_PLAYERS

LEVELS: Final = ("easy", "medium", "hard")
EASY, MEDIUM, HARD = range(len(LEVELS))
ANY_LEVEL = len(LEVELS)
PLAIN_GAMES = 6 * PLAIN_PLAYERS
FAR = 3
_EASY_WINS, _EASY_WINS_WITH_A_FAR_TRAP, HARD_WINS = 24, 27, 6


@kernel
def level_of(wins: int, has_far_trap: bool) -> int:
    if wins >= (_EASY_WINS_WITH_A_FAR_TRAP if has_far_trap else _EASY_WINS):
        return EASY
    return HARD if wins <= HARD_WINS and has_far_trap else MEDIUM


@kernel
def may_be(level: int, wins: int) -> bool:
    """Whether a deal is worth testing for this level, before its traps are known."""
    if level == EASY:
        return wins >= _EASY_WINS
    # A deal with few wins nearly always has a far trap, so it is tested only for Hard.
    return level == level_of(wins, True)
