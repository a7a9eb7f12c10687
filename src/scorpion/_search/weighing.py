"""Ranks the plans on a board whose hidden cards are only stand-ins."""

import math

from .bits import wide
from .board import Array, Board, set_up, turn_over
from .depth_first import WON, Memory, settle
from .instinct import chance, ease, promise
from .jit import entry, kernel
from .play_outs import GLANCE, imagine_a_live_world, play_on
from .quick_player import Player, choose, list_plans, play_plan_blind, promise_of


@entry
def rank_plans(
    players: Array, memory: Memory, boards: Array, plans: Array, table: Array, par: Array
) -> int:
    player, board, world = players[0], boards[0], boards[1]
    set_up(board)
    total = list_plans(player, board)
    scores = table[0]
    for index in range(total):
        plans[index] = player.plans[index]
        scores[index] = promise_of(player, board, plans[index])
    _sort(plans[:total], scores)
    total = _keep_from_circling(player, board, plans[:total], scores)
    few = min(total, int(par[0]))
    if par[7] and few > 1:
        for index in range(few):
            scores[index] += par[7] * (_at_next_reveal(player, board, plans[index]) - scores[index])
        _sort(plans[:few], scores)
    few = min(few, int(par[8]))
    while few > 1 and scores[few - 1] < scores[0] - par[5]:
        few -= 1
    if few < 2 or par[1] == 0:
        return total
    for index in range(few):
        promise_of(player, board, plans[index])
        table[1, index] = math.log(chance(ease(player.instinct)))
        table[2, index] = table[3, index] = 0
    live = 0
    for _ in range(int(par[1]) * 30):
        if not imagine_a_live_world(player, memory, world, board):
            continue
        live += 1
        for index in range(few):
            player.board = world
            play_plan_blind(player.board, plans[index])
            turn_over(player.board)
            if par[3] == 0 or settle(memory, player.board, wide(GLANCE)) == WON:
                table[2, index] += 1
                if par[4]:
                    table[3, index] += play_on(player, memory, int(par[9]))
        if live >= par[1]:
            break
    for index in range(few):
        scores[index] = (
            par[2] * math.log(chance(scores[index]))
            + par[3] * math.log(table[2, index] + 0.3)
            + par[4] * math.log(table[3, index] + 0.3)
            + par[6] * table[1, index]
        )
    _sort(plans[:few], scores)
    return total


@kernel
def _keep_from_circling(player: Player, board: Board, plans: Array, scores: Array) -> int:
    """Drop plans so that a split is always followed by real progress. Counts those left.

    A hint is only the first move of a plan, and the next hint does not know of it. So a split is
    hinted only when it is the quick player's own choice, which the next hint can work out again.
    """
    after_a_split = False
    for plan in plans:
        if _can_be_undone(board, plan) and not plan >> 12:
            player.board = board
            play_plan_blind(player.board, plan)
            choice = choose(player)
            after_a_split |= choice >> 12 > 0 and choice & 63 == plan & 63
    kept = 0
    for index in range(len(plans)):
        plan = plans[index]
        if (after_a_split and _can_be_undone(board, plan)) or (index and plan >> 12):
            continue
        plans[kept], scores[kept] = plan, scores[index]
        kept += 1
    return kept


@kernel
def _can_be_undone(board: Board, plan: int) -> bool:
    return bool(board.any_card_fills and (board.grounded | board.placed) >> (plan & 63) & 1)


@kernel
def _at_next_reveal(player: Player, start: Board, plan: int) -> float:
    """The most promising way to turn a card, along the quick player's line after this plan."""
    board, best = player.board, -math.inf
    player.board = start
    play_plan_blind(board, plan)
    if board.hidden & board.exposed:
        return promise(player.instinct, board)
    for _ in range(8):
        quiet, quiet_promise = -1, -math.inf
        for index in range(list_plans(player, board)):
            value = promise_of(player, board, player.plans[index])
            if player.trial.hidden & player.trial.exposed:
                best = max(best, value)
            elif value > quiet_promise:
                quiet, quiet_promise = player.plans[index], value
        if quiet < 0:
            return max(best, -12.0)
        if quiet_promise < best - 0.3:
            return best
        play_plan_blind(board, quiet)
    return max(best, quiet_promise)


@kernel
def _sort(plans: Array, scores: Array) -> None:
    for start in range(1, len(plans)):
        index = start
        while index and scores[index] > scores[index - 1]:
            plans[index], plans[index - 1] = plans[index - 1], plans[index]
            scores[index], scores[index - 1] = scores[index - 1], scores[index]
            index -= 1
