"""Undo, redo, the counter and the save, against a model that is only a list."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorpion import deal
from scorpion._game.rule_sets import RULE_SETS

NEW_GAME = """((position) => new Game({
    link: { rules: position.split(" ")[0], deal: "1" }, position, difficulty: null,
}))"""
UNKNOWN_CARDS = "scorpion __ 9S 8S / KS QS JS TS / 7S 6S 5S / / / / / __ __ __"


def act(js, start, actions):
    """The state after each action: a move, "undo" or "redo". The game is reloaded every time."""
    return js(
        f"""(start, actions) => {{
            let game = {NEW_GAME}(start);
            return actions.map((action) => {{
                if (action === "undo" || action === "redo") game[action]();
                else game.play(action);
                game = replay(readSave(JSON.parse(JSON.stringify(writeSave(saveOf(game))))));
                return [writePosition(game.position), game.moves, game.score];
            }});
        }}""",
        start,
        actions,
    )


@settings(max_examples=40)
@given(st.sampled_from(list(RULE_SETS)), st.integers(1, 10**20 - 1), st.integers())
def test_undo_restores_exactly_and_no_card_is_lost(js, rules, number, seed):
    random = Random(seed)
    past, future, counter = [deal(number, rules)], [], 0
    actions, expected = [], []
    for _ in range(60):
        if past[-1].is_won:
            break
        action = random.choice(["undo", "undo", "redo", *map(str, past[-1].legal_moves()[:5])])
        if action not in ("undo", "redo"):
            past, future, counter = [*past, past[-1].play(action)], [], counter + 1
        elif action == "undo" and len(past) > 1:
            future.append(past.pop())
            counter += 1
        elif action == "redo" and future:
            past.append(future.pop())
            counter += 1
        actions.append(action)
        expected.append([str(past[-1]), counter, 500 - counter + 100 * past[-1].runs])
    assert act(js, str(past[0]), actions) == expected


def test_a_win_is_final(js):
    start = "scorpion KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / AS / / / / / /"
    won = ["scorpion / / / / / / /", 1, 899]
    assert act(js, start, ["AS-1", "undo", "redo"]) == [won] * 3


def test_runs_that_stay_cannot_be_moved_after_the_win(js):
    runs = [" ".join(rank + suit for rank in "KQJT98765432A") for suit in "CDHS"]
    start = f"wasp-stay {' / '.join(runs).replace('2S AS', '2S / AS')} / / /"
    script = f"""(start) => {{
        const game = {NEW_GAME}(start);
        game.play("AS-4");
        return [game.score, game.legalMoves];
    }}"""
    assert js(script, start) == [899, []]


def test_undoing_several_costs_each_and_one_redo_reverses_it(js):
    assert js(
        f"""(start) => {{
            const game = {NEW_GAME}(start);
            for (let move = 0; move < 3; move++) game.play(legalMoves(game.position)[0]);
            game.undo(5);
            const back = [game.played, game.moves];
            game.redo();
            return [back, [game.played, game.moves]];
        }}""",
        str(deal(1)),
    ) == [[0, 6], [3, 9]]


def test_named_cards_are_kept_with_their_move(js):
    assert js(
        f"""(start) => {{
            const game = {NEW_GAME}(start);
            game.play("9S-2", ["2S"]);
            game.undo();
            const unseen = unseenCards(game.position);
            const loaded = replay(readSave(writeSave(saveOf(game))));
            loaded.redo();
            return [unseen, loaded.line, writePosition(loaded.position)];
        }}""",
        UNKNOWN_CARDS,
    ) == [
        ["AS", "3S", "4S"],
        ["9S-2"],
        "scorpion 2S / KS QS JS TS 9S 8S / 7S 6S 5S / / / / / __ __ __",
    ]


@pytest.mark.parametrize("named", [[], ["AS"], ["AS", "2S", "KS"], ["AS", "AS", "2S"], ["AH"] * 3])
def test_an_impossible_name_is_refused(js, named):
    assert js(
        f"""(start, named) => {{
            const game = {NEW_GAME}(start);
            try {{ game.play("deal", named) }} catch (error) {{ return error.message }}
        }}""",
        UNKNOWN_CARDS,
        named,
    ).endswith("does not name the cards that turn over.")
