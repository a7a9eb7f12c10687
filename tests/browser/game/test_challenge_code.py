"""The code in a friend's link: what is written is read back, and nothing else is believed."""

import re

import pytest

from scorpion import deal, read_position, solve
from support.challenges import DIGITS, code_of, with_check

QUERY = "rules=scorpion&deal=5"
READ = """(query, position, codes) =>
    codes.map((code) => readChallenge({ link: readLink(query), position }, code))"""
WRITE = """(query, position, challenge) =>
    writeChallenge({ link: readLink(query), position }, challenge)"""


def winning_line(start):
    return [str(move) for move in solve(start).moves or []]


@pytest.mark.parametrize("rules", ["scorpion", "wasp", "scorpion2-stuck", "wasp2-stay"])
def test_a_win_makes_a_short_code_as_documented_and_is_read_back(js, rules):
    number = next(number for number in range(1, 99) if winning_line(deal(number, rules)))
    query, start = f"rules={rules}&deal={number}", deal(number, rules)
    line = winning_line(start)
    game = {"won": True, "help": "hints", "moves": len(line) + 6, "seconds": 3725, "line": line}
    code = js(WRITE, query, str(start), game)
    assert code == code_of(query, start, line, aid="hints", excess=6, seconds=3725)
    assert re.fullmatch("[0-9a-z]{20,80}", code)
    assert js(READ, query, str(start), [code]) == [game]


def test_a_link_that_was_sent_goes_on_opening(js):
    [game] = js(READ, QUERY, str(deal(5)), ["115ygnikz6plauzzwzhm3p464o1feu2"])
    assert (game["won"], game["help"], game["moves"], game["seconds"]) == (True, "none", 58, 270)
    assert deal(5).play(*game["line"]).is_won
    layout = js("(query) => readLink(query).position", "rules=wasp&layout=zyxwvutsrq01po00n0000")
    assert layout == "wasp KS QS JS TS 9S 8S 7S 6S 5S 4S / _3S 2S / / AS / / / /"


def test_no_cut_or_changed_letter_and_no_other_deal_is_believed(js):
    code = code_of(QUERY, deal(5), ["deal"], won=False)
    cut = [code[:end] for end in range(len(code))]
    changed = [each + other + code[len(each) + 1 :] for each in cut for other in DIGITS]
    read = js(READ, QUERY, str(deal(5)), [*cut, *set(changed) - {code}, code])
    assert [game["line"] for game in read if game] == [["deal"]]
    assert js(READ, "rules=scorpion&deal=6", str(deal(6)), [code]) == [None]


def test_a_forged_claim_is_not_believed_though_its_check_is_right(js):
    start = deal(5)
    line = winning_line(start)
    forged = [
        code_of(QUERY, start, []),
        code_of(QUERY, start, line[:-1]),
        code_of(QUERY, start, line, length=10),
        code_of(QUERY, start, line, length=10, won=False),
        code_of(QUERY, start, line, length=999),
        code_of(QUERY, start, line, won=False),
        with_check(QUERY, "2" + code_of(QUERY, start, line)[1:-4]),
        with_check(QUERY, "1" + "z" * 1995),
        with_check(QUERY, "1" + "z" * 100_000),
    ]
    assert js(READ, QUERY, str(start), forged) == [None] * len(forged)


@pytest.mark.parametrize("figures", [{"moves": 10_001}, {"seconds": 1_000_000}])
def test_a_game_past_the_limits_gets_no_code(js, figures):
    game = {"won": False, "help": "none", "moves": 1, "seconds": 1, "line": ["deal"]}
    assert js(WRITE, QUERY, str(deal(5)), game | figures) is None


def test_a_shared_layout_spells_out_no_card_and_opens_the_same(js):
    unknown = str(deal(3, "wasp-stay").view())
    lifted = str(read_position("scorpion KS QS JS TS 9S 8S 7S 6S 5S 4S / _3S 2S / / AS / / / /"))
    for position in (str(deal(1)), unknown, lifted):
        query = js("(text) => writeSharedLink(linkToPosition(text))", position)
        assert re.fullmatch(r"rules=[\w-]+&layout=[012A-Za-z]{20,75}", query)
        assert js("(query) => readLink(query).position", f"{query}).") == position
