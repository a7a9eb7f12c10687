"""The wheel, installed far from the checkout, read-only, with no home, no Node and no compiler."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from browser.player import Player
from scorpion import deal
from support.processes import ROOT, find_program
from support.servers import client_for


def run(*command):
    subprocess.run(command, check=True)


@pytest.fixture
def installed(tmp_path):
    """A clean environment that holds the wheel and what it asks for."""
    run(sys.executable, "-m", "build", "--quiet", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("scorpion_solitaire-*-py3-none-any.whl")
    home = tmp_path / "installed"
    run(sys.executable, "-m", "venv", "--without-pip", home)
    pip = [sys.executable, "-m", "pip", "--python", home / "bin/python"]
    run(*pip, "install", "--quiet", "--no-compile", "--constraint", ROOT / "constraints.txt", wheel)
    run("chmod", "-R", "a-w", home)
    yield home
    run("chmod", "-R", "u+w", home)
    shutil.rmtree(home)


def without_privileges():
    """Root may write anywhere, unless it gives up that right."""
    return [find_program("setpriv"), "--bounding-set=-all"] if os.geteuid() == 0 else []


def test_the_wheel_serves_the_whole_game(installed, spawn_server, page):
    nowhere = str(installed / "no such folder")
    server = spawn_server(
        command=[*without_privileges(), installed / "bin/scorpion"],
        cwd=installed,
        env={"HOME": nowhere, "PATH": nowhere},
    )
    server.ready()
    player = Player(page).open(server.url)
    start = deal(re.search(r"Game (\d+)", page.locator("#subtitle").text_content())[1])
    assert player.position() == str(start.view())
    player.press("Hint")
    page.wait_for_selector("[data-hint]")
    player.keys("deal")
    expect(player.table).to_have_attribute("data-position", str(start.play("deal").view()))
    page.close()

    with client_for(server.url) as client:
        assert client.get("api/deal?number=5").json()["position"] == str(deal(5))
        solution = client.get("api/solve", params={"position": str(deal(5))}).json()
        assert deal(5).play(solution["moves"]).is_won
        assert client.get("api/hint", params={"position": str(deal(5).view())}).json()["hints"]
    assert not [*installed.glob("lib/*/site-packages/num*")], "NumPy or Numba was installed"
    assert not list(installed.rglob("__pycache__")), "the install was not read-only"
    assert "Traceback" not in server.log()
