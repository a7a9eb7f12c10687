"""Why the losing move lost, in cards: what it did, and then the wall that this ran into."""

import numpy as np

from ..board.bits import FLOORS, lowest
from ..board.board import BOARD, Board, play
from ..board.legal import builds, can_deal
from ..board.move import DEAL, NO_MOVE, build_of, card_of
from ..board.table import WRITTEN_MOVE, read_move, write_move
from ..jit import Record, int64, kernel, list_of, record
from ..solver.records import Search
from ..statements import MOST_CARDS, STATEMENT, Code, append, appended, say_of
from .blocking_proof import NO_ONE, blocker_of, tell_who_is_left, tell_why_it_stays
from .damage import is_harm_done, is_harm_to_come, tell_harm_done, tell_harm_to_come
from .game import go_to
from .missed_win import MISSED_WIN, WHOLE_LINE, follow, is_impossible, play_line, read_win
from .reachability import FATE, begin_fate, step_fate
from .winning_prefix import LONGEST_WAY, write_way

_LONGEST_LINE = 32
_A_FEW_MOVES = 6
_LONGEST_RING = 12

# It has no statements when no cause was found.
CAUSE = record(
    why=list_of(STATEMENT, 2),
    cards=list_of(np.uint8, MOST_CARDS),
    line=list_of(WRITTEN_MOVE, _LONGEST_LINE),
    way=list_of(WRITTEN_MOVE, LONGEST_WAY),  # in place of the losing move
)
LOSS = record(
    is_due=np.bool_,
    before=BOARD,
    played=np.int64,  # NO_MOVE if the game was lost from the start
    after=BOARD,
    fate=FATE,
    missed=MISSED_WIN,
)


@kernel
def begin_cause(
    loss: Record, game: Record, verdicts: Record, search: Search, cause: Record
) -> None:
    cause.why.length = cause.cards.length = cause.line.length = cause.way.length = 0
    last_won = int64(verdicts.last_won)
    loss.is_due = last_won + 1 == verdicts.first_lost <= game.moves.length
    if not loss.is_due:
        return
    go_to(loss.after, game, last_won + 1)
    begin_fate(loss.fate, loss.after, search)
    loss.played = NO_MOVE
    if last_won >= 0:
        go_to(loss.before, game, last_won)
        loss.played = read_move(loss.before, game.moves.items[last_won])
        read_win(loss.missed, loss.before, verdicts.win)


@kernel
def step_cause(loss: Record, search: Search, cause: Record) -> bool:
    if not loss.is_due:
        return True
    if not step_fate(loss.fate, search):
        return False
    if loss.played == NO_MOVE:
        _explain_the_start(loss, cause.why)
    else:
        _explain_the_move(loss, cause)
    _gather_cards(cause)
    return True


@kernel
def _explain_the_move(loss: Record, cause: Record) -> None:
    missed, after, fate = loss.missed, loss.after, loss.fate
    harm, wall = appended(cause.why), appended(cause.why)
    spoiled = _find_spoiled(loss)
    tell_who_is_left(wall, fate, card_of(spoiled), card_of(_first_impossible(loss)))
    if is_harm_done(loss, spoiled):
        tell_harm_done(loss, spoiled, harm, wall)
        _play_to_a_standstill(missed, after)
    elif not tell_harm_to_come(loss, spoiled, harm) or missed.line.length > _LONGEST_LINE:
        cause.why.length = 0
        return
    missed.board = after
    for index in range(missed.line.length):
        write_move(appended(cause.line), missed.board, missed.line.items[index])
        play(missed.board, missed.line.items[index])
    write_way(cause.way, missed, loss.before, spoiled)


@kernel
def _find_spoiled(loss: Record) -> int:
    """The move of the win to speak of: if possible, one that is proven never to be played now."""
    missed, after, fate = loss.missed, loss.after, loss.fate
    blocked: int = follow(missed, after)
    first: int = _first_impossible(loss)
    if is_harm_done(loss, first):
        return first
    if blocked != NO_MOVE and is_impossible(blocked, after, fate):
        return blocked
    for index in range(missed.moves.length):
        move: int = missed.moves.items[index]
        if is_impossible(move, after, fate) and is_harm_done(loss, move):
            return move
    play_line(missed, after, int64(WHOLE_LINE))
    for index in range(missed.moves.length):
        later: int = missed.moves.items[index]
        if is_impossible(later, after, fate) and is_harm_to_come(loss, later):
            return later
    return blocked


@kernel
def _first_impossible(loss: Record) -> int:
    """The later moves that are impossible may only be waiting for this one."""
    for index in range(loss.missed.moves.length):
        move: int = loss.missed.moves.items[index]
        if is_impossible(move, loss.after, loss.fate):
            return move
    return NO_MOVE


@kernel
def _play_to_a_standstill(missed: Record, after: Board) -> None:
    """The wall is on the table already. If the moves soon run out, the line shows that too."""
    board, line = missed.board, missed.line
    missed.board, line.length = after, 0
    while builds(board) or can_deal(board):
        move = build_of(lowest(builds(board))) if builds(board) else int64(DEAL)
        append(line, move)
        play(board, move)
    if line.length > _A_FEW_MOVES or board.exposed & FLOORS:
        line.length = 0


@kernel
def _explain_the_start(loss: Record, why: Record) -> None:
    board, fate = loss.after, loss.fate
    card = _heart_of(board, fate)
    if card == NO_ONE:
        return
    blocker = blocker_of(board, fate, card)
    if blocker == card:
        say_of(appended(why), Code.CAUSE_DEALT_ON_OWN_HOME, (card, card + 1))
    else:
        say_of(appended(why), Code.CAUSE_DEALT_BLOCKED, (card, card + 1, blocker))
        tell_why_it_stays(appended(why), board, fate, blocker)


@kernel
def _heart_of(board: Board, fate: Record) -> int:
    """A card in the shortest ring of cards that block each other, or else any blocked card."""
    best, shortest = NO_ONE, _LONGEST_RING + 1
    for card in range(52):
        other, length = blocker_of(board, fate, card), 1
        if other == NO_ONE or not fate.homeless >> card & 1:
            continue
        while other not in (card, NO_ONE) and length < _LONGEST_RING:
            other, length = blocker_of(board, fate, other), length + 1
        length = length if other == card else _LONGEST_RING
        if length < shortest:
            best, shortest = card, length
    return best


@kernel
def _gather_cards(cause: Record) -> None:
    named = 0
    for index in range(cause.why.length):
        cards = cause.why.items[index].cards
        for place in range(cards.length):
            card = int64(cards.items[place])
            if not named >> card & 1:
                append(cause.cards, card)
            named |= 1 << card
