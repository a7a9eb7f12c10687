"""Why the losing move lost, in two sentences: the damage that it did, and the blocking proof.

The damage is told against the *spoiled move*: a move of the missed win that now meets an obstacle.
For example:

    scorpion KC..JC 9C..5C / 4C..AC TC / / / / / /    is lost by 4C-1

The missed win puts the 9C on the TC, and that is the spoiled move. The damage is that the 9C now
carries the TC. The proof is that no move can separate the two: the TC's home is under the 9C.
"""

from typing import Annotated

from ..board.bits import FLOORS, NOT_KINGS, Card, CardSet, lowest
from ..board.board import Board, play
from ..board.legal import builds, can_deal
from ..board.move import DEAL, NO_MOVE, Move, build_of, card_of
from ..board.table import WrittenMove, read_move, write_move
from ..jit import int64, kernel
from ..solver.records import Search
from ..solver.relaxed import stock_of
from ..solver.shorten import Line
from ..statements import MOST_CARDS, Code, Statement, set_statement, set_statement_about
from ..structs import List, Struct, UInt8, append, append_slot
from .blocking_proof import (
    NO_SUCH_CARD,
    blocker_of,
    cards_that_could_part,
    explain_card_never_home,
    explain_stuck_card,
    out_of_reach,
)
from .damage import (
    explain_damage_done,
    explain_damage_to_come,
    explain_old_damage,
    is_damage_done,
)
from .dealt_cards import cut_off_by_dealing, explain_left_behind
from .game import Game, replay_game
from .loss import Loss
from .missed_win import MissedWin, read_win
from .reachability import Reachability, begin_reachability, step_reachability
from .spoiled_move import find_spoiled, spoiled_by_next, spoiled_first
from .turning_point import Verdicts
from .winning_prefix import LONGEST_PREFIX, write_winning_prefix

_LONGEST_LINE = 32
_A_FEW_MOVES = 6
_LONGEST_RING = 12


class Cause(Struct):
    why: Annotated[List[Statement], 2]  # This is empty when no cause was found.
    cards: Annotated[List[UInt8], MOST_CARDS]
    line: Annotated[List[WrittenMove], _LONGEST_LINE]  # moves after the losing one that show it
    lead: UInt8  # The statements are about the position after this many of those moves.
    way: Annotated[List[WrittenMove], LONGEST_PREFIX]  # the winning prefix (see winning_prefix.py)


@kernel
def begin_cause(loss: Loss, game: Game, verdicts: Verdicts, search: Search, cause: Cause) -> None:
    _clear(loss, cause)
    last_won = int64(verdicts.last_won)
    loss.is_proven = last_won + 1 == verdicts.first_lost <= game.moves.length
    if not loss.is_proven:
        return
    replay_game(loss.after, game, last_won + 1)
    begin_reachability(loss.reachability, loss.after, search)
    loss.played = NO_MOVE
    if last_won >= 0:
        replay_game(loss.before, game, last_won)
        loss.played = read_move(loss.before, game.moves.items[last_won])
        read_win(loss.missed, loss.before, verdicts.win)


@kernel
def step_cause(loss: Loss, search: Search, cause: Cause) -> bool:
    if not loss.is_proven:
        return True
    if not step_reachability(loss.reachability, search):
        return False
    _explain(loss, int64(0), int64(NO_MOVE), cause)
    return True


@kernel
def retell_cause(loss: Loss, win: Line, reason: Statement, cause: Cause) -> None:
    """Tell a finished cause against this win, and if possible as the reason foresaw it."""
    _clear(loss, cause)
    read_win(loss.missed, loss.before, win)
    named = 0
    for index in range(reason.cards.length):
        named |= 1 << int64(reason.cards.items[index])
    foreseen = int64(NO_MOVE)
    if reason.code == Code.MISTAKE_BURIES_NEXT.value:
        foreseen = build_of(int64(reason.cards.items[2]))
    elif reason.code == Code.MISTAKE_BURIES_NEXT__ITSELF.value:
        foreseen = build_of(int64(reason.cards.items[1]))
    elif reason.code == Code.MISTAKE_LEAVES_TO_DEAL.value:
        named, foreseen = 1 << int64(reason.cards.items[0]) - 1, int64(DEAL)
    elif reason.code == Code.MISTAKE_DEAL_FIRST__FREES.value:
        named, foreseen = 1 << int64(reason.cards.items[1]) - 1, int64(DEAL)
    _explain(loss, named, foreseen, cause)


@kernel
def _clear(loss: Loss, cause: Cause) -> None:
    cause.why.length = cause.cards.length = cause.line.length = cause.way.length = 0
    cause.lead = loss.suspects = 0


@kernel
def _explain(loss: Loss, preferred: CardSet, foreseen: Move, cause: Cause) -> None:
    if loss.played == NO_MOVE:
        _explain_the_start(loss, cause.why)
    else:
        _explain_the_move(loss, preferred, foreseen, cause)
    loss.suspects = _gather_cards(cause)
    if not cause.why.length:
        return
    code, cards = cause.why.items[0].code, cause.why.items[0].cards
    if code in (Code.CAUSE_BURIED.value, Code.CAUSE_BURIED__RIDER.value):
        parting = cards_that_could_part(loss.after, int64(cards.items[0]))
        loss.suspects |= (parting & NOT_KINGS) << 1 & out_of_reach(loss.after, loss.reachability)
    # In these cases the dealt card does the harm.
    elif code in (Code.CAUSE_LEFT_BEHIND.value, Code.CAUSE_LEFT_BEHIND__STUCK.value):
        loss.suspects = 1 << int64(cards.items[1])
    elif code in (
        Code.CAUSE_LEFT_TO_THE_DEAL__NEEDED.value,
        Code.CAUSE_LEFT_TO_THE_DEAL__STUCK.value,
    ):
        loss.suspects = 1 << int64(cards.items[0])


@kernel
def _explain_the_move(loss: Loss, preferred: CardSet, foreseen: Move, cause: Cause) -> None:
    """`foreseen` is NO_MOVE, or a next move that is expected to harm one of the preferred cards."""
    missed, after, reachability = loss.missed, loss.after, loss.reachability
    damage, proof = append_slot(cause.why), append_slot(cause.why)
    spoiled = spoiled_by_next(loss, preferred, foreseen)
    if spoiled == NO_MOVE and not is_damage_done(loss, find_spoiled(loss, preferred)):
        # Of the damage that is still to come, these kinds are easiest to trace to the move.
        too_late = cut_off_by_dealing(loss) & reachability.never_home & ~stock_of(after)
        spoiled = spoiled_by_next(loss, too_late, int64(DEAL))
        carrying = explain_left_behind(loss, damage) if spoiled == NO_MOVE else int64(NO_MOVE)
        if carrying != NO_MOVE:
            set_statement(proof, Code.WALL_NO_OTHER_WAY)
            cause.lead, missed.line.length, missed.line.items[0] = 1, 1, DEAL
            _write_lines(loss, carrying, cause)
            return
        if spoiled == NO_MOVE:
            spoiled = spoiled_first(loss)
    if spoiled == NO_MOVE:
        spoiled = find_spoiled(loss, preferred)
    while not is_damage_done(loss, spoiled) and not explain_damage_to_come(loss, spoiled, damage):
        if missed.urgent >> card_of(spoiled) & 1:
            if not explain_old_damage(loss, damage, proof):
                cause.why.length = 0
            return
        # The line may just have put that move off for too long, so the next one makes it first.
        missed.urgent |= 1 << card_of(spoiled)
        spoiled = find_spoiled(loss, preferred)
    explain_card_never_home(proof, reachability, card_of(spoiled))
    if is_damage_done(loss, spoiled):
        explain_damage_done(loss, spoiled, damage, proof)
        _play_remaining_moves(missed, after)
    elif missed.line.length > _LONGEST_LINE:
        cause.why.length = 0
        return
    elif damage.code != Code.CAUSE_SPENT_SPACE.value:
        cause.lead = missed.line.length
    _write_lines(loss, spoiled, cause)


@kernel
def _write_lines(loss: Loss, spoiled: Move, cause: Cause) -> None:
    missed = loss.missed
    missed.board = loss.after
    for index in range(missed.line.length):
        write_move(append_slot(cause.line), missed.board, missed.line.items[index])
        play(missed.board, missed.line.items[index])
    write_winning_prefix(cause.way, missed, loss.before, spoiled)


@kernel
def _play_remaining_moves(missed: MissedWin, after: Board) -> None:
    """Make `missed.line` the moves that are left, if they soon run out, and otherwise empty."""
    board, line = missed.board, missed.line
    missed.board, line.length = after, 0
    while builds(board) or can_deal(board):
        move = build_of(lowest(builds(board))) if builds(board) else int64(DEAL)
        append(line, move)
        play(board, move)
    if line.length > _A_FEW_MOVES or board.exposed & FLOORS:
        line.length = 0


@kernel
def _explain_the_start(loss: Loss, why: List[Statement]) -> None:
    """Explain a game that was lost before any move."""
    board, reachability = loss.after, loss.reachability
    card = _card_to_explain(board, reachability)
    if card == NO_SUCH_CARD:
        return
    blocker = blocker_of(board, reachability, card)
    if blocker == card:
        set_statement_about(append_slot(why), Code.CAUSE_DEALT_ON_OWN_HOME, (card, card + 1))
    else:
        set_statement_about(append_slot(why), Code.CAUSE_DEALT_BLOCKED, (card, card + 1, blocker))
        explain_stuck_card(append_slot(why), board, reachability, blocker)


@kernel
def _card_to_explain(board: Board, reachability: Reachability) -> Card:
    """A card in the shortest ring of cards that block each other, or else any blocked card."""
    best, shortest = NO_SUCH_CARD, _LONGEST_RING + 1
    for card in range(52):
        other, length = blocker_of(board, reachability, card), 1
        if other == NO_SUCH_CARD or not reachability.never_home >> card & 1:
            continue
        while other not in (card, NO_SUCH_CARD) and length < _LONGEST_RING:
            other, length = blocker_of(board, reachability, other), length + 1
        length = length if other == card else _LONGEST_RING
        if length < shortest:
            best, shortest = card, length
    return best


@kernel
def _gather_cards(cause: Cause) -> CardSet:
    """List each card that the cause's statements name, once, and return them as a set."""
    named = 0
    for index in range(cause.why.length):
        cards = cause.why.items[index].cards
        for place in range(cards.length):
            card = int64(cards.items[place])
            if not named >> card & 1:
                append(cause.cards, card)
            named |= 1 << card
    return named
