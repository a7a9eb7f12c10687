"""How long the screens take with many stored results, in processor time of the page's thread.

Each is timed on a page that has just loaded, which has to check every result, and then again.
"""

import json
import random
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.table import Table
from slow_phone import ON_A_PHONE

from browser.player import Player, with_settings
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
# The functions behind Export and Import, each giving what the next one needs.
TRANSFERS = {
    "Export": "() => { window.file = backup.writeBackup().text }",
    "Import, all known": "() => { backup.restore(file) }",
    "Import, all new": "() => { localStorage.clear(); backup.restore(file) }",
}
SCREENS = {
    "Records": ".progress-chart",
    "Daily game": ".today .row-button",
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


def milliseconds_used(devtools):
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return 1000 * next(each["value"] for each in metrics if each["name"] == "TaskDuration")


def measure(browser, url, packed, loose):
    luck = random.Random(1)
    results = json.dumps([result(index, luck) for index in range(packed + loose)])
    options = {"service_workers": "block", "storage_state": with_settings(url)}
    with browser.new_context(**ON_A_PHONE, **options, reduced_motion="reduce") as context:
        player = Player(context.new_page())
        player.page.goto(f"{url}blank.html")
        player.page.evaluate(STORE, [results, packed])
        devtools = context.new_cdp_session(player.page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        for name, selector in SCREENS.items():
            player.open(f"{url}?deal=5")
            times = []
            for _ in range(2):
                player.press("More")
                player.page.locator("dialog.more").wait_for()
                button = player.button(name).element_handle()
                before = milliseconds_used(devtools)
                button.dispatch_event("click")
                player.page.locator(selector).first.wait_for()
                times.append(milliseconds_used(devtools) - before)
                player.page.keyboard.press("Escape")
            yield "{:.0f}, {:.0f}".format(*times)
        player.page.goto(f"{url}blank.html")
        player.page.evaluate("async () => { window.backup = await import('./storage/backup.js') }")
        for script in TRANSFERS.values():
            before = milliseconds_used(devtools)
            # A timer makes it a task of the page, which is what the metric counts.
            player.page.evaluate(f"new Promise((done) => setTimeout(done)).then({script})")
            yield f"{milliseconds_used(devtools) - before:.0f}"


def main():
    table = Table("Results", *SCREENS, *TRANSFERS, caption="ms: the first time, and again")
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
