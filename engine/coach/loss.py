"""What is known about a losing move while its cause is worked out."""

from ..board.bits import CardSet
from ..board.board import Board
from ..board.move import Move
from ..structs import Struct
from .missed_win import MissedWin
from .reachability import Reachability


class Loss(Struct):
    is_proven: bool  # The verdicts show exactly where the game was lost.
    before: Board
    played: Move  # the losing move, or NO_MOVE if the game was lost from the start
    after: Board
    reachability: Reachability  # from `after`
    missed: MissedWin  # from `before`
    suspects: CardSet  # the cards that have a part in the cause
