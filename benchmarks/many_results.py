"""How long the screens take with many stored results, with the CPU slowed four times.

Each is timed on a page that has just loaded, which has to check every result, and then again.
"""

import json
import random
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.table import Table
from slow_phone import TITLE, slow_phone

from support.browsers import launch_chromium
from support.sites import site_with_sources

# Results are stored one to a key until storage is full, and are then packed.
STORES = {"100": (0, 100), "15,000, not packed": (0, 15_000), "50,000": (49_000, 1_000)}

STORE = """async ([text, packed]) => {
    const { writePack } = await import("./storage/pack.js");
    const results = JSON.parse(text);
    localStorage.setItem("scorpion.packed", JSON.stringify(writePack(results.slice(0, packed))));
    for (const result of results.slice(packed))
        localStorage.setItem(`scorpion.result.${result.id}`, JSON.stringify(result));
}"""
# The time runs from the press to the frame after the screen has appeared.
TIME = """async ([name, selector]) => {
    const frame = () => new Promise(requestAnimationFrame);
    const buttons = [...document.querySelectorAll("dialog button")];
    const start = performance.now();
    buttons.find((button) => button.textContent === name).click();
    while (!document.querySelector(selector)) await frame();
    await frame();
    return performance.now() - start;
}"""
SCREENS = {
    "Records": ".progress-chart",
    "Daily deal": ".today .row-button",
    "Puzzles": "dialog.puzzles",
}


def result(index, luck):
    mistakes = luck.choices(["riders", "home", "deal"], k=luck.randrange(4))
    return (
        {"version": 1, "id": f"{index:010}", "link": f"rules=scorpion&deal={10**8 + index}"}
        | {"won": luck.random() < 0.7, "assisted": False, "moves": luck.randint(51, 90)}
        | {"milliseconds": luck.randint(10**5, 10**6), "endedAt": 1_700_000_000_000 + index}
        | {"level": luck.choice(["easy", "medium", "hard"]), "hints": 0, "coached": False}
        | {"undid": False, "firstTry": True, "choices": 9, "right": 9 - len(mistakes)}
        | {"mistakes": mistakes}
    )


def measure(browser, url, packed, loose):
    luck = random.Random(1)
    results = json.dumps([result(index, luck) for index in range(packed + loose)])
    with slow_phone(browser, url) as (player, _):
        address = player.page.url
        player.page.goto(f"{url}blank.html")
        player.page.evaluate(STORE, [results, packed])
        for name, selector in SCREENS.items():
            player.open(address).page.wait_for_load_state("networkidle")
            times = []
            for _ in range(2):
                player.press("More")
                player.page.locator("dialog.more").wait_for()
                times.append(player.page.evaluate(TIME, [name, selector]))
                player.press("Close")
            yield "{:.0f}, {:.0f}".format(*times)


def main():
    table = Table("Results", *SCREENS, title=TITLE, caption="ms: the first time, and again")
    with (
        TemporaryDirectory() as folder,
        site_with_sources(folder) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        for name, counts in STORES.items():
            table.add_row(name, *measure(browser, server.url, *counts))
    Console().print(table)


if __name__ == "__main__":
    main()
