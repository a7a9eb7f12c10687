"""Seeded play in two tabs on two devices, with exports and imports, against a small model."""

import json
from collections import Counter
from itertools import groupby
from math import inf
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

WEIGHTS = {"move": 14, "undo": 1, "pause": 1, "hide": 1, "new": 3, "restart": 1, "link": 1}
WEIGHTS |= {"resume": 3, "join": 2, "practise": 3, "squeeze": 1, "export": 2, "import": 3}
WEIGHTS |= {"reload": 2}
# Nothing else may withdraw a loss.
TAKING_UP = ("move", "undo", "resume")


class State(NamedTuple):
    status: str
    version: tuple
    at: int = 0


class Model:
    """For each device, what it knows of every game in which a move was made."""

    def __init__(self):
        self.devices, self.files, self.seen = [{}, {}], [], Counter()

    def take(self, at, step):
        games, action, table = self.devices[step["device"]], step["action"], step["table"]
        old = games.get(step["before"])
        if action in ("new", "restart") and old and old.status == "open":
            games[step["before"]] = State("lost", (*old.version[:2], 1), at)
        elif action in TAKING_UP and table["moves"] > 0 and not table["practice"]:
            self.play(games, table, at)
        elif action == "export":
            self.files.append(dict(games))
        elif action == "import":
            for game, theirs in self.files[step["number"] % len(self.files)].items():
                ours = games.get(game, State("absent", ()))
                if theirs.version > ours.version:
                    games[game] = theirs
                self.seen[f"{theirs.status} meets {ours.status}"] += 1
        elif table["id"] in games:
            self.seen[f"{games[table['id']].status} is only shown"] += 1
        return games

    def play(self, games, table, at):
        old = games.get(table["id"], State("fresh", ()))
        if old.status == "won":
            return
        version = (inf,) if table["isWon"] else (table["moves"], table["clock"], 0)
        assert version >= old.version, "the game would lose to an older copy of itself"
        games[table["id"]] = State("won" if table["isWon"] else "open", version, at)
        self.seen[f"{old.status} is played"] += 1


def check(games, step):
    ended = sorted((state.at, game) for game, state in games.items() if state.status != "open")
    results = [[game, games[game].status == "won"] for _, game in ended]
    assert step["results"] == results
    runs = [len(list(run)) * won for won, run in groupby(won for _, won in results)] or [0]
    figures = [step["records"][name] for name in ("played", "won", "streak", "longestStreak")]
    assert figures == [len(results), sum(runs), runs[-1], max(runs)]

    still_open = {game for game, state in games.items() if state.status == "open"}
    assert still_open <= set(step["unfinished"])
    assert all(games[game].status != "won" for game in step["unfinished"])
    table, other = step["table"], step["other"]
    if table["isWon"]:
        assert table["shown"] == table["moves"]
    if table["id"] == other["id"] and table["id"] in still_open:
        assert table == other


@pytest.fixture
def play(page):
    script = Path(__file__).with_name("random_play.js")
    page.route("**/random_play.js", lambda route: route.fulfill(path=script))
    page.goto("blank.html")
    source = """async (json) =>
        JSON.stringify((await import("./random_play.js")).play(JSON.parse(json)))"""
    return lambda actions: json.loads(page.evaluate(source, json.dumps(actions)))


def run(play, seed, devices, weights):
    random, model = Random(seed), Model()
    script = [
        [random.randrange(devices), int(random.random() < 0.3), action, random.randrange(10**6)]
        for action in random.choices(list(weights), list(weights.values()), k=150)
    ]
    log = play(script)
    real = set(log["first"])
    for at, step in enumerate(log["steps"]):
        # Only these deal a game that counts. Any other new id is practice.
        if step["action"] in ("new", "restart", "link"):
            real.add(step["table"]["id"])
        for table in (step["table"], step["other"]):
            table["practice"] = table["id"] not in real
        model.seen["practice win"] += step["table"]["practice"] and step["table"]["isWon"]
        try:
            check(model.take(at, step), step)
        except AssertionError as error:
            error.add_note(f"Seed {seed}, step {at}: {step['action']}")
            raise
    return model.seen


def test_records_follow_the_model_on_two_devices(play):
    seen = sum((run(play, seed, 2, WEIGHTS) for seed in range(40)), Counter())
    hard_cases = ("lost meets open", "open meets lost", "won meets open", "won meets lost")
    for case in (*hard_cases, "lost is played", "lost is only shown", "practice win"):
        assert seen[case] >= 5, f"too few of: {case}"


def test_records_follow_the_model_while_the_date_jumps_about(play):
    seen = sum((run(play, seed, 1, WEIGHTS | {"date": 3}) for seed in range(15)), Counter())
    assert seen["lost meets open"] >= 5
