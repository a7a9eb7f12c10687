"""Lost games, and a check of every word of a cause by the plain rules."""

from itertools import accumulate, takewhile
from random import Random

from scorpion import Position, hint, solve
from scorpion._game.cards import DECK, KING
from scorpion._game.moves import DEAL, Move

from .hints import can_build
from .positions import random_game, winnable_deal

FLOOR, STOCK, LIFTED = "floor", "stock", "lifted"


def lost_game(rules, random, hinted=0.0):
    """A winnable deal, lost by good moves with careless ones among them, and then played on.

    The good moves are Hint's in the share `hinted` of the games, and else those of a known win.
    """
    while True:
        start, win = winnable_deal(rules, random)
        is_hinted, carelessness = random.random() < hinted, random.choice([0.05, 0.15, 0.4])
        positions, moves = [start], []
        while win and len(moves) < 150:
            position = positions[-1]
            if random.random() < carelessness:
                move = random.choice(position.legal_moves())
            else:
                move = hint(position.view()).hints[0].move if is_hinted else win[0]
            moves.append(move)
            positions.append(position.play(move))
            if move == win[0]:
                win = win[1:]
                continue
            solution = solve(positions[-1], positions=200_000)
            win = solution.moves
            if solution.verdict == "unwinnable":
                later, more = random_game(positions[-1], random, 10)
                return positions + later[1:], moves + more


class Layout:
    def __init__(self, position):
        self.piles = [down + up for down, up in position.columns]
        self.up = {card for _, up in position.columns for card in up}
        self.has_space = not all(self.piles)
        self.under = dict.fromkeys(DECK, LIFTED) | dict.fromkeys(position.stock, STOCK)
        for pile in self.piles:
            self.under |= zip(pile, (FLOOR, *pile), strict=False)

    def is_home(self, card):
        if card.rank == KING or self.under[card] == LIFTED:
            return self.under[card] in (FLOOR, LIFTED)
        return self.under[card] == card.home and card.home in self.up

    def up_to_home(self, card):
        """The passengers of a card that carries its home, as far as that home."""
        for pile in self.piles:
            if card in pile and card.home in pile:
                return pile[pile.index(card) + 1 : pile.index(card.home) + 1]
        return ()


def check_cause(cause, before, move, most=60, win=None):
    """`move` is None for a game lost from the start. True if every way on was looked at.

    `win` is the one that the cause is told against, if that is not the solver's first.
    """
    after = before.play(move) if move else before
    named = [card for statement in cause.why for card in statement.cards]
    assert list(cause.cards) == list(dict.fromkeys(named))
    assert len(named) <= 5
    assert solve(after).verdict == "unwinnable"
    assert cause.lead in ((), cause.line)
    after.play(*cause.line)
    if cause.lead and cause.kind not in ("will_lack_space", "left_behind"):
        # The line must not just skip the move.
        blocked = cause.why[0].cards[0 if "bur" in cause.kind else -1]
        on_the_way = accumulate(cause.lead[:-1], Position.play, initial=after)
        assert not any(can_build(position, blocked) for position in on_the_way)
    shown = after.play(*cause.lead)
    if move:
        win = win or solve(before).moves
        _check_harm(cause, before, move, shown, win)
        _check_way(cause, before)
        _check_harm_is_avoided(cause, before, after, win)
    else:
        _check_start(cause.why[0], Layout(after))
    if cause.why[-1].code == "wall.no_other_way":
        return True
    holds = _lasting_claim(cause, Layout(shown))
    if move:  # Some win gets past it, both from before the move and from after the winning one.
        layouts = (Layout(before.play(*win[:played])) for played in range(len(win), 0, -1))
        assert not all(map(holds, layouts)), (before, cause)
    reached, is_all = ways_on(after, most)
    for position in reached:
        assert holds(Layout(position)), (after, position, cause)
    return is_all


def ways_on(start, most):
    """Depth first and shuffled, so that a cut-off search still gets far from the start."""
    seen, waiting, random = {start}, [start], Random(0)
    while waiting and len(seen) < most:
        moves = waiting[-1].legal_moves()
        random.shuffle(moves)
        new = next((each for each in map(waiting[-1].play, moves) if each not in seen), None)
        if new:
            seen.add(new)
            waiting.append(new)
        else:
            waiting.pop()
    return seen, not waiting


def _check_start(statement, layout):
    card, home, *blocker = statement.cards
    assert (card.home, layout.is_home(card)) == (home, False)
    assert layout.under[blocker[0] if blocker else card] == home


def _check_way(cause, before):
    """It keeps the win, and its last move is the one that the first sentence says was spoiled."""
    if cause.way:
        assert solve(before.play(*cause.way)).verdict == "winnable"
        assert cause.way[-1].card in cause.why[0].cards


def _check_harm_is_avoided(cause, before, after, win):
    """Damage that is on the table after the losing move is not there after a winning one."""
    was, now = Layout(before), Layout(after)
    saved = Layout(before.play((cause.way or win)[0]))
    card = cause.why[0].cards[0]
    if cause.kind.startswith("buried"):
        assert not saved.up_to_home(card), (before, cause)
    elif (
        cause.kind != "stays_buried" and was.under[card] != now.under[card]
    ):  # dealt, or moved into a space
        assert saved.under[card] != now.under[card], (before, cause)


def _check_harm(cause, before, move, shown, win):
    """What the first sentence says must be there to see in `shown`, the cause's own position."""
    after = before.play(move)
    was, now, then = Layout(before), Layout(after), Layout(shown)
    took_space = move != DEAL and not before.columns[move.to].up
    match cause.kind, *cause.why[0].cards:
        case "deal_covered", dealt, home, card:
            assert (move, was.under[dealt], then.under[dealt]) == (DEAL, STOCK, home)
            assert (card.home, then.is_home(card)) == (home, False)
        case "deal_will_cover" | "left_to_the_deal", dealt, home, card:
            assert (cause.line[-1], now.under[dealt], then.under[dealt]) == (DEAL, STOCK, home)
            assert (card.home, then.is_home(card)) == (home, False)
            if cause.kind == "left_to_the_deal":
                assert cause.line == (DEAL,)
                assert was.piles[before.stock.index(dealt)][-1:] != (home,)
            if cause.kind == "left_to_the_deal" and not cause.why[0].code.endswith(".needed"):
                assert (cause.why[1].code, card in before.stock) == ("wall.never_home", False)
            if cause.why[0].code.endswith(".stuck"):
                reached, _ = ways_on(shown, 300)
                assert all(Layout(later).under[dealt] == home for later in reached)
        case "left_behind", card, dealt, uncovered:
            assert (move.card, cause.line, was.under[card]) == (card, (DEAL,), uncovered)
            assert (was.under[dealt], then.under[dealt]) == (STOCK, uncovered)
            assert not any(can_build(shown, each) for each in (dealt, uncovered))
            if cause.why[0].code.endswith(".stuck"):
                reached, _ = ways_on(shown, 300)
                assert all(Layout(later).under[dealt] == uncovered for later in reached)
            waited = Layout(before.play(*takewhile(lambda each: each.card != card, win)))
            [pile] = (pile for pile in waited.piles if card in pile)
            assert dealt in pile[pile.index(card) :]
        case "buried" | "buried_face_down", card, home:
            assert (card.home, was.up_to_home(card), then.up_to_home(card)[-1]) == (home, (), home)
            assert (card in then.up) == (cause.kind == "buried")
            assert cause.why[0].code.endswith(".rider") == (move != DEAL and move.card != home)
        case "stays_buried", card, home:
            assert (was.up_to_home(card)[-1], then.up_to_home(card)[-1]) == (home, home)
        case "will_be_buried" | "deal_will_bury", card, home, *mover:
            assert cause.line[-1].card == (None if "deal" in cause.kind else (*mover, home)[0])
            assert not Layout(after.play(*cause.line[:-1])).up_to_home(card)
            assert (now.up_to_home(card), then.up_to_home(card)[-1]) == ((), home)
        case "wrong_king" | "last_space" | "deal_took_space", filler, card, *gain:
            if gain:
                _check_gain(gain, before, before.play(Move(card, move.to)))
            assert (was.has_space, then.has_space, then.under[filler]) == (True, False, FLOOR)
            assert move.card == (None if cause.kind == "deal_took_space" else filler)
            assert card != filler
            assert _first_filler(before, win) == card
        case "spent_space", filler, card:
            assert (took_space, move.card, then.under[filler]) == (True, filler, FLOOR)
            assert not Layout(after.play(*cause.line)).has_space
        case "will_lack_space", card:
            assert not then.has_space
            assert then.under[card] != FLOOR
        case _:
            raise AssertionError(f"No check for {cause}")


def _check_gain(cards, before, instead):
    """The better use of a space turns up one card, or allows the build of two."""
    card, *home = cards
    if home:
        assert [card.home] == home
        assert (can_build(before, card), can_build(instead, card)) == (False, True)
    else:
        assert (card in Layout(before).up, card in Layout(instead).up) == (False, True)


def _first_filler(position, win):
    for move in win:
        fills = move != DEAL and not position.columns[move.to].up
        if fills and Layout(position).under[move.card] != FLOOR:
            return move.card
        position = position.play(move)
    return None


def _lasting_claim(cause, now):
    """What the last sentence says of every layout to come. What it says of this one is checked."""

    def stay(*cards):
        return lambda later: all(later.under[card] == now.under[card] for card in cards)

    def and_no_space(holds):
        return lambda later: holds(later) and not later.has_space

    def blocked(card, home, *named):
        assert card.home == home
        [blocker] = (each for each in DECK if now.under[each] == home)
        assert named in ((), (blocker,))
        return stay(card, blocker)

    def parted_only_by(rider, holds):
        riders = now.up_to_home(cause.cards[0])
        assert [card for card in riders if not now.is_home(card)] == [rider]
        return lambda later: holds(later) and later.up_to_home(cause.cards[0])

    match cause.why[-1].code.partition(".")[2], *cause.why[-1].cards:
        case "stays" | "king", card:
            return stay(card)
        case "dealt_on_own_home" | "on_own_home", card, home:
            assert home not in now.up
            assert now.under[card] == home
            return blocked(card, home)
        case "needs" | "needs.blocker", *cards:
            return blocked(*cards)
        case "keeps_space", *cards:
            return and_no_space(blocked(*cards))
        case ("never_parted",):
            return lambda later: later.up_to_home(cause.cards[0])
        case "parted_by", rider, home, blocker:
            return parted_only_by(rider, blocked(rider, home, blocker))
        case "parted_by_a_king", rider:
            return parted_only_by(rider, stay(rider))
        case ("parted_by_a_space",):
            return and_no_space(lambda later: later.up_to_home(cause.cards[0]))
        case ("no_space",):
            return lambda later: not later.has_space
        case "never_home" | "king_left", card, *home:
            assert home == ([] if card.rank == KING else [card.home])
            return lambda later: not later.is_home(card)
    raise AssertionError(f"No check for {cause}")
