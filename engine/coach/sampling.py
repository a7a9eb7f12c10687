"""Monte Carlo sampling: plays a few plans out in the same worlds, and adds up how each fares."""

from typing import Annotated

from ..board.board import Board
from ..jit import kernel
from ..player.plans import Plan
from ..player.playouts import enter_world, playout, sample_live_world
from ..player.quick_player import Player
from ..solver.records import Search
from ..structs import Array, List, Struct

MOST_PLANS = 5
_DRAWS_FOR_A_WORLD = 40  # Sampling gives up if fewer than one world in this many is live.


class Sample(Struct):
    visible: Board
    plans: Annotated[List[Plan], MOST_PLANS]  # NO_MOVE plays on from the view itself.
    worlds: int  # how many live worlds are wanted: those not proved lost before any plan
    reveals: int  # `playout` explains this.
    drawn: int
    live: int
    totals: Annotated[Array[float], MOST_PLANS]
    squared_gaps: float  # the sum of squared differences between the first plan and the last


@kernel
def begin_sample(sample: Sample, worlds: int, reveals: int) -> None:
    """Start a sample. The caller has set `sample.visible` and `sample.plans`."""
    sample.worlds, sample.reveals = worlds, reveals
    sample.drawn = sample.live = sample.squared_gaps = 0
    for index in range(MOST_PLANS):
        sample.totals[index] = 0


@kernel
def step_sample(sample: Sample, player: Player, search: Search) -> bool:
    """Sample one world, and play each plan in it. True once there are enough."""
    sample.drawn += 1
    if sample_live_world(player, search, sample.visible):
        sample.live += 1
        first = last = 0.0
        for index in range(sample.plans.length):
            enter_world(player, sample.plans.items[index])
            last = playout(player, search, sample.reveals)
            first = first if index else last
            sample.totals[index] += last
        sample.squared_gaps += (first - last) * (first - last)
    return sample.live == sample.worlds or sample.drawn == _DRAWS_FOR_A_WORLD * sample.worlds


@kernel
def mean_of(sample: Sample, index: int) -> float:
    """A plan's chances. The worlds that were lost already count as losses."""
    return sample.totals[index] / sample.drawn
