"""Real processes: the installed command, and other programs that the tests start."""

import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from support.servers import status_of, wait_until

ROOT = Path(__file__).parents[2]
SCORPION = Path(sys.executable).with_name("scorpion")
SERVE = ("serve", "--no-browser", "--port", "0")


def find_program(*names):
    """The path of the first of these programs. A missing one is a failure, never a skip."""
    path = os.pathsep.join([os.environ["PATH"], str(ROOT / ".tools/bin"), "/usr/sbin"])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    assert found, f"{names[0]} is not installed: run the tests through make."
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def environment_with(code, folder):
    """An environment in which every Python process, a worker too, first runs this code."""
    (folder / "sitecustomize.py").write_text(code)
    path = filter(None, [str(folder), os.environ.get("PYTHONPATH")])
    return os.environ | {"PYTHONPATH": os.pathsep.join(path)}


@contextmanager
def running(command, **options):
    """A process that is stopped when the block ends."""
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class ServerProcess:
    def __init__(self, process, log_file):
        self.process, self._log_file = process, log_file
        self.url = self.wait_for(lambda: re.search(r"http://\S+/", self.log()))[0]

    def log(self):
        return self._log_file.read_text("utf-8")

    def wait_for(self, condition):
        def alive_and_met():
            assert self.process.poll() is None, self.log()
            return condition()

        return wait_until(alive_and_met)

    def ready(self):
        self.wait_for(lambda: status_of(self.url + "healthz") == 200)
        return self


@contextmanager
def serving(log_file, arguments=SERVE, command=(SCORPION,), **options):
    words = [*command, *arguments]
    with log_file.open("w") as log, running(words, stdout=log, stderr=log, **options) as process:
        yield ServerProcess(process, log_file)


@pytest.fixture
def spawn_server(tmp_path_factory):
    """Start servers as processes, for as long as the test lasts."""
    with ExitStack() as stack:

        def spawn(*arguments, **options):
            log_file = tmp_path_factory.mktemp("server") / "log"
            return stack.enter_context(serving(log_file, *arguments, **options))

        yield spawn
