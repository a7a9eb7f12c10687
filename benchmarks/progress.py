"""Checks what Records says of simulated players: make bench-progress

Four players of rising skill play fair deals of Scorpion, and the review grades their choices. Long
histories are drawn from those games, and the page's own code looks at them after every game.
"""

import argparse
import json
import random
import statistics
from collections.abc import Callable
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.table import Table

from scorpion import Move, Position, deal, review
from support.browsers import launch_chromium
from support.fair_deals import first_line, plain_move, shipped_deals
from support.sites import site_with_sources

LEVELS = ("easy", "medium", "hard")
# The chance that a move follows the hint, and that any other is random, not by rule of thumb.
PLAYERS = {"careless": (0, 1), "plain": (0, 0), "fair": (0.5, 0), "strong": (0.85, 0)}
GAMES, HISTORIES, LONGEST_GAME = 300, 200, 150

LOOK_AFTER_EVERY_GAME = """async (text) => {
    const { gradedGames, progressOf } = await import("./game/progress.js");
    return JSON.parse(text).map((results) => {
        const games = gradedGames(results);
        const looks = games.map((_, index) => progressOf(games.slice(0, index + 1)));
        const trends = looks.map((look) => look?.trend);
        return {
            shares: looks.at(-1).shares,
            trend: trends.at(-1),
            rising: trends.indexOf("rising") + 1,
            falling: trends.indexOf("falling") + 1,
        };
    });
}"""

Pool = dict[str, dict[str, list[dict]]]  # the results of each player at each level
# From the share of the history that has passed, a story gives the player and the level of a game.
Story = Callable[[float, random.Random], tuple[str, str]]


def play(position: Position, player: str, luck: random.Random) -> list[Move]:
    by_hint, at_random = PLAYERS[player]
    moves, ahead = [], ()
    while not position.is_won and len(moves) < LONGEST_GAME:
        if luck.random() < by_hint and (ahead := ahead or first_line(position)):
            move = ahead[0]
        else:
            move = plain_move(position, luck, whim=100 if luck.random() < at_random else 0.9)
        if move is None:
            break
        ahead = ahead[1:] if ahead and move == ahead[0] else ()
        moves.append(move)
        position = position.play(move)
    return moves


def graded_game(number: int, level: str, player: str) -> dict:
    start = deal(number, "scorpion")
    moves = play(start, player, random.Random(f"{number} {player}"))
    grades = [choice.grade for choice in review(start, moves, ["choices"]).choices]
    tally = {"choices": len(grades), "right": len(grades) - grades.count("mistake")}
    return {"won": start.play(moves).is_won, "level": level, "hints": 0, "firstTry": True, **tally}


def play_pool(deals: int) -> Pool:
    numbers = shipped_deals()["scorpion"]
    return {
        player: {
            level: [graded_game(number, level, player) for number in numbers[level][:deals]]
            for level in LEVELS
        }
        for player in PLAYERS
    }


def steady(player: str) -> Story:
    return lambda _, luck: (player, luck.choice(LEVELS))


def changing(first: str, last: str, games: int = GAMES) -> Story:
    def story(past: float, luck: random.Random) -> tuple[str, str]:
        return last if luck.random() < past * GAMES / games else first, luck.choice(LEVELS)

    return story


STORIES: dict[str, Story] = {
    **{f"Steady, {player}": steady(player) for player in PLAYERS},
    "Steady, plain, from Easy to Hard deals": lambda past, _: ("plain", LEVELS[int(3 * past)]),
    "Learning, from plain to fair": changing("plain", "fair"),
    "Learning, from plain to strong": changing("plain", "strong"),
    "Learning, from careless to plain in 60 games": changing("careless", "plain", 60),
    "Slipping, from strong to plain": changing("strong", "plain"),
}


def histories(pool: Pool, story: Story, luck: random.Random) -> list[list[dict]]:
    def game(index: int) -> dict:
        player, level = story(index / GAMES, luck)
        return luck.choice(pool[player][level])

    return [[game(index) for index in range(GAMES)] for _ in range(HISTORIES)]


def pool_table(pool: Pool) -> Table:
    table = Table("Player", "Won", "Choices a game", *(f"Right: {level}" for level in LEVELS))
    for player, levels in pool.items():
        games = [game for each in levels.values() for game in each]
        means = [statistics.mean(game[name] for game in games) for name in ("won", "choices")]
        shares = [
            sum(game["right"] for game in each) / sum(game["choices"] for game in each)
            for each in levels.values()
        ]
        table.add_row(player, f"{means[0]:.0%}", f"{means[1]:.1f}", *(f"{s:.0%}" for s in shares))
    return table


def row_of(seen: list[dict]) -> list[str]:
    first, last = (statistics.mean(each["shares"][bar] for each in seen) for bar in (0, -1))
    cells = [f"{first:.0%}, {last:.0%}"]
    for trend in "rising", "falling":
        after = [each[trend] for each in seen if each[trend]]
        when = f" (game {statistics.median(after):.0f})" if after else ""
        cells.append(f"{len(after) / len(seen):.1%}{when}")
    return [*cells, f"{statistics.mean(each['trend'] != 'none' for each in seen):.1%}"]


def stories_table(pool: Pool) -> Table:
    columns = "First and last bar", "Ever told rising", "Ever told falling", "Told at the end"
    table = Table("History", *columns, title=f"{HISTORIES} histories of {GAMES} games each")
    with (
        TemporaryDirectory() as folder,
        site_with_sources(folder) as server,
        sync_playwright() as playwright,
    ):
        page = launch_chromium(playwright).new_page()
        page.goto(f"{server.url}blank.html")
        for name, story in STORIES.items():
            drawn = json.dumps(histories(pool, story, random.Random(name)))
            table.add_row(name, *row_of(page.evaluate(LOOK_AFTER_EVERY_GAME, drawn)))
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=40, help="of each level, at most 160")
    pool = play_pool(parser.parse_args().deals)
    Console().print(pool_table(pool), stories_table(pool))


if __name__ == "__main__":
    main()
