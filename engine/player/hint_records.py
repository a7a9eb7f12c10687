"""The memory of hints.py: the advice that it gives, and its work in progress."""

from typing import Annotated

from ..board.board import Board
from ..board.move import Move
from ..board.table import WrittenMove
from ..statements import Statement
from ..structs import Array, List, Struct
from .endgame import Endgame
from .outlook import Outlook, OutlookTask
from .plan_scoring import PlanScoring
from .ranking import Ranking

MOST_HINTS = 5
LONGEST_LINE = 64


class Objection(Struct):
    """Why a move is a mistake (see coach/objection.py)."""

    move: WrittenMove
    not_yet: Statement  # a warning against the move
    why: Statement
    lesson: Statement  # the rule to remember


class Hint(Struct):
    move: WrittenMove
    why: Annotated[List[Statement], 1]
    line: Annotated[List[WrittenMove], LONGEST_LINE]
    instead_of: Annotated[List[Objection], 1]  # coach/tempting.py fills this in.


class Advice(Struct):
    hints: Annotated[List[Hint], MOST_HINTS]
    outlook: Outlook


class Hinting(Struct):
    stage: int
    began: int  # `search.work` when the ranking began
    visible: Board  # the view
    ranking: Ranking  # the plans on the view
    plan_index: int  # which of them is being followed; -1 until they are ranked
    hint: Hint  # the hint for that plan
    moves: Annotated[Array[Move], LONGEST_LINE]  # that hint's line, packed
    ahead: Board  # the board at the end of that hint's line so far
    before: Board  # the board before the line's last move
    payoff: int  # what that move gained
    choices: Ranking  # the plans on `ahead`
    outlook_task: OutlookTask
    scoring: PlanScoring
    endgame: Endgame
