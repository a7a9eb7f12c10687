"""Runs the examples in the README and the docs.

A `pycon` block is a doctest and a `python` block a script. In a `console` block, each line after
`$` is run by the shell and must print what follows it, with `...` for anything. Other blocks, such
as `sh` for installing things, are not run.
"""

import doctest
import os
import re
import subprocess
from urllib.parse import urlsplit

import pytest

from scorpion._cli.serve import USUAL_PORT
from support.processes import ROOT, SCORPION
from support.servers import status_of

PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md"))]
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def pages_with(*languages):
    pages = [page for page in PAGES if any(blocks(page, each) for each in languages)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("python", "pycon")
def test_python_examples(page):
    names = {}
    for script in blocks(page, "python"):
        exec(script, names)
    session = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(session, names, page.name, None, 0)
    assert doctest.DocTestRunner(optionflags=LOOSELY).run(examples).failed == 0


@pages_with("console")
def test_command_examples(page, base_url, tmp_path):
    path = os.pathsep.join([str(SCORPION.parent), os.environ["PATH"]])
    (tmp_path / ".venv").symlink_to(SCORPION.parents[1])
    # A layout in a `text` block is the file that the commands call layout.txt.
    (tmp_path / "layout.txt").write_text(next(iter(blocks(page, "text")), ""), "utf-8")
    session = "".join(blocks(page, "console"))
    for example in re.split(r"^\$ ", session, flags=re.M)[1:]:
        command, _, expected = example.replace("\\\n", "").partition("\n")
        command = command.replace(f"127.0.0.1:{USUAL_PORT}", urlsplit(base_url).netloc)
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            cwd=tmp_path,
            env=os.environ | {"PATH": path, "COLUMNS": "80"},
            capture_output=True,
            text=True,
        )
        refused = expected.startswith("Error:")
        assert done.returncode == (2 if refused else 0), f"{command}\n{done.stderr}"
        printed = done.stderr if refused else done.stdout
        matches = doctest.OutputChecker().check_output(expected or "...", printed, LOOSELY)
        assert matches, f"$ {command}\n{printed}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_make_play_serves_the_game(spawn_server):
    server = spawn_server(["play", "ARGS=--no-browser --port 0"], command=["make"], cwd=ROOT)
    assert status_of(server.url) == 200
