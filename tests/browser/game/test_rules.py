"""The browser's rules against the shared vectors and the Python rules."""

from itertools import accumulate
from random import Random

import pytest

from browser.game.samples import random_game, rows
from scorpion import Position, read_position, solve
from scorpion._game.cards import DECK
from scorpion._game.rule_sets import RULE_SETS

REPLAY = """(start, line) => {
    const positions = [readPosition(start)];
    for (const move of line) positions.push(play(positions.at(-1), move));
    return positions.map((position) => [
        writePosition(position),
        writeView(viewOf(position)),
        legalMoves(position).sort(),
        countRuns(position),
    ]);
}"""
REFUSAL = """(text) => {
    try { readPosition(text) } catch (error) { return error instanceof GameError && error.message }
}"""
LAST_RUN = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"


def described(position):
    moves = sorted(map(str, position.legal_moves()))
    return [str(position), str(position.view()), moves, position.runs]


def test_line_counts(js):
    table = rows("line-counts.tsv")
    counts = js(
        """(texts) => {
            const count = (position, depth) => depth === 0 ? 1 : legalMoves(position)
                .reduce((sum, move) => sum + count(play(position, move), depth - 1), 0);
            return texts.map((text) => [1, 2, 3].map((depth) => count(readPosition(text), depth)));
        }""",
        [row["position"] for row in table],
    )
    assert len(counts) > 100
    assert counts == [[int(row[f"depth{depth}"]) for depth in (1, 2, 3)] for row in table]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_random_games_agree_with_python(js, rules):
    random = Random(rules)
    for _ in range(8):
        positions, line = random_game(rules, random)
        assert js(REPLAY, str(positions[0]), line) == list(map(described, positions))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_wins_agree_with_python(js, rules):
    """Random play rarely finishes a run, so these lines come from the solver."""
    winnable = [
        read_position(row["position"])
        for row in rows("verdicts.tsv")
        if row["verdict"] == "winnable" and row["position"].split()[0] == rules
    ]
    assert winnable
    for start in winnable[:3]:
        line = list(map(str, solve(start).moves))
        positions = accumulate(line, Position.play, initial=start)
        replayed = js(REPLAY, str(start), line)
        assert replayed == list(map(described, positions))
        assert replayed[-1][-1] == 4


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_other_move_is_refused_without_a_peek(js, rules):
    positions, _ = random_game(rules, Random(rules))
    attempts = ["deal", *(f"{card}-{column}" for card in DECK for column in range(9))]
    for position in positions[::20]:
        accepted, peeks = js(
            """(text, attempts) => {
                const position = readPosition(text);
                const accepts = (move) => { try { return play(position, move) } catch {} };
                const blind = masked(position);
                const peeks = (move) => whyRefused(position, move) !== whyRefused(blind, move);
                return [attempts.filter(accepts).sort(), attempts.filter(peeks)];
            }""",
            str(position),
            attempts,
        )
        assert accepted == described(position)[2]
        assert peeks == []


def test_notation_round_trips(js):
    texts = [row["position"] for row in rows("verdicts.tsv")]
    texts += [str(read_position(text).view()) for text in texts[::10]]
    assert js("(texts) => texts.map((text) => writePosition(readPosition(text)))", texts) == texts


def test_reading_turns_over_and_lifts(js):
    text = f"scorpion _AH {LAST_RUN} AS / KH QH JH TH 9H 8H 7H 6H 5H / / / / / / 4H 3H 2H"
    assert js("(text) => writePosition(readPosition(text))", text) == str(read_position(text))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (f"spider {LAST_RUN} / AS / / / / / /", "“spider” is not a rule set"),
        (f"scorpion {LAST_RUN} / 1S / / / / / /", "“1S” is not a card"),
        (f"scorpion {LAST_RUN} / 2S / / / / / /", "2S appears twice"),
        (f"scorpion {LAST_RUN} / / / / / / /", "One card is missing: A♠."),
        (f"scorpion-stay {LAST_RUN} / AS / / / / / /", "39 cards are missing: A♣ 2♣"),
        (f"scorpion {LAST_RUN} _AS / / / / / / /", "_AS lies face down on a face-up card"),
        (f"scorpion {LAST_RUN} / / / / / / / AS", "three cards or none"),
        (f"scorpion {LAST_RUN} / __ / / / / / /", "column 2"),
        (f"scorpion {LAST_RUN} / AS", "seven columns"),
    ],
)
def test_a_bad_position_is_named(js, text, named):
    assert named in js(REFUSAL, text)


@pytest.mark.parametrize(
    ("attempt", "why"),
    [
        ("KS-1", "A King goes only into a space."),
        ("9S-7", "Only a King can go into a space."),
        ("QS", "which is still face down"),
        ("TS", "where it already is"),
        ("7S", "which is in the same column"),
        ("5S", "which is covered"),
        ("AS-1", "goes only on the \ue0002S\ue001."),
        ("deal", "The last three cards have been dealt."),
    ],
)
def test_refusals_say_why(js, attempt, why):
    text = "scorpion _KS QS / JS TS 9S / 7S 6S 8S / 5S 4S 3S 2S / AS / / /"
    assert why in js("(text, move) => whyRefused(readPosition(text), move)", text, attempt)
