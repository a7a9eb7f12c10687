"""The engine as a Python program meets it: in threads, in forks, and with any home folder."""

import subprocess
import sys
import threading
from concurrent.futures import CancelledError, ThreadPoolExecutor

import pytest

from scorpion import deal, hint, solve
from scorpion._engine import api

FORKS = """
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
import scorpion

def ask(number):
    position = scorpion.deal(number)
    return scorpion.solve(position).moves, scorpion.hint(position.view())

def in_forks():
    with ProcessPoolExecutor(2, multiprocessing.get_context("fork")) as forks:
        return list(forks.map(ask, range(1, 13)))

before_use, own = in_forks(), list(map(ask, range(1, 13)))
print(before_use == own == in_forks() == list(map(ask, range(1, 13))))
"""
SOLVE = """
import sys, scorpion
print(scorpion.solve(scorpion.deal(5)).verdict, *{"numba", "numpy", "engine"} & set(sys.modules))
"""


def output_of(script, **options):
    command = [sys.executable, "-c", script]
    return subprocess.check_output(command, stderr=subprocess.STDOUT, timeout=60, **options)


def ask(number):
    position = deal(number, "wasp")
    return solve(position).moves, hint(position.view())


def test_threads_get_the_answers_that_one_thread_gets():
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(ask, range(1, 25))) == list(map(ask, range(1, 25)))


def test_forks_get_the_same_answers_before_and_after_the_engine_is_used():
    assert output_of(FORKS) == b"True\n"


def test_cancelling_one_thread_leaves_the_others_at_work():
    cancelled = threading.Event()
    with ThreadPoolExecutor(1, initializer=api.cancel_on, initargs=[cancelled]) as thread:
        answer = thread.submit(ask, 1).result()
        cancelled.set()
        with pytest.raises(CancelledError):
            thread.submit(ask, 1).result()
    assert ask(1) == answer


def test_a_home_folder_that_cannot_be_written_is_no_fault():
    assert output_of(SOLVE, env={"HOME": "/dev/null"}) == b"winnable\n"


def test_a_damaged_cache_is_no_fault(tmp_path):
    assert output_of(SOLVE, env={"HOME": tmp_path}) == b"winnable\n"
    cached = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert cached
    for path in cached:
        path.write_bytes(path.read_bytes()[:100])
    assert output_of(SOLVE, env={"HOME": tmp_path}) == b"winnable\n"
