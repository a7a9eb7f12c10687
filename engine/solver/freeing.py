"""The moves worth trying once the stock is dealt.

A card is *loose* until it is *freed*: on its home, lifted, or on a floor that would take it. In
Scorpion a freed card never has cause to move again, so a game is only the order in which cards are
freed. Wasp comes down to the same, though there a card can go back and forth. Here is why.

Take the loose cards as given. Each of these then needs a column of its own: a face-down card on a
floor; a freed King that cannot lift; a freed card whose home is covered by a loose one; and a
*ring*, a cycle in which each card would lie on the next, so that one must be on a floor. Sending
floor cards home for as long as one can go leaves just those columns, and so the most spaces.

That position can free any card that another with the same loose cards can. With a space it can free
any that is face up. Without one, the two differ only in where their rings are cut. A ring ends in
the home of its floor card, so no loose card could go there in either, and any can leave it in both.
For example, in both of these the loose cards are the 4S, on the TS, and the 9S, on the 5S:

    wasp KS..TS 4S..AS / 5S 9S..6S / / / / / /       is winnable
    wasp KS..TS 4S..AS / 7S..5S 9S 8S / / / / / /    is winnable

The second column is one ring, cut at the 5S or at the 7S. Two moves through a space turn either
position into the other, and free nothing.

So floor cards go home at once, no card is ever split off its home, and it makes no difference
whether a card is freed by a build or into a space. None of this holds when moves are counted.
"""

from ..board.bits import DECK, FLOORS, KINGS, Card, CardSet, lowest
from ..board.board import Board, play
from ..board.legal import builds, fillers
from ..board.move import build_of, move_of
from ..jit import kernel
from .choices import noise, priority_of_filling
from .records import ANY_LENGTH, Frame, Search
from .spare_moves import affordable, spare_after


@kernel
def freed_cards(search: Search, board: Board) -> CardSet:
    on_floors = board.grounded if board.any_card_fills else 0
    return board.placed | on_floors | search.freed_face_down


@kernel
def freed_face_down(board: Board) -> CardSet:
    """The face-down cards that lie on a floor that would take them.

    They count as freed from the start, like the 5S of the Wasp column `_5S 9S`. If it became freed
    only on turning over, a nogood learned after the 9S had left would not match before that, and
    would be learned again for every order of the moves between.
    """
    cards, hidden = 0, board.hidden & (DECK if board.any_card_fills else KINGS)
    while hidden:
        card = lowest(hidden)
        hidden &= hidden - 1
        cards |= (FLOORS >> board.under[card] & 1) << card
    return cards


@kernel
def play_next(search: Search, frame: Frame, child: Frame) -> bool:
    """Play the frame's next untried move into `child`. False if none is left.

    Once the frame has a nogood, only its cards are moved. Cards of an earlier frame's nogood go
    first, so that the nogoods overlap and stay small.
    """
    board, wanted = frame.board, frame.nogood or DECK
    cards, is_counted = builds(board), frame.spare != ANY_LENGTH
    if board.any_card_fills and not is_counted:
        cards = cards & board.grounded or cards
    if cards & wanted & ~frame.built:
        cards &= wanted & ~frame.built
        card = lowest(cards & frame.focus or cards)
        frame.built |= 1 << card
        frame.move = build_of(card)
    else:
        cards = wanted & _parkable(frame, cards) & ~frame.parked
        if not cards:
            return False
        card = _best_to_park(search, frame, cards & frame.focus or cards)
        frame.parked |= 1 << card
        frame.move = move_of(card, lowest(board.exposed & FLOORS))
    child.board = board
    play(child.board, frame.move)
    child.nogood = child.built = child.parked = 0
    child.focus = frame.nogood or frame.focus
    child.spare = spare_after(frame, child.board)
    frame.changed = 1 << card if is_counted else 1 << card & ~freed_cards(search, board)
    if child.spare < frame.spare:
        frame.changed = DECK
    return True


@kernel
def _parkable(frame: Frame, building: CardSet) -> CardSet:
    """The cards that are worth moving into a space. `building` are those that can go home."""
    board = frame.board
    if not board.exposed & FLOORS:
        return 0
    useful = ~(board.placed | building) if frame.spare == ANY_LENGTH else affordable(frame)
    return fillers(board) & ~board.grounded & useful


@kernel
def _best_to_park(search: Search, frame: Frame, cards: CardSet) -> Card:
    """The card to move into a space. Priorities count only until one of the frame's moves fails."""
    best = lowest(cards)
    if frame.nogood or cards == 1 << best:
        return best
    most = -1
    while cards:
        priority = priority_of_filling(frame.board, lowest(cards)) + noise(search)
        if priority > most:
            most, best = priority, lowest(cards)
        cards &= cards - 1
    return best
