"""The engine gives the page and Python the same answers, on seeded positions of every rule set."""

from random import Random

import pytest

from scorpion import deal
from scorpion._game.rule_sets import RULE_SETS
from scorpion._game.terms import ALL_PARTS
from support.engines import ask_page, ask_python, connect
from support.positions import careless_game, mid_game, random_game, scattered, winnable_deal


@pytest.fixture(scope="module")
def page(browser, base_url):
    with browser.new_context() as context:
        yield connect(context.new_page(), base_url)


def compare(page, kind, asked):
    answers = ask_page(page, kind, asked)
    for question, answer in zip(asked, answers, strict=True):
        if kind == "review":  # The page also keeps the line that it has replayed.
            del answer["ready"], answer["win"]
        assert answer == ask_python(kind, *question), (kind, question)
    return answers


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_same_verdicts_lines_levels_and_hints(page, rules):
    random = Random(rules)
    deals = [(deal(number, rules),) for number in range(1, 21)]
    tables = [(make(rules, random),) for make in (mid_game, scattered, scattered) * 25]
    openings = [(each,) for each in random_game(deal(5, rules), random, 20)[0]]
    verdicts = {answer["verdict"] for answer in compare(page, "solve", deals + tables)}
    assert verdicts >= {"winnable", "unwinnable"}
    assert any(compare(page, "grade", deals[:5] + tables[:6]))
    assert not all(answer["hopeless"] for answer in compare(page, "outlook", tables))
    assert any(answer["hints"] for answer in compare(page, "hint", openings[::2] + tables[:30]))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_same_reviews(page, rules):
    random, asked = Random(rules), []
    for index in range(6):
        start, moves = careless_game(rules, random)
        parts = ["cause", "finding", "chances", "choices"] if index < 2 else ["cause"]
        asked.append((start, moves, parts))
    if "-" not in rules:
        start, _ = winnable_deal(rules, random)
        asked.append((start, random_game(start, random, 25)[1], ALL_PARTS))
    assert any(answer["losing_move"] is not None for answer in compare(page, "review", asked))


@pytest.mark.parametrize("rules", ["scorpion", "wasp"])
def test_one_move_gets_the_grade_that_the_review_gives_it(page, rules):
    positions, moves = random_game(deal(5, rules), Random(rules), 15)
    choices = ask_python("review", positions[0], moves, ["choices"])["choices"]
    graded = ask_page(page, "judge_move", list(zip(positions, moves, strict=False)))
    assert [{"index": index} | each for index, each in enumerate(graded) if each] == choices != []
