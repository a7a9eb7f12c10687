"""Whether the visible cards prove that a game is lost, which makes it *hopeless*.

Either the relaxed game shows it (`is_visibly_lost`), or few cards are unseen and the solver loses
every world.
"""

from ..board.board import Board
from ..jit import int64, kernel
from ..solver.depth_first import start
from ..solver.records import ANY_LENGTH, LOST, Search
from ..structs import Struct
from .knots import Knot, Rings, clear_knot, find_visible_knot
from .quick_player import Player
from .visible_relaxation import has_few_worlds, is_visibly_lost
from .worlds import count_worlds, nth_world

_BUDGET = 60_000  # positions, for all the worlds together


class Outlook(Struct):
    hopeless: bool
    knot: Knot


class OutlookTask(Struct):
    tried: int  # how many worlds were given to the solver
    budget: int
    rings: Rings


@kernel
def begin_outlook(task: OutlookTask, outlook: Outlook) -> None:
    task.tried, task.budget, outlook.hopeless = 0, _BUDGET, False
    clear_knot(outlook.knot)


@kernel
def step_outlook(
    task: OutlookTask, view: Board, player: Player, search: Search, outlook: Outlook
) -> bool:
    """Take the verdict on the last world, and start a search of the next. True once decided."""
    if task.tried:
        if search.verdict != LOST:
            return True
        task.budget -= search.visited
        outlook.hopeless = task.tried == count_worlds(view)
    else:
        outlook.hopeless = is_visibly_lost(view)
    if outlook.hopeless:
        find_visible_knot(outlook.knot, view, task.rings)
    if outlook.hopeless or not has_few_worlds(view):
        return True
    nth_world(player.world, view, task.tried, player.shuffle)
    start(search, player.world, task.budget, int64(ANY_LENGTH))
    task.tried += 1
    return False
