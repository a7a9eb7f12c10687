"""Kernels that play deals until they meet a position in which most moves lose, and fairly so.

One position in many thousands passes, and a call from Python costs more than most searches do.
"""

import numpy as np

from engine.board.bits import FLOOR, FLOORS, KINGS, below, count, lowest, scramble
from engine.board.board import BOARD, Board, play
from engine.board.legal import builds, fillers
from engine.board.move import DEAL, MOST_MOVES, build_of, card_of, move_of, spot_of
from engine.board.table import COLUMNS, TABLE, WRITTEN_MOVE, lay_out, write_move
from engine.jit import Record, entry, int64, kernel, list_of, record
from engine.player.worlds import SHUFFLE, count_worlds, imagine, nth_world
from engine.solver.depth_first import prepare, search_briefly
from engine.solver.records import LOST, SEARCH, WON

# Positions for a verdict. Few, so that the page too can settle any answer at once.
BUDGET = 1_500
GLANCE = 10
MOST_PLAYED = 40
# Six unseen cards lie in 720 ways, and all are tried. Of more, layouts are drawn.
FEW_UNSEEN = 6
MOST_LAYOUTS = 1_000
ENOUGH_WINNABLE = 100
# Losers are held against the first winnable layouts only, since Wasp has dozens of them.
LAYOUTS_FOR_LOSERS = 24

OPTION = record(
    move=np.int64,
    written=WRITTEN_MOVE,
    loses=np.bool_,
    is_sure=np.bool_,  # It won every layout that could be won.
    lucky=np.int64,  # For a loser: how many of `compared` layouts it did not lose.
)
SIEVE = record(
    seed=np.int64,
    deal=TABLE,
    played=list_of(WRITTEN_MOVE, MOST_PLAYED),
    options=list_of(OPTION, MOST_MOVES),  # every legal move
    compared=np.int64,
    board=BOARD,
    layout=BOARD,
    after=BOARD,
    shuffle=SHUFFLE,
    search=SEARCH,
)


@entry
def sift(sieve: Record) -> None:
    """Shuffle and play `deal` until `played` leads to such a position. A deal gives one at most."""
    prepare(sieve.search)
    while True:
        cards = sieve.deal.cards
        for index in range(1, 52):
            other = _draw(sieve, index + 1)
            cards[index], cards[other] = cards[other], cards[index]
        lay_out(sieve.board, sieve.deal)
        sieve.played.length = 0
        if _play_until_found(sieve):
            return


@kernel
def _play_until_found(sieve: Record) -> bool:
    """The player goes by appeal and whim, and takes back a move that is soon seen to lose."""
    board, options, played = sieve.board, sieve.options, sieve.played
    if search_briefly(sieve.search, board, int64(GLANCE)) == LOST:
        return False
    while played.length < MOST_PLAYED:
        _list_options(sieve)
        # The costly checks wait for a sign that they may pass.
        is_narrow = 3 * _mark_losers(sieve, int64(GLANCE)) >= options.length >= 3
        most_lose = is_narrow and 2 * _mark_losers(sieve, int64(BUDGET)) > options.length
        if most_lose and _is_fair(sieve):
            return True
        best, most = -1, -1
        for index in range(options.length):
            option = options.items[index]
            liking = _appeal(board, option.move) + _draw(sieve, int64(40))
            if option.is_sure and liking > most:
                best, most = index, liking
        if best < 0:
            return False
        played.items[played.length] = options.items[best].written
        played.length += 1
        play(board, options.items[best].move)
    return False


@kernel
def _list_options(sieve: Record) -> None:
    board = sieve.board
    sieve.options.length = 0
    cards = builds(board)
    while cards:
        _add_option(sieve, build_of(lowest(cards)))
        cards &= cards - 1
    for floor in range(FLOOR, FLOOR + COLUMNS):
        cards = fillers(board) if board.exposed >> floor & 1 else 0
        while cards:
            _add_option(sieve, move_of(lowest(cards), floor))
            cards &= cards - 1
    if board.has_stock:
        _add_option(sieve, int64(DEAL))


@kernel
def _add_option(sieve: Record, move: int) -> None:
    option = sieve.options.items[sieve.options.length]
    sieve.options.length += 1
    option.move, option.lucky, option.loses = move, 0, False
    option.is_sure = not _only_waits(sieve.board, move)
    write_move(option.written, sieve.board, move)


@kernel
def _only_waits(board: Board, move: int) -> bool:
    if move == DEAL or spot_of(move) < FLOOR:
        return False
    return bool((board.grounded | board.placed & ~KINGS) >> card_of(move) & 1)


@kernel
def _appeal(board: Board, move: int) -> int:
    if move == DEAL:
        return 0
    left = int64(board.under[card_of(move)])
    return 25 if board.hidden >> left & 1 else 15 if FLOORS >> left & 1 else 5


@kernel
def _mark_losers(sieve: Record, budget: int) -> int:
    """How many options are proven to lose. It stops once two in three do not."""
    options, losers = sieve.options, 0
    for index in range(options.length):
        option = options.items[index]
        if option.is_sure and _verdict(sieve, sieve.board, option.move, budget) == LOST:
            option.loses, option.is_sure = True, False
        losers += option.loses
        if 3 * (index + 1 - losers) > 2 * options.length:
            break
    return losers


@kernel
def _is_fair(sieve: Record) -> bool:
    """Whether the face-up cards are enough: some move wins every layout that can be won."""
    board, options = sieve.board, sieve.options
    keys = 0
    for index in range(options.length):
        keys += options.items[index].is_sure
    tries_all = count(board.hidden) <= FEW_UNSEEN
    layouts, won = count_worlds(board) if tries_all else MOST_LAYOUTS, 0
    for number in range(layouts if keys else 0):
        if tries_all:
            # A prime stride, so that the first few are not alike.
            nth_world(sieve.layout, board, number * 277 % layouts, sieve.shuffle)
        else:
            sieve.seed = imagine(sieve.layout, board, sieve.seed, sieve.shuffle)
        if search_briefly(sieve.search, sieve.layout, int64(BUDGET)) == WON:
            won += 1
            if not _holds_in_layout(sieve, won):
                return False
        if won == ENOUGH_WINNABLE and not tries_all:
            break
    sieve.compared = min(won, LAYOUTS_FOR_LOSERS)
    return won >= (1 if tries_all else LAYOUTS_FOR_LOSERS)


@kernel
def _holds_in_layout(sieve: Record, won: int) -> bool:
    """False once no move is sure, or a loser is nearly as good as one."""
    keys, budget = 0, int64(BUDGET)
    for index in range(sieve.options.length):
        option = sieve.options.items[index]
        if option.is_sure:
            option.is_sure = _verdict(sieve, sieve.layout, option.move, budget) == WON
            keys += option.is_sure
        elif option.loses and won <= LAYOUTS_FOR_LOSERS:
            option.lucky += _verdict(sieve, sieve.layout, option.move, budget) != LOST
            if 4 * option.lucky > 3 * LAYOUTS_FOR_LOSERS:
                return False
    return keys > 0


@kernel
def _verdict(sieve: Record, board: Board, move: int, budget: int) -> int:
    sieve.after = board
    play(sieve.after, move)
    verdict: int = search_briefly(sieve.search, sieve.after, budget)
    return verdict


@kernel
def _draw(sieve: Record, bound: int) -> int:
    sieve.seed = scramble(sieve.seed)
    drawn: int = below(sieve.seed, bound)
    return drawn
