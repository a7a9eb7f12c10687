"""The page's modules that need no table, called from Python."""

import json

import pytest

MODULES = {
    "game": "challenge-code endings errors game links names notation progress refusals rules",
    "storage": "backup results saves",
}


@pytest.fixture(scope="session")
def js(browser, base_url):
    """`js("(a, b) => ...", a, b)` runs a function that has the modules' exports as globals."""
    page = browser.new_page()
    page.goto(f"{base_url}blank.html")
    paths = [f"./{folder}/{name}.js" for folder, names in MODULES.items() for name in names.split()]
    page.evaluate(
        "async (paths) => { for (const path of paths) Object.assign(window, await import(path)) }",
        paths,
    )

    def call(function, *arguments):
        # As JSON, because Playwright's own encoding is slow on long lists.
        source = f"async (json) => JSON.stringify(await ({function})(...JSON.parse(json)) ?? null)"
        return json.loads(page.evaluate(source, json.dumps(arguments)))

    yield call
    page.close()
