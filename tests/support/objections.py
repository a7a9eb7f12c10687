"""Checks by the plain rules what is said against a mistake."""

from scorpion._game.moves import DEAL
from scorpion._game.rules import STOCK_SIZE

from .causes import Layout
from .hints import can_build


def _face_down(position):
    return sum(len(column.down) for column in position.columns)


def check_objection(why, position, move, better):
    """`why` must be true of the position before the move, and name only cards that show there."""
    now, then = Layout(position), Layout(position.play(move))
    ends = [column.up[-1:] for column in position.columns]
    assert set(why.cards) <= now.up
    assert better != move
    assert better in position.legal_moves()

    def fills(each):
        return each != DEAL and not ends[each.to]

    def load():
        pile = next(pile for pile in now.piles if move.card in pile)
        return pile[pile.index(move.card) :]

    def turns(each):
        return each != DEAL and _face_down(position.play(each)) < _face_down(position)

    def adds_risk(each):
        source = next(down for down, up in position.columns if each.card in up)
        return len(position.columns[each.to].down) > len(source)

    def lets(each, card):
        return each != DEAL and can_build(position.play(each), card)

    def dealt_on(layout):
        return {pile[-1] for pile in layout.piles[:STOCK_SIZE] if pile}

    kind = why.code.removeprefix("mistake.")
    if "filler" in kind:
        assert (fills(better), fills(move)) == (True, True)
        assert (ends.count(()) > 1) == (kind == "other_filler")
    match kind, *why.cards, *why.numbers:
        case "buries" | "rider_buries", card, home:
            assert (now.up_to_home(card), then.up_to_home(card)[-1]) == ((), home)
            assert home in (load()[:1] if kind == "buries" else load()[1:])
        case "buries_next" | "buries_next.itself", card, home, third, column:
            mover = home if kind.endswith("itself") else third
            assert third == (home.home if mover == home else mover)
            after = position.play(move)
            next_move = next(
                each
                for each in after.legal_moves()
                if each.card == mover and after.columns[each.to].up
            )
            assert (then.up_to_home(card), better.card, next_move.to + 1) == ((), mover, column)
            assert Layout(after.play(next_move)).up_to_home(card)[-1] == home
        case "over_face_down", home, column:
            assert (home in load(), column) == (True, move.to + 1)
            assert adds_risk(move)
            if better != DEAL and adds_risk(better):
                homes = {card.home for card in position.view().unseen_cards()}
                pile = next(up for _, up in position.columns if better.card in up)
                assert homes.isdisjoint(pile[pile.index(better.card) :])
            assert home in {card.home for card in position.view().unseen_cards()}
        case "leaves_to_deal", card, column:
            assert then.piles[column - 1][-1] == card
            assert card in {each.home for each in position.view().unseen_cards()}
            assert position.stock
            assert card in dealt_on(then) - dealt_on(now)
        case "deal_covers", home, card:
            assert (move, card.home, can_build(position, card)) == (DEAL, home, True)
            assert (home,) in ends[:STOCK_SIZE]
            assert better.card == card or lets(better, card)
        case "deal_fills", column:
            assert (move, ends[column - 1], column <= STOCK_SIZE) == (DEAL, (), True)
        case "filler_lets" | "filler_lets.rider" | "other_lets", mover, card, home:
            assert (better.card, card.home, can_build(position, card)) == (mover, home, False)
            assert (lets(better, card), lets(move, card)) == (True, False)
            is_rider = home in next(
                pile[pile.index(mover) + 1 :] for pile in now.piles if mover in pile
            )
            assert kind == "other_lets" or is_rider == kind.endswith("rider")
        case "filler_turns" | "other_turns", mover:
            assert (better.card, turns(better), turns(move)) == (mover, True, False)
        case "space_too_soon", card, home:
            assert (better.card, ends[better.to], fills(move)) == (card, (home,), True)
        case "other_space", card, column:
            assert (move.card, better.card, better.to + 1) == (card, card, column)
            assert fills(better)
        case "other_first" | "wrong_filler" | "other_filler", card:
            assert better.card == card != move.card
        case ("space_before_deal",):
            assert (better, fills(move), move.to >= STOCK_SIZE) == (DEAL, True, True)
        case "deal_first.carry", card, column:
            assert (better, move.card) == (DEAL, card)
            dealt = position.stock[column - 1]
            assert position.play(DEAL, move).columns[move.to].up[-1] == dealt
        case "deal_first.frees", card, left:
            assert (better, move.card) == (DEAL, card)
            assert left in dealt_on(then) - dealt_on(now)
            assert any(up[-1:] == (left,) for _, up in position.play(DEAL, move).columns)
        case ("deal_first",):
            assert better == DEAL
        case _:
            raise AssertionError(f"No check for {why}")
