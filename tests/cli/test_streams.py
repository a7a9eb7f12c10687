"""Whatever a command is connected to, it ends with an answer or with a plain message."""

import io
import os
import subprocess
import sys
from contextlib import suppress

import pytest

from scorpion import deal
from scorpion._cli import main
from scorpion._game import daily
from support.processes import SCORPION

COMMANDS = ["--version", "--help", "deal 1", "deal 1-999", "solve", "solve --json", "hint"]
COMMANDS += ["review", "survey --deals 1-2 --jobs 1", "serve --port 0 --no-browser"]
DISK_FULL = "Error: No space left on device.\n"


def status_of(command, monkeypatch, **streams):
    stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO(str(deal(4)).encode())))
    with monkeypatch.context() as patch:
        for name, stream in ({"stdin": stdin, "stderr": sys.stderr} | streams).items():
            patch.setattr(f"sys.{name}", stream)
        with pytest.raises(SystemExit) as stop:
            main(command.split())
    return stop.value.code


def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    return writer


def full_disk():
    return os.open("/dev/full", os.O_WRONLY)


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(("output", "message"), [(full_disk, DISK_FULL), (closed_pipe, "")])
def test_output_that_cannot_be_written(command, output, message, monkeypatch, capsys):
    stdout = os.fdopen(output(), "w")
    assert status_of(command, monkeypatch, stdout=stdout) == 1
    with suppress(BrokenPipeError):
        stdout.close()
    assert capsys.readouterr().err == message


@pytest.mark.parametrize(
    ("line", "status", "out", "err"),
    [
        ("deal 1 >/dev/full", 1, "", DISK_FULL),
        ("deal 0 2>/dev/full", 2, "", ""),
        ("deal 0 2>&-", 2, "", ""),
        ("deal 1 <&- >&-", 0, "", ""),
    ],
)
def test_python_adds_no_complaint_as_it_exits(line, status, out, err):
    done = subprocess.run(f"'{SCORPION}' {line}", shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (status, out, err)


def test_a_closed_input_is_an_empty_one(scorpion, monkeypatch, capsys):
    empty = scorpion("solve", stdin="")
    assert status_of("solve", monkeypatch, stdin=None) == empty.status == 2
    assert capsys.readouterr().err == empty.err


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_a_console_without_suit_symbols_gets_letters(scorpion, monkeypatch, encoding):
    letters = str.maketrans("♣♦♥♠", "CDHS")
    symbols = scorpion("review", "--moves", "JC-5 deal", stdin=deal(5)).out
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding) for _ in range(2))
    game = io.TextIOWrapper(io.BufferedReader(io.BytesIO(f"{deal(5)}\nJC-5 deal".encode())))
    status_of("review", monkeypatch, stdin=game, stdout=out)
    status_of("deal 8♦", monkeypatch, stderr=err)
    assert out.buffer.getvalue().decode() == symbols.translate(letters) != symbols
    assert b"'8D' is not a deal number" in err.buffer.getvalue()


def test_a_file_that_ends_too_soon_is_not_taken_for_ctrl_d(scorpion, monkeypatch, tmp_path):
    cut_short = tmp_path / "daily.bin.gz"
    cut_short.write_bytes(daily.EARLY_TABLE.read_bytes()[:100])
    monkeypatch.setattr(daily, "EARLY_TABLE", cut_short)
    daily._early_choices.cache_clear()
    with pytest.raises(RuntimeError, match="cut short"):
        scorpion("deal", "--daily", "2026-03-01")
