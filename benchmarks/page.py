"""The page on a slow phone: the first load, new deals, layout in a drag.

Run it on an idle machine. Chromium slows itself by spinning, so other work inflates every time.
It slows the page but not its worker, so the engine runs at full speed.
"""

import re
from statistics import median

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.table import Table
from slow_phone import ON_A_PHONE, SLOWDOWN, TITLE, slow_phone

from browser.player import touch
from browser.table.samples import LINE
from support.browsers import launch_chromium
from support.servers import LiveServer

# The page asks for these once the cards are on the table.
LATER = re.compile(r"/engine/|/(fonts|pictures)\.css$|\.woff2$|/art/(courts/|felt|wood)")
DRAG_FRAMES = 60
NEW_DEALS = 8
CHOICES = [
    {"game": game, "difficulty": level}
    for game in ("scorpion", "wasp")
    for level in ("easy", "medium", "hard")
]
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 90_000,
}


def first_load(browser, url):
    """Kilobytes received, with headers: before the engine, font and pictures, and in all."""
    with browser.new_context(**ON_A_PHONE) as context:
        requests = []
        context.on("requestfinished", lambda request: requests.append(request))
        page = context.new_page()
        page.goto(url, wait_until="networkidle")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        seen = 0
        while seen < len(requests):
            seen = len(requests)
            page.wait_for_timeout(2000)
        totals = {False: 0, True: 0}
        for request in requests:
            if not request.response().from_service_worker:
                sizes = request.sizes()
                received = sizes["responseHeadersSize"] + sizes["responseBodySize"]
                later = request.service_worker is not None or bool(LATER.search(request.url))
                totals[later] += received / 1000
        return totals[False], sum(totals.values())


def seconds_to_cards(browser, url):
    """A first visit on Lighthouse's slow network. Its scores count the title screen as content."""
    with browser.new_context(**ON_A_PHONE, service_workers="block") as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(url, wait_until="commit")
        dealt = "() => document.querySelector('[data-position]') && performance.now()"
        return page.wait_for_function(dealt).json_value() / 1000


def new_deals(browser, url, settings):
    """For each press of New game: seconds until the deal shows, and until the next one is found."""
    script = """async (key) => {
        const until = async (condition) => {
            const start = performance.now();
            do await new Promise(requestAnimationFrame); while (!condition());
            return (performance.now() - start) / 1000;
        };
        const shown = () => document.querySelector("[data-position]").dataset.position;
        await until(() => localStorage[key]);
        const old = shown();
        const dealt = until(() => shown() !== old);
        document.querySelector("[data-command=newGame]").click();
        return [await dealt, await until(() => localStorage[key])];
    }"""
    key = f"scorpion.fair.{settings['game']}.{settings['difficulty']}"
    with slow_phone(browser, url, settings) as (player, _):
        return [player.page.evaluate(script, key) for _ in range(NEW_DEALS)]


def layouts_in_a_drag(browser, url):
    """Chromium's count of layouts, from before a card is touched until it is over its target."""
    with slow_phone(browser, url) as (player, devtools):
        devtools.send("Performance.enable")

        def layouts():
            player.page.evaluate("new Promise((done) => requestAnimationFrame(() => done()))")
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            return next(each["value"] for each in metrics if each["name"] == "LayoutCount")

        card, column = LINE[0].split("-")
        (x, y), (to_x, to_y) = (
            player.middle(player.card(card)),
            player.middle(player.column(column)),
        )
        before = layouts()
        for frame in range(DRAG_FRAMES + 1):
            share = frame / DRAG_FRAMES
            finger = x + (to_x - x) * share, y + (to_y - y) * share
            touch(devtools, "touchMove" if frame else "touchStart", finger)
            during = layouts() - before
        touch(devtools, "touchEnd")
        assert player.moves() == 1
        return during


def measure(url):
    """Rows of measure, result and target."""
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        shown, offline = first_load(browser, url)
        wait = seconds_to_cards(browser, url)
        daily = seconds_to_cards(browser, url + "?daily=2026-01-01")
        presses = [each for choice in CHOICES for each in new_deals(browser, url, choice)]
        layouts = layouts_in_a_drag(browser, url)
    yield "Before the cards can be played, compressed", f"{shown:.1f} KB", "130 KB"
    yield "The whole offline copy, compressed", f"{offline:.0f} KB", "450 KB"
    yield "Cards on the table, at 1.6 Mbit/s and 150 ms", f"{wait:.2f} s", "1.5 s"
    yield "The same, from a daily link", f"{daily:.2f} s", ""
    names = ["New game until the deal shows", "Finding the next one meanwhile, unslowed"]
    for name, times in zip(names, zip(*presses, strict=True), strict=True):
        yield f"{name}: median, worst", f"{median(times):.2f} s, {max(times):.2f} s", ""
    yield f"Layouts in a drag of {DRAG_FRAMES} frames", str(layouts), "0"


def main():
    table = Table("Measure", "Result", "Target", title=TITLE)
    # For its compression, which a plain file server lacks and every real host has.
    server = LiveServer()
    try:
        for row in measure(server.url):
            table.add_row(*row)
    finally:
        server.stop()
    Console().print(table)


if __name__ == "__main__":
    main()
