"""Saving, loading, undo and import in very long games, with the CPU slowed four times."""

import json
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.table import Table
from slow_phone import SLOWDOWN

from scorpion import deal
from support.browsers import launch_chromium
from support.sites import site_with_sources

LENGTHS = (100, 1_000, 10_000, 100_000)

MEASURE = """async () => {
    const saves = await import("./storage/saves.js");
    const backup = await import("./storage/backup.js");
    async function median(runs, action) {
        const times = [];
        for (let run = 0; run < runs; run++) {
            await new Promise(requestAnimationFrame);
            const start = performance.now();
            await action();
            times.push(performance.now() - start);
        }
        return times.sort((a, b) => a - b)[runs >> 1];
    }
    const load = () => saves.loadGame(saves.listSaves()[0]);
    const press = (command) => () => document.querySelector(`[data-command=${command}]`).click();
    const game = load();
    const file = backup.writeBackup().text;
    return {
        Save: await median(21, () => saves.saveAsLatest(game, "scorpion")),
        Load: await median(5, load),
        Undo: await median(21, press("undo")),
        Redo: await median(21, press("redo")),
        Import: await median(5, () => backup.readBackup(file)),
    };
}"""


def long_save(length):
    """A whole deck in Wasp, with a column that goes to and fro between two spaces."""
    *columns, last, stock = str(deal(1, "wasp")).split(" / ")
    start = " / ".join([*columns[:4], f"{columns[4]} {columns[5]}", "", last, stock])
    start = " ".join(start.split())
    card = last.split()[0]
    return {
        "version": 1,
        "id": "long",
        "link": urlencode({"position": start}),
        "position": start,
        "difficulty": "any",
        "line": " ".join(f"{card}-{6 + move % 2}" for move in range(length)),
        "undone": 0,
        "moves": length,
        "milliseconds": 0,
        "won": False,
        "savedAt": 0,
    }


def measure(browser, url, length):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{url}blank.html")
        save = json.dumps(long_save(length))
        page.evaluate("save => localStorage.setItem('scorpion.game.long', save)", save)
        page.goto(url, wait_until="networkidle")
        devtools = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        times = page.evaluate(MEASURE)
        assert page.inner_text("#moves") == str(length + 42), "the buttons did nothing"
        return times


def main():
    with (
        TemporaryDirectory() as folder,
        site_with_sources(folder) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        rows = {length: measure(browser, server.url, length) for length in LENGTHS}
    table = Table(
        "Moves",
        *rows[LENGTHS[0]],
        title=f"Median ms, CPU slowed {SLOWDOWN}×",
        caption="Undo and Redo include saving and drawing.",
    )
    for length, times in rows.items():
        table.add_row(f"{length:,}", *(f"{time:.1f}" for time in times.values()))
    Console().print(table)


if __name__ == "__main__":
    main()
