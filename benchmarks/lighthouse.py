"""Lighthouse's scores for each kind of page, on its default profile, which is a slow phone.

Run it on an idle machine: other work lowers the score for performance. So does a slow machine.
Lighthouse's usual slowdown of 4 is meant for one whose benchmark index is 1500 to 2000.
"""

import argparse
import json
import os
import shutil
import socket
import subprocess
from statistics import median
from unittest.mock import patch

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.table import Table

from scorpion._site.pages import FOLDERS
from scorpion._site.release import build_site
from support.servers import LiveServer

LIGHTHOUSE = "lighthouse@12.8.2"
TARGETS = {"performance": 95, "accessibility": 100, "seo": 100}


def serve_the_site() -> LiveServer:
    """Compressed, as on a real host, and built for its address, so that it has canonical links."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    site = build_site(f"http://127.0.0.1:{port}/")
    with patch("scorpion._server.app.build_site", return_value=site):
        return LiveServer(port)


def report_on(url: str, chromium: str, slowdown: float) -> dict:
    flags = "--headless --disable-background-networking --disable-component-update --disable-sync"
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags += " --no-sandbox"
    command = ["npx", "--yes", LIGHTHOUSE, url, "--quiet", "--output=json"]
    command += ["--no-enable-error-reporting", f"--chrome-flags={flags}"]
    command += [f"--only-categories={','.join(TARGETS)}"]
    command += [f"--throttling.cpuSlowdownMultiplier={slowdown}"]
    environment = os.environ | {"CHROME_PATH": chromium}
    return json.loads(subprocess.check_output(command, env=environment))


def score(report: dict, category: str) -> int:
    return round(100 * report["categories"][category]["score"])


def faults(report: dict) -> list[str]:
    """The audits that cost points."""
    refs = [ref for category in report["categories"].values() for ref in category["auditRefs"]]
    audits = [report["audits"][ref["id"]] for ref in refs if ref["weight"]]
    failed = [each for each in audits if each["score"] is not None and each["score"] < 0.9]
    return [f"{each['id']} {each.get('displayValue', '')}" for each in failed]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", default=FOLDERS.values(), help="such as de/rules/")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--slowdown", type=float, default=4, help="of the processor")
    options = parser.parse_args()
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium") or playwright.chromium.executable_path

    headings = [f"{name} ({target})" for name, target in TARGETS.items()]
    table = Table("Page", *headings, "In the last run", title=f"Median of {options.runs} runs")
    server, indexes = serve_the_site(), []
    try:
        for path in options.paths:
            url = server.url + path
            reports = [report_on(url, chromium, options.slowdown) for _ in range(options.runs)]
            indexes += [report["environment"]["benchmarkIndex"] for report in reports]
            scores = [median(score(report, name) for report in reports) for name in TARGETS]
            table.add_row(f"/{path}", *map(str, scores), "\n".join(faults(reports[-1])))
    finally:
        server.stop()
    Console().print(table, f"This machine's benchmark index: {median(indexes):.0f}")


if __name__ == "__main__":
    main()
