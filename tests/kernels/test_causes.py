from random import Random

import pytest

from engine.statements import Code
from scorpion import deal, read_position, review, solve
from scorpion._engine import api
from scorpion._game.moves import read_move
from scorpion._game.rule_sets import RULE_SETS
from support.causes import check_cause, lost_game
from support.positions import rows

ONE_SPACE = (
    "/ KH / KD / KC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC "
    "/ JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH TS 9S 8S 7S 6S 5S 4S 3S "
    "/ JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD / _QH _QD _QC QS KS / _JS _2S _AS"
)
TOO_SOON = (
    "scorpion KH QH JH TH 9H JS TS 9S 8S 7S 6S 5S 4S 3S / / 2S AS / KS QS TC 9C 8C 7C 6C "
    "/ 5C 4C 3C 2C AC QC JC / KC 8H 7H 6H 5H 4H 3H 2H AH / /"
)


def cause_of(before, move):
    moves = [move] if move else []
    return api.review([before, *map(before.play, moves)], moves, ["cause"]).cause


def test_every_sentence_is_said_of_some_loss_and_is_true_of_it():
    said, settled = set(), 0
    for text, written in rows("losses.tsv"):
        before, move = read_position(text), None if written == "none" else read_move(written)
        if cause := cause_of(before, move):
            settled += check_cause(cause, before, move, most=300)
            said |= {statement.code for statement in cause.why}
    assert said == {code.key for code in Code if code.key.startswith(("cause.", "wall."))}
    assert settled > 20


@pytest.mark.parametrize("rules", RULE_SETS)
def test_lost_games_get_true_causes(rules):
    random, explained = Random(rules), 0
    for _ in range(10):
        positions, moves = lost_game(rules, random)
        found = api.review(positions, moves, ["finding"])
        if found.cause:
            before, move = positions[found.losing_move], moves[found.losing_move]
            check_cause(found.cause, before, move, win=found.finding.win)
            explained += 1
    assert explained >= 9


def test_the_check_refuses_a_card_that_is_not_stuck():
    before, move = read_position(TOO_SOON), read_move("5C-4")
    cause = cause_of(before, move)
    wall = cause.why[1]._replace(code="wall.stays", cards=(read_move("2S-1").card,))
    wrong = cause._replace(why=(cause.why[0], wall), cards=(*cause.cards[:2], *wall.cards))
    with pytest.raises(AssertionError, match=r"wall\.stays"):
        check_cause(wrong, before, move)


@pytest.mark.parametrize(
    ("text", "move", "sentence"),
    [
        (
            TOO_SOON,
            "5C-4",
            "The 10♣ now cannot move onto the J♣, which rode along into the same column. To "
            "separate them, the Q♣ would have to move onto the K♣, which is stuck under the "
            "8♥ for good.",
        ),
        (
            f"scorpion {ONE_SPACE}",
            "deal",
            "Dealing put the J♠ in the space that the K♠ needed. The J♠ is stuck there, as the Q♠ "
            "can never be uncovered. No other column can be emptied either.",
        ),
    ],
    ids=["buried", "space"],
)
def test_a_cause_in_words(text, move, sentence):
    assert review(read_position(text), [move], ["finding"]).finding.cause.sentence == sentence


def test_a_cause_that_lies_ahead_comes_with_its_position():
    found = review(deal(8740), "5S-1 3H-5 TH-4", ["finding"])
    before, losing, cause = deal(8740).play("5S-1", "3H-5"), read_move("TH-4"), found.finding.cause
    assert found.finding.position == before
    assert cause.position == before.play(losing, *cause.line) != before.play(losing)
    check_cause(cause_of(before, losing), before, losing)


def test_the_cause_of_a_mistake_speaks_of_the_better_move_and_of_the_table_after_it():
    moves = "6H-5 2D-4 8D-2 7H-4 JD-6 9S-6 TS-1 TD-6 9D-6 2C-2 TH-5 KH-7"
    finding = review(deal(7512), moves, ["finding"]).finding
    assert "The space is better used for the K♠: then the 5♦ can go on the 6♦." in finding.sentence
    assert "K♠ there instead would have let the 5♦ go on the 6♦" in finding.cause.sentence
    assert finding.cause.position == deal(7512).play(moves.split())


def test_a_cause_names_at_most_five_cards_where_a_space_can_be_made_again():
    before = read_position(
        "wasp2 _8C _9H _4S 9S 8S 6C 8H 7H 6H 7C / _TC _JD _KS 5H 4H 3H 2H AH "
        "/ _3S _4D _7S 3D 9D 8D 7D 6D 5D / TH KD QD KH QH 2S AS TD AC / / JH "
        "/ AD 6S 5S TS 5C 4C 3C 2C QS JS 2D JC 9C KC QC /"
    )
    move = read_move("TD-5")
    found = api.review([before, before.play(move)], [move], ["finding"])
    assert [each.code for each in found.cause.why] == ["cause.last_space.lets", "wall.no_other_way"]
    check_cause(found.cause, before, move, win=found.finding.win)


def test_a_deal_that_was_never_winnable_has_a_cause():
    cause = review(deal(4), [], ["finding"]).finding.cause
    assert (cause.kind, list(map(str, cause.cards))) == ("dealt_on_own_home", ["9S", "TS"])


def test_a_game_that_is_not_lost_has_no_cause():
    review(deal(4), [], ["finding"])  # Its cause must not linger in the arena.
    assert review(deal(5), solve(deal(5)).moves[:9], ["finding"]).finding.cause is None
