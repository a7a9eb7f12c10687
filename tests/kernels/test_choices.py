"""Grades, and what is said against a mistake."""

from itertools import accumulate
from random import Random

import pytest

from engine.statements import Code
from scorpion import Position, deal, hint, read_position, review, solve
from scorpion._engine import api
from scorpion._game.moves import read_move
from scorpion._game.rule_sets import RULE_SETS
from support.causes import ways_on
from support.fair_deals import play_by_hints, play_plainly, reviewed_plain_game, shipped_deals
from support.objections import check_objection
from support.positions import another_world, careless_game, mid_game, rows

CARRIES_THE_JACK = (
    "scorpion KH QH JH TH 9H JS TS 9S 8S 7S 6S 5S 4S 3S / / 2S AS / KS QS TC 9C 8C 7C 6C "
    "/ 5C 4C 3C 2C AC QC JC / KC 8H 7H 6H 5H 4H 3H 2H AH / /"
)


def choices_of(start, moves):
    return api.review(
        list(accumulate(moves, Position.play, initial=start)), moves, ["choices"]
    ).choices


def test_a_passenger_is_blamed_in_the_hint_and_in_the_review():
    position = read_position(CARRIES_THE_JACK)
    said = "The J♣ rides along into the same column as the 10♣, so the 10♣ cannot move onto it."
    first, *others = hint(position.view()).hints
    assert (str(first.instead_of.move), first.instead_of.sentence) == (
        "5C-4",
        f"Do not move the 5♣ yet. {said}",
    )
    assert first.instead_of.move not in [each.move for each in others]
    found = review(position, ["5C-4"], ["choices"])
    assert [(each.index, each.grade, each.better) for each in found.choices] == [
        (0, "mistake", first.move)
    ]


def test_every_objection_is_made_of_some_move_and_is_true_of_it():
    said = set()
    for text, written in rows("mistakes.tsv"):
        position, move = read_position(text), read_move(written)
        [choice] = choices_of(position, [move])
        objection = choice.mistake
        assert (choice.grade == "mistake") == (objection.move == move)
        better = choice.better if choice.grade == "mistake" else move
        check_objection(objection.why, position, objection.move, better)
        said |= {objection.not_yet.code, objection.why.code, objection.lesson.code}
    assert said == {code.key for code in Code if code.key.startswith(("mistake.", "rule."))}


@pytest.mark.parametrize("rules", ["scorpion", "wasp"])
def test_the_hints_make_only_best_choices(rules):
    start = deal(shipped_deals()[rules]["medium"][0], rules)
    moves = play_by_hints(start)
    choices = choices_of(start, moves)
    assert 0 < len(choices) <= 20
    for choice in choices:
        before = start.play(*moves[: choice.index])
        assert (choice.grade, choice.better) == ("best", None)
        check_objection(choice.mistake.why, before, choice.mistake.move, moves[choice.index])


@pytest.mark.parametrize("rules", ["scorpion", "wasp"])
def test_a_hint_warns_only_of_a_mistake_and_in_the_words_of_its_grade(rules):
    random, warned = Random(rules), 0
    while warned < 4:
        position = mid_game(rules, random)
        for each in api.hint(position.view()).hints:
            if objection := each.instead_of:
                [choice] = choices_of(position, [objection.move])
                assert (choice.grade, choice.better) == ("mistake", each.move)
                assert choice.mistake == objection
                warned += 1


@pytest.mark.parametrize("rules", ["scorpion", "wasp"])
def test_a_grade_depends_on_neither_hidden_cards_nor_other_moves(rules):
    start, random = deal(shipped_deals()[rules]["hard"][0], rules), Random(rules)
    moves = play_plainly(start, random)[:20]
    choices = {choice.index: choice._replace(index=0) for choice in choices_of(start, moves)}
    assert choices
    for index, move in enumerate(moves):
        world = another_world(start.play(*moves[:index]).view(), random)
        assert choices_of(world, [move]) == ((choices[index],) if index in choices else ())


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_finding_agrees_with_the_grade_and_names_only_what_it_should(rules):
    random = Random(rules)
    for _ in range(4):
        start, (*kept, losing) = careless_game(rules, random)
        before = start.play(kept)
        found = api.review([before, before.play(losing)], [losing], ["finding", "choices"])
        finding, mistakes = (
            found.finding,
            [each for each in found.choices if each.grade == "mistake"],
        )
        assert len(mistakes) == (finding.kind == "mistake")
        for _, _, better, objection, _ in mistakes:
            assert (finding.better_move, finding.rule) == (better, objection.rule)
            assert finding.reason == (objection.why, objection.lesson)
            check_objection(objection.why, before, losing, better)


def swapped(position, one, other):
    names = {f"_{one}": f"_{other}", f"_{other}": f"_{one}"}
    return read_position(" ".join(names.get(word, word) for word in str(position).split()))


def test_bad_luck_names_a_hidden_card_that_would_have_let_the_move_win_by_lying_elsewhere():
    random, said = Random(1), set()
    while len(said) < 4:
        positions, moves, found = reviewed_plain_game("scorpion", random, ["finding"])
        if found.finding.kind != "bad_luck" or not found.finding.reason[0].cards:
            continue
        before, move = positions[found.losing_move], moves[found.losing_move]
        [(code, (card,), numbers)] = found.finding.reason
        places = {
            "finding.turned_up": [
                down[-1] for down, up in before.columns if down and up[0] == move.card
            ],
            "finding.lay_face_down": before.columns[numbers[0] - 1].down if numbers else (),
            "finding.lay_out_of_reach": before.columns[numbers[0] - 1].down if numbers else (),
            "finding.lay_in_stock": before.stock[numbers[0] - 1 : numbers[0]] if numbers else (),
        }
        assert card in places[code]
        if code == "finding.lay_out_of_reach":
            reached, _ = ways_on(before.play(move), 300)
            assert all(card in later.columns[numbers[0] - 1].down for later in reached)
        worlds = (swapped(before, card, other) for other in before.view().unseen_cards())
        assert any(solve(world.play(move)).verdict == "winnable" for world in worlds)
        said.add(code)


def test_no_choice_is_left_in_a_hopeless_game_or_where_order_is_free():
    for text, move in [
        (
            "scorpion KS QS JS TS 4S 3S 2S AS / 5S 9S 8S 7S 6S / KH QH JH TH "
            "/ 9H 8H 7H 6H 5H / 4H 3H 2H AH / / /",
            "9H-3",
        ),
        ("scorpion KH QH JH TH / 9H 8H 7H 6H 5H / 4H 3H 2H AH / / / / /", "4H-2"),
    ]:
        assert review(read_position(text), [move], ["choices"]).choices == ()


def test_choices_come_only_when_asked_for():
    assert review(deal(5), solve(deal(5)).moves[:2]).choices is None


@pytest.mark.parametrize(
    ("text", "move"),
    [
        (
            "wasp _2H JH / 9C 8C 7C 6C JC TC 6S 7S 4S 3S 2S 8D 7D 6D 5D KD QD JD TD 9D"
            " / _9H QS JS TS 9S 8S 7H 8H AH / 5C 4C KH QH / 5S TH / 6H 5H 4H 3H KS 3C 2C AC"
            " / 4D 3D 2D AD KC QC AS /",
            "JH-4",
        ),
        (
            "scorpion _5C KH QH JH 9H 8H 7H 6H 5H 4H / 4C 3C 2C AC"
            " / _QD _3H TC 9C 8C 7C 6C QC JC 6S 5S 4S 3S 2S AS / / KS QS JS TS 9S 8S 7S KD 2H AH"
            " / KC TH JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD / /",
            "KH-4",
        ),
    ],
)
def test_a_late_move_that_wins_wherever_the_hint_does_is_no_mistake(text, move):
    position = read_position(text)
    found = review(position, [move], ["choices", "finding"])
    assert "mistake" not in [found.finding.kind, *(choice.grade for choice in found.choices)]
    warned = hint(position.view()).hints[0].instead_of
    assert not warned or str(warned.move) != move


def test_bad_luck_is_called_a_small_risk_if_the_move_was_good_but_not_best():
    random, seen = Random(2), set()
    while len(seen) < 2:
        *_, found = reviewed_plain_game("scorpion", random, ["finding", "choices"])
        for choice in found.choices:
            if choice.index == found.losing_move and found.finding.kind == "bad_luck":
                assert (found.finding.why.code == "finding.small_risk") == (choice.grade == "good")
                seen.add(choice.grade)
