"""The engine in the page: hints and reviews on a slow phone, and against wasmtime.

Run it on an idle machine. Chromium cannot slow a worker, so for the slowed figures the engine runs
on the page's own thread, behind the same messages.
"""

import json
import tempfile
import time
from itertools import chain
from random import Random
from statistics import median, quantiles

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.table import Table
from slow_phone import ON_A_PHONE, SLOWDOWN, TITLE

from browser.coach.steps import Pupil
from engine.coach.review import PARTS
from scorpion import deal, hint, solve
from scorpion._engine.api import POSITIONS
from scorpion._engine.encoding import put
from support.browsers import launch_chromium
from support.engines import connect, plain
from support.positions import random_game, winnable_deal
from support.sites import site_with_sources

GAMES = ("scorpion", "wasp")
HINTED_GAMES = 8
REVIEWS = 10
SOLVED_DEALS = 300

WORKER_ON_THIS_THREAD = """window.Worker = class {
    constructor() {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = (event) => this.onmessage(event);
        this.postMessage = (message) => port1.postMessage(message);
        import(new URL("engine/machine.js", location).href).then(async ({ Machine, SLICE }) => {
            const machine = await Machine.load();
            port2.onmessage = ({ data }) => {
                if (data) machine.begin(data);
                port2.postMessage(machine.advance(SLICE));
            };
            port2.postMessage({});
        });
    }
}; undefined"""
TIME_A_HINT = """async (text) => {
    const start = performance.now();
    await ask("hint", text);
    return performance.now() - start;
}"""
IS_GRADED = """() =>
    JSON.parse(localStorage["scorpion.game.saved"]).choices?.every((each) => each.grade)"""
TIME_A_REVIEW = """async (button) => {
    const start = performance.now();
    async function until(selector, text = "") {
        while (!document.querySelector(selector)?.textContent.includes(text))
            await new Promise(requestAnimationFrame);
        return performance.now() - start;
    }
    button.click();
    return [await until(".step-marks > *, .panel .actions > *"),
        await until("#speech", "The review is complete.")];
}"""
TIME_THE_KERNELS = """async ([kind, json]) => {
    const { Machine } = await import("./engine/machine.js");
    const { tableOfPosition } = await import("./engine/encoding.js");
    window.machine ??= await Machine.load();
    let total = 0;
    for (const [text, moves, parts] of JSON.parse(json)) {
        machine.begin({ kind, table: tableOfPosition(readPosition(text)), moves, parts });
        const start = performance.now();
        machine.advance(2 ** 50);
        total += performance.now() - start;
    }
    return total / 1000;
}"""


def hinted_positions(rules):
    """Every position of some winnable deals, played by the first hint."""
    random = Random(rules)
    for _ in range(HINTED_GAMES):
        position, _ = winnable_deal(rules, random)
        while (advice := hint(position.view())).hints and not advice.hopeless:
            yield position
            position = position.play(advice.hints[0].move)


def lost_games(rules):
    """Part of a win, and then moves at random, up to 60 in all."""
    random, games = Random(rules), []
    while len(games) < REVIEWS:
        start, line = winnable_deal(rules, random)
        good = list(line[: random.randrange(10, 40)])
        positions, moves = random_game(start.play(*good), random, 60 - len(good))
        if solve(positions[-1], positions=100_000).verdict == "unwinnable":
            games.append((start, good + moves))
    return games


def python_seconds(kind, asked):
    total = 0.0
    for position, moves, parts in asked:
        machine = put(position, POSITIONS.get(kind, 0), moves, parts)
        start = time.perf_counter()
        machine.work_on(kind)
        total += time.perf_counter() - start
    return total


def against_python(page, positions, games):
    deals = [deal(number, rules) for rules in GAMES for number in range(1, SOLVED_DEALS + 1)]
    for kind, asked in {
        "solve": [(each, [], []) for each in deals],
        "hint": [(each, [], []) for each in positions],
        "review": [(*each, PARTS) for each in games],
    }.items():
        arguments = [kind, json.dumps(plain(asked), default=str)]
        runs = [
            (page.evaluate(TIME_THE_KERNELS, arguments), python_seconds(kind, asked)) for _ in "12"
        ]
        page_time, python_time = map(min, zip(*runs, strict=True))
        yield (
            f"{kind}, unslowed, against Python",
            f"{page_time / python_time:.2f}× of {python_time:.1f} s",
        )


def slow_down(page):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def slowed_hints(page, positions):
    page.evaluate(WORKER_ON_THIS_THREAD)
    page.evaluate("engine.startEngine()")
    slow_down(page)
    for rules in GAMES:
        times = [page.evaluate(TIME_A_HINT, str(each)) for each in positions[rules]]
        cuts = quantiles(times, n=100)
        yield f"{rules}: {len(times)} hints, median and 99th", f"{cuts[49]:.0f}, {cuts[98]:.0f} ms"


def time_a_review(browser, url, start, moves):
    """From the press of the button, in a game whose moves have been graded during play."""
    options = {"base_url": url, "service_workers": "block", "bypass_csp": True}
    with browser.new_context(**ON_A_PHONE, **options) as context:
        context.add_init_script(WORKER_ON_THIS_THREAD)
        pupil = Pupil(context.new_page()).comes_back_to(start, moves)
        pupil.page.wait_for_function(IS_GRADED)
        pupil.visit("Coach")
        slow_down(pupil.page)
        return pupil.button("Review this game").evaluate(TIME_A_REVIEW)


def slowed_reviews(browser, url, games):
    for rules in GAMES:
        reviews = [time_a_review(browser, url, *each) for each in games[rules]]
        for at, name in enumerate(("opening", "whole review")):
            times = [each[at] for each in reviews]
            figures = f"{median(times) / 1000:.2f}, {max(times) / 1000:.2f} s"
            yield f"{rules}: the {name}, median and most", figures


def main():
    positions = {rules: list(hinted_positions(rules)) for rules in GAMES}
    games = {rules: lost_games(rules) for rules in GAMES}
    table = Table("Measure", "Result", title=TITLE)
    with (
        tempfile.TemporaryDirectory() as folder,
        site_with_sources(folder) as server,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        page = connect(browser.new_page(**ON_A_PHONE), server.url)
        every = ([*chain(*each.values())] for each in (positions, games))
        slowed = slowed_hints(page, positions), slowed_reviews(browser, server.url, games)
        for row in chain(against_python(page, *every), *slowed):
            table.add_row(*row)
    Console().print(table)


if __name__ == "__main__":
    main()
