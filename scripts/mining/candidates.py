"""Kernels that play random deals until they meet a candidate for a puzzle.

In a candidate most moves lose, and the face-up cards are enough to find one that wins. One position
in many thousands passes, and a call from Python costs more than most searches do.
"""

from typing import Annotated

from engine.board.bits import COLUMNS, FLOOR, FLOORS, KINGS, count, lowest
from engine.board.board import Board, play
from engine.board.legal import builds, fillers
from engine.board.move import DEAL, Move, build_of, card_of, move_of, spot_of
from engine.board.table import Table, WrittenMove, lay_out, write_move
from engine.board.xorshift import random_below, xorshift
from engine.jit import entry, int64, kernel
from engine.player.worlds import Shuffle, count_worlds, nth_world, sample_world
from engine.solver.depth_first import prepare, search_briefly
from engine.solver.records import LOST, WON, Search
from engine.structs import List, Struct

# A verdict may take this many positions. They are few, so that the page can judge answers at once.
BUDGET = 1_500
QUICK_BUDGET = 10  # This finds only the losses that are plain at once.
MOST_PLAYED = 40
# Six unseen cards lie in 720 ways, and all are tried. With more, layouts are sampled.
FEW_UNSEEN = 6
MOST_LAYOUTS = 1_000
ENOUGH_WINNABLE = 100
# Losing moves are tried in the first winnable layouts only, since Wasp has dozens of such moves.
LAYOUTS_FOR_LOSERS = 24


class Option(Struct):
    move: Move
    written: WrittenMove
    loses: bool
    always_wins: bool  # It won every layout that could be won.
    not_lost: int  # for a losing move: how many of the `compared` layouts it did not lose


class Finder(Struct):
    seed: int
    stops_at_a_space: bool  # Nearly every candidate with a space is about who gets it.
    deal: Table
    played: Annotated[List[WrittenMove], MOST_PLAYED]
    # Every legal move is listed, so spaces that are alike do not count once as in MOST_MOVES.
    options: Annotated[List[Option], COLUMNS * 52]
    compared: int  # how many winnable layouts the losing moves were tried in
    board: Board
    layout: Board  # the board with its hidden cards shuffled
    after: Board
    shuffle: Shuffle
    search: Search


@entry
def find_candidate(finder: Finder) -> None:
    """Shuffle and play `deal` until `played` leads to a candidate. A deal gives one at most."""
    prepare(finder.search)
    while True:
        cards = finder.deal.cards
        for index in range(1, 52):
            other = _draw(finder, index + 1)
            cards[index], cards[other] = cards[other], cards[index]
        lay_out(finder.board, finder.deal)
        finder.played.length = 0
        if _play_until_found(finder):
            return


@kernel
def _play_until_found(finder: Finder) -> bool:
    """Play appealing moves, with some randomness, but none that a quick search shows to lose."""
    board, options, played = finder.board, finder.options, finder.played
    if search_briefly(finder.search, board, int64(QUICK_BUDGET)) == LOST:
        return False
    while played.length < MOST_PLAYED:
        if finder.stops_at_a_space and board.exposed & FLOORS:
            return False
        _list_options(finder)
        # The costly checks run only if quick searches already show that a third of the moves lose.
        is_narrow = 3 * _mark_losers(finder, int64(QUICK_BUDGET)) >= options.length >= 3
        most_lose = is_narrow and 2 * _mark_losers(finder, int64(BUDGET)) > options.length
        if most_lose and _is_fair(finder):
            return True
        best, most = -1, -1
        for index in range(options.length):
            option = options.items[index]
            preference = _appeal(board, option.move) + _draw(finder, int64(40))
            if option.always_wins and preference > most:
                best, most = index, preference
        if best < 0:
            return False
        played.items[played.length] = options.items[best].written
        played.length += 1
        play(board, options.items[best].move)
    return False


@kernel
def _list_options(finder: Finder) -> None:
    board = finder.board
    finder.options.length = 0
    cards = builds(board)
    while cards:
        _add_option(finder, build_of(lowest(cards)))
        cards &= cards - 1
    for floor in range(FLOOR, FLOOR + COLUMNS):
        cards = fillers(board) if board.exposed >> floor & 1 else 0
        while cards:
            _add_option(finder, move_of(lowest(cards), floor))
            cards &= cards - 1
    if board.has_stock:
        _add_option(finder, int64(DEAL))


@kernel
def _add_option(finder: Finder, move: Move) -> None:
    option = finder.options.items[finder.options.length]
    finder.options.length += 1
    option.move, option.not_lost, option.loses = move, 0, False
    option.always_wins = not _only_waits(finder.board, move)
    write_move(option.written, finder.board, move)


@kernel
def _only_waits(board: Board, move: Move) -> bool:
    """Whether this moves a whole column into a space, or a card off its home."""
    if move == DEAL or spot_of(move) < FLOOR:
        return False
    return bool((board.grounded | board.placed & ~KINGS) >> card_of(move) & 1)


@kernel
def _appeal(board: Board, move: Move) -> int:
    if move == DEAL:
        return 0
    left = int64(board.under[card_of(move)])
    return 25 if board.hidden >> left & 1 else 15 if FLOORS >> left & 1 else 5


@kernel
def _mark_losers(finder: Finder, budget: int) -> int:
    """Mark and count the options that are proven to lose. It stops once two in three do not."""
    options, losers = finder.options, 0
    for index in range(options.length):
        option = options.items[index]
        if option.always_wins and _verdict(finder, finder.board, option.move, budget) == LOST:
            option.loses, option.always_wins = True, False
        losers += option.loses
        if 3 * (index + 1 - losers) > 2 * options.length:
            break
    return losers


@kernel
def _is_fair(finder: Finder) -> bool:
    """Whether the face-up cards are enough: some move wins every layout that can be won."""
    board, options = finder.board, finder.options
    keys = 0
    for index in range(options.length):
        keys += options.items[index].always_wins
    tries_all = count(board.hidden) <= FEW_UNSEEN
    layouts, won = count_worlds(board) if tries_all else MOST_LAYOUTS, 0
    for number in range(layouts if keys else 0):
        if tries_all:
            # The stride is a prime, so that the first few layouts are not alike.
            nth_world(finder.layout, board, number * 277 % layouts, finder.shuffle)
        else:
            finder.seed = sample_world(finder.layout, board, finder.seed, finder.shuffle)
        if search_briefly(finder.search, finder.layout, int64(BUDGET)) == WON:
            won += 1
            if not _holds_in_layout(finder, won):
                return False
        if won == ENOUGH_WINNABLE and not tries_all:
            break
    finder.compared = min(won, LAYOUTS_FOR_LOSERS)
    return won >= (1 if tries_all else LAYOUTS_FOR_LOSERS)


@kernel
def _holds_in_layout(finder: Finder, won: int) -> bool:
    """Try the options in one more layout. False once none always wins, or a loser nearly does."""
    keys, budget = 0, int64(BUDGET)
    for index in range(finder.options.length):
        option = finder.options.items[index]
        if option.always_wins:
            option.always_wins = _verdict(finder, finder.layout, option.move, budget) == WON
            keys += option.always_wins
        elif option.loses and won <= LAYOUTS_FOR_LOSERS:
            option.not_lost += _verdict(finder, finder.layout, option.move, budget) != LOST
            if 4 * option.not_lost > 3 * LAYOUTS_FOR_LOSERS:
                return False
    return keys > 0


@kernel
def _verdict(finder: Finder, board: Board, move: Move, budget: int) -> int:
    finder.after = board
    play(finder.after, move)
    return search_briefly(finder.search, finder.after, budget)


@kernel
def _draw(finder: Finder, bound: int) -> int:
    finder.seed = xorshift(finder.seed)
    return random_below(finder.seed, bound)
