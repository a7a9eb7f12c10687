"""Chromium through Playwright.

A console error, an exception, a CSP violation or a request from the game to /api/ fails the test.
"""

import json
import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from support.fair_deals import shipped_deals
from support.processes import ROOT
from support.sites import SUB_PATH

_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP: ${event.violatedDirective} refused ${event.blockedURI}`))"""

# The search for the next deal would take a seventh of a short test's time. A player who has been
# here before has a deal ready too. The flag keeps a reload from bringing the same deal again.
READY_DEAL = shipped_deals()["scorpion"]["easy"][-1]
_READY = {"number": str(READY_DEAL), "level": "easy"}
_HAVE_A_DEAL_READY = f"""try {{
    if (!localStorage.hadDeal) localStorage["scorpion.fair.scorpion.any"] = '{json.dumps(_READY)}';
    localStorage.hadDeal = true;
}} catch {{}}"""

# Generous, for a loaded machine: a passing test never waits this long.
expect.set_options(timeout=20_000)


def launch_chromium(playwright):
    """The system's Chromium, or else Playwright's own. With neither, the launch fails."""
    # The headless shell comes first, as it opens a page in about half the time.
    found = map(shutil.which, ["chromium-headless-shell", "chromium", "google-chrome"])
    installed = os.environ.get("CHROMIUM") or next(filter(None, found), None)
    return playwright.chromium.launch(executable_path=installed)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def new_context(browser, base_url, request):
    """Make browser profiles, with Playwright's options. Service workers are off unless allowed.

    The first new deal has been found already, unless `deal_is_ready` is false.
    """
    allowed = [each for mark in request.node.iter_markers("allow_console") for each in mark.args]
    may_ask_the_api = any("/api/" in each for each in allowed)
    contexts, faults = [], []

    def on_console(message):
        line = f"{message.text} ({message.location['url']})"
        if message.type == "error" and not any(re.search(each, line) for each in allowed):
            faults.append(line)

    def on_request(request):
        if f"/{SUB_PATH}api/" in request.url and not may_ask_the_api:
            faults.append(f"The page asked for {request.url}")

    def make(deal_is_ready=True, **options):
        defaults = {
            "base_url": base_url,
            "service_workers": "block",
            "viewport": {"width": 1280, "height": 800},
        }
        context = browser.new_context(**defaults | options)
        context.add_init_script(_REPORT_VIOLATIONS)
        if deal_is_ready:
            context.add_init_script(_HAVE_A_DEAL_READY)
        context.on("request", on_request)
        context.on("console", on_console)
        context.on("weberror", lambda fault: faults.append(fault.error.stack or str(fault.error)))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert not faults, "The page reported:\n" + "\n".join(faults)


@pytest.fixture
def page(new_context):
    """A blank tab in a fresh profile. `page.goto("?deal=1")` opens the shared server."""
    return new_context().new_page()


def accessibility_violations(page):
    """What axe-core finds against WCAG 2.2 AA, one line for each element."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    found = page.evaluate("tags => axe.run({ runOnly: tags, resultTypes: ['violations'] })", tags)
    return [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in found["violations"]
        for node in violation["nodes"]
    ]
