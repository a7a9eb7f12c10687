"""The page deals what Python deals. Both answer to tests/data/deals.tsv."""

import csv
from datetime import date, timedelta
from itertools import pairwise

import pytest

from scorpion import deal
from scorpion._game.daily import CYCLE, FIRST_FAIR_DAY, daily
from scorpion._game.rule_sets import RULE_SETS
from support.fair_deals import shipped_deals
from support.processes import ROOT

LINES = (ROOT / "tests/data/deals.tsv").read_text().splitlines()
ROWS = list(csv.DictReader(LINES, delimiter="\t"))


@pytest.fixture
def blank(page):
    page.goto("blank.html")
    return page


def test_python_deals_the_rows():
    for row in ROWS:
        assert str(deal(row["number"], row["rules"])) == row["position"]
        if row["daily"]:
            day = date.fromisoformat(row["daily"])
            assert str(daily(day, RULE_SETS[row["rules"]]).number) == row["number"]


def test_the_page_deals_the_rows(blank):
    script = """async (rows) => {
        const { dealFor } = await import("./app/dealer.js");
        const links = rows.map(({ rules, daily, number }) =>
            daily ? { rules, daily } : { rules, deal: number });
        return Promise.all(links.map(dealFor));
    }"""
    dealt = [(each["position"], each["winnable"]) for each in blank.evaluate(script, ROWS)]
    assert dealt == [(row["position"], bool(row["daily"])) for row in ROWS]


@pytest.mark.parametrize("game", ["scorpion", "wasp2"])
def test_the_page_has_the_same_dailies_and_levels(blank, game):
    days = [FIRST_FAIR_DAY + timedelta(offset) for offset in range(-400, 2 * CYCLE + 9)]
    script = """async ([game, dates]) => {
        const { loadDailies } = await import("./game/dailies.js");
        return dates.map(await loadDailies(game));
    }"""
    dealt = blank.evaluate(script, [game, [str(day) for day in days]])
    assert [(int(each["number"]), each["level"]) for each in dealt] == [
        daily(day, RULE_SETS[game]) for day in days
    ]


def test_without_the_engine_new_deals_are_of_the_level_asked_for_and_do_not_repeat(blank):
    script = """async (known) => {
        const { newDeal } = await import("./app/dealer.js");
        const settings = { game: "wasp", stuck: true, deals: "winnable", difficulty: "hard" };
        const deals = [];
        for (const _ of [...known, "one more"]) deals.push(await newDeal(settings));
        return deals;
    }"""
    known = [str(number) for number in shipped_deals()["wasp-stuck"]["hard"]]
    deals = blank.evaluate(script, known)
    assert sorted(each["link"]["deal"] for each in deals[:-1]) == sorted(known)
    for each in deals:
        assert each["position"] == str(deal(each["link"]["deal"], "wasp-stuck"))
        assert (each["difficulty"], each["winnable"]) == ("hard", True)


def test_once_every_shipped_deal_is_played_the_one_on_the_table_is_still_not_dealt(blank):
    script = """async () => {
        const { newDeal } = await import("./app/dealer.js");
        const settings = { game: "wasp", stuck: true, deals: "winnable", difficulty: "hard" };
        const links = [];
        while (links.length < 300) links.push((await newDeal(settings, links.at(-1))).link);
        return links.map((link) => link.deal);
    }"""
    assert all(one != other for one, other in pairwise(blank.evaluate(script)))
