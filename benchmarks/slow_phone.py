"""The phone that the page's benchmarks share."""

from contextlib import contextmanager

from browser.player import Player, with_settings
from browser.table.samples import PHONE, WINNABLE

SLOWDOWN = 4
TITLE = f"At 360 px, CPU slowed {SLOWDOWN} times"
ON_A_PHONE = {"viewport": PHONE, "device_scale_factor": 2, "has_touch": True, "is_mobile": True}


@contextmanager
def slow_phone(browser, url, settings=None, **options):
    """A player at a winnable deal, and the CDP session that slows the page."""
    options |= {"service_workers": "block", "storage_state": with_settings(url, settings)}
    with browser.new_context(**ON_A_PHONE, **options) as context:
        player = Player(context.new_page()).open(url + WINNABLE)
        player.page.wait_for_load_state("networkidle")
        devtools = context.new_cdp_session(player.page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        yield player, devtools
