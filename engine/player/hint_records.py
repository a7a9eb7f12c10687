"""The memory of hints.py: the advice that it gives, and its work in progress."""

from typing import Annotated

from ..board.board import Board
from ..board.table import WrittenMove
from ..statements import Statement
from ..structs import List, Struct
from .endgame import Endgame
from .outlook import Outlook, OutlookTask
from .plan_scoring import PlanScoring
from .ranking import Ranking

MOST_HINTS = 5
LONGEST_LINE = 64


class Hint(Struct):
    move: WrittenMove
    why: Annotated[List[Statement], 2]
    line: Annotated[List[WrittenMove], LONGEST_LINE]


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
    ahead: Board  # the board at the end of that hint's line so far
    before: Board  # the board before the line's last move
    payoff: int  # what that move gained
    choices: Ranking  # the plans on `ahead`
    outlook_task: OutlookTask
    scoring: PlanScoring
    endgame: Endgame
