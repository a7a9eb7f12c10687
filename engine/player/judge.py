"""The one judge of a move: what share of the hint's chances it keeps, on the visible cards alone.

A move is worth the best goal (see lookahead.py) that can still be reached after it, scored as the
hints score it. The hints' ranking cannot say this: it credits each goal to one first move, though
other moves may lead there too. Moves into the same goal therefore keep the same chances, whatever
their order.

Call `begin_judging` for a position, and then `share_kept` for any of its moves.
"""

from ..board.board import Board, play, play_before_reveal
from ..board.move import NO_MOVE, Move, untagged
from ..jit import int64, kernel
from ..solver.depth_first import search_briefly
from ..solver.records import LOST, Search
from ..structs import Struct
from .arithmetic import exp
from .hint_records import Advice, Hinting
from .hints import first_hint
from .plan_scoring import SCORE_WEIGHTS, look_for_goals, score_of
from .quick_player import Player
from .visible_relaxation import has_few_worlds, has_unknown_cards

AS_GOOD = 0.95  # Sampling cannot tell a move that keeps this share from the hint.
MISTAKE = 0.8  # A move that keeps at most this share is a mistake.
_RIVAL_GOALS = 2  # Scoring more of a move's goals than this hardly ever changes its worth.
_POSITIONS = 20_000  # for a verdict, once every card is known
_NO_CHANCE = -1000.0


class Judge(Struct):
    hinted: Move  # the first hint, or NO_MOVE
    hinted_score: float
    hinted_depth: int  # how many plans the hint's best way takes to turn a card over
    is_hint_scored: bool
    depth: int  # the same, for the move that was scored last
    after: Board
    advice: Advice


@kernel
def begin_judging(
    judge: Judge, board: Board, hinting: Hinting, player: Player, search: Search
) -> None:
    """Find the hint. From here on only `hinting.visible` is read, which has no hidden card."""
    judge.hinted = first_hint(hinting, board, player, search, judge.advice)
    judge.is_hint_scored = False


@kernel
def begin_judging_after_hints(judge: Judge, hinting: Hinting, advice: Advice) -> None:
    """Like `begin_judging`, when the advice already has at least one hint."""
    judge.hinted, judge.is_hint_scored = untagged(hinting.ranking.plans[0]), False
    judge.advice.outlook.hopeless = advice.outlook.hopeless


@kernel
def share_kept(judge: Judge, move: Move, hinting: Hinting, player: Player, search: Search) -> float:
    """A number from 0 to 1. Where the visible cards show no chance, every move keeps it all."""
    if judge.hinted in (move, int64(NO_MOVE)) or judge.advice.outlook.hopeless:
        return 1.0
    return share_kept_after(judge, int64(NO_MOVE), move, hinting, player, search)


@kernel
def share_kept_after(
    judge: Judge, first: Move, move: Move, hinting: Hinting, player: Player, search: Search
) -> float:
    """The share that two moves in a row keep. The first, unless NO_MOVE, must turn no card over."""
    if not judge.is_hint_scored:
        judge.after = hinting.visible
        judge.hinted_score = _score_after(judge, judge.hinted, hinting, player, search)
        judge.is_hint_scored, judge.hinted_depth = True, judge.depth
    judge.after = hinting.visible
    if first != NO_MOVE:
        play_before_reveal(judge.after, first)
    score = _score_after(judge, move, hinting, player, search)
    return 1.0 if score >= judge.hinted_score else exp((score - judge.hinted_score) / SCORE_WEIGHTS)


@kernel
def _score_after(
    judge: Judge, move: Move, hinting: Hinting, player: Player, search: Search
) -> float:
    """Play the move on `judge.after`, and score the result."""
    judge.depth = 1
    after, nodes, goals = judge.after, player.lookahead.nodes, player.lookahead.goals
    if not has_unknown_cards(after):
        play(after, move)
        return _NO_CHANCE if search_briefly(search, after, int64(_POSITIONS)) == LOST else 0.0
    play_before_reveal(after, move)
    if after.hidden & after.exposed:
        return score_of(hinting.scoring, after, player, search)
    rivals, best = look_for_goals(after, player), _NO_CHANCE
    for index in range(rivals if has_few_worlds(after) else min(rivals, _RIVAL_GOALS)):
        goal = nodes.items[goals.plans[index]]
        score = score_of(hinting.scoring, goal.board, player, search)
        if score > best:
            best, judge.depth = score, 1 + goal.depth
    return best
