"""How soon a tap shows its answer on a slow phone, over a whole game. It needs an idle machine."""

import statistics
import time

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.table import Table
from slow_phone import TITLE, slow_phone

from browser.player import touch
from browser.table.samples import LINE, START
from support.browsers import launch_chromium
from support.servers import LiveServer

AIM_MS = 50
PRESS_SECONDS = 0.08
# The page gets ready while the finger is down, so a short press is the harder case.
SHORT_PRESS_SECONDS = 0.03
WOBBLE_PX = 8

# Each time runs from the finger lifting to the end of the first frame that shows the change.
# A message posted from a frame's callback arrives once that frame has been painted.
WATCH_TAPS = """() => {
    const table = document.querySelector("[data-position]");
    const painted = (changed) => new Promise((done) => requestAnimationFrame(function look() {
        if (!changed()) return requestAnimationFrame(look);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now());
        port2.postMessage(null);
    }));
    window.watch = (target, pixels) => {
        const element = target.querySelector(":scope.stock > :last-child") ?? target;
        const [before, { position }] = [element.getBoundingClientRect(), table.dataset];
        const done = () => pixels === null || table.dataset.position !== position ||
            !document.querySelector("#toast").hidden || element.matches(".held");
        const answered = () => {
            const { x, y } = element.getBoundingClientRect();
            return Math.hypot(x - before.x, y - before.y) > pixels || done();
        };
        window.times = new Promise((report) => addEventListener("pointerup", ({ timeStamp }) => {
            const ends = Promise.all([painted(answered), painted(done)]);
            report(ends.then((both) => both.map((end) => end - timeStamp)));
        }, { capture: true, once: true }));
    };
}"""


def tap(player, devtools, target, *, watched=None, pixels=10, wobble=0, press=PRESS_SECONDS):
    """Milliseconds until the card has moved by `pixels`, and until everything is drawn."""
    x, y = player.middle(target)
    (watched or target).evaluate("(target, pixels) => watch(target, pixels)", pixels)
    touch(devtools, "touchStart", (x, y))
    time.sleep(press / 2)
    if wobble:
        touch(devtools, "touchMove", (x + wobble, y))
    time.sleep(press / 2)
    touch(devtools, "touchEnd")
    # A question to the page would compete with the frame being timed.
    time.sleep(0.1)
    return player.page.evaluate("times")


def piece_for(player, move):
    return player.button("Stock, 3 cards") if move == "deal" else player.card(move[:2])


def one_tap_game(browser, url, finger, **options):
    with slow_phone(browser, url, **options) as (player, devtools):
        player.page.evaluate(WATCH_TAPS)
        times = [tap(player, devtools, piece_for(player, move), **finger) for move in LINE]
        assert player.moves() == len(LINE)
        return times


def picking_up_and_refusing(browser, url):
    """Before each move, a tap on a card that cannot move and one on the card that will."""
    with slow_phone(browser, url, settings={"tap": "select"}) as (player, devtools):
        player.page.evaluate(WATCH_TAPS)
        picked, refused, position = [], [], START
        for move in LINE:
            free = {str(each)[:2] for each in position.legal_moves()}
            shown = player.table.locator("[data-card]").evaluate_all(
                "all => all.map((each) => each.dataset.card)"
            )
            if stuck := next((card for card in shown if card not in free), None):
                refused.append(tap(player, devtools, player.card(stuck), pixels=1))
                player.page.keyboard.press("Escape")
            if move != "deal":
                picked.append(tap(player, devtools, player.card(move[:2]), pixels=1))
            player.page.keyboard.press("d" if move == "deal" else move[-1])
            position = position.play(move)
        assert player.moves() == len(LINE)
        return picked, refused


def piece_taken_back(player, move):
    if move == "deal":
        return player.column(1).get_by_role("option").last
    card = player.card(move[:2])
    return card if card.count() else player.page.locator(f".foundation .suit-{move[1]}")


def undoing(browser, url):
    """All the way back from the last move but one."""
    with slow_phone(browser, url) as (player, devtools):
        player.page.evaluate(WATCH_TAPS)
        for move in LINE[:-1]:
            player.keys(move)
        times = []
        for move in reversed(LINE[:-1]):
            watched = piece_taken_back(player, move)
            times.append(tap(player, devtools, player.button("Undo"), watched=watched))
        assert player.position() == str(START.view())
        return times


def doing_nothing(browser, url):
    """The machine's own share: a tap on a foundation, timed to the next frame."""
    with slow_phone(browser, url) as (player, devtools):
        player.page.evaluate(WATCH_TAPS)
        foundation = player.page.get_by_role("img", name="Run of clubs")
        return [tap(player, devtools, foundation, pixels=None) for _ in LINE]


def measure(browser, url):
    yield "On nothing", doing_nothing(browser, url)
    yield "A move", one_tap_game(browser, url, {})
    yield "With a short press", one_tap_game(browser, url, {"press": SHORT_PRESS_SECONDS})
    yield f"With {WOBBLE_PX} px of wobble", one_tap_game(browser, url, {"wobble": WOBBLE_PX})
    yield "With reduced motion", one_tap_game(browser, url, {}, reduced_motion="reduce")
    yield "Undo", undoing(browser, url)
    yield from zip(
        ["A card picked up", "A refusal"], picking_up_and_refusing(browser, url), strict=True
    )


def spread(times):
    return f"{statistics.median(times):.0f} ms, {max(times):.0f} ms"


def main():
    columns = "Tap", "Answer: median, slowest", f"Over {AIM_MS} ms", "All drawn: median, slowest"
    table = Table(*columns, title=TITLE)
    server = LiveServer()
    try:
        with sync_playwright() as playwright, launch_chromium(playwright) as browser:
            for name, times in measure(browser, server.url):
                answered, drawn = zip(*times, strict=True)
                late = f"{sum(each > AIM_MS for each in answered)} of {len(times)}"
                table.add_row(name, spread(answered), late, spread(drawn))
    finally:
        server.stop()
    Console().print(table)


if __name__ == "__main__":
    main()
