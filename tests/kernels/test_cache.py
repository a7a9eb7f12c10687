"""Numba's cache, tried on a kernel that compiles in no time."""

import os
import subprocess
import sys

import pytest

KERNEL = """
from engine.jit import entry

@entry
def double(number):
    return 2 * number

print(double(21), "compiled" if double.stats.cache_misses else "loaded")
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "kernel.py").write_text(KERNEL)
    environment = {name: value for name, value in os.environ.items() if "NUMBA" not in name}

    def output():
        command = [sys.executable, tmp_path / "kernel.py"]
        return subprocess.check_output(command, env=environment, text=True).strip()

    assert output() == "42 compiled"
    return output


@pytest.mark.parametrize(("files", "content"), [("*.nbi", b""), ("*.nbc", b"\x80\x05 cut short")])
def test_a_damaged_cache_heals(run, tmp_path, files, content):
    (damaged,) = tmp_path.rglob(files)
    damaged.write_bytes(content)
    assert [run(), run()] == ["42 compiled", "42 loaded"]


def test_a_cache_that_cannot_be_written_is_no_fault(run, tmp_path):
    (index,) = tmp_path.rglob("*.nbi")
    index.unlink()
    index.mkdir()  # Not even root can write a file here.
    assert run() == "42 compiled"
