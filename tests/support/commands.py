"""Runs the `scorpion` command in this process, which spares each test the start of a new one."""

import io
import json
from typing import NamedTuple

import pytest

from scorpion._cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    def json(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def scorpion(monkeypatch, capsys):
    def run(*arguments, stdin=""):
        stream = io.BufferedReader(io.BytesIO(str(stdin).encode()))
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(stream))
        with pytest.raises(SystemExit) as stop:
            main(list(map(str, arguments)))
        return Outcome(stop.value.code, *capsys.readouterr())

    return run
