"""Ctrl+C ends any command at once, even in the middle of a search."""

import signal
import subprocess

import pytest

from scorpion import deal
from support.processes import SCORPION, environment_with, running

# The real engine runs, but its question is begun afresh after each call, so it never ends.
ENDLESS_SEARCH = """
from scorpion._engine.machine import Machine

real = Machine.call

def call(machine, entry):
    real(machine, entry)
    real(machine, "begin")
    if entry != "begin" and not hasattr(call, "has_said_so"):
        call.has_said_so = True
        print("searching", flush=True)

Machine.call = call
"""
COMMANDS = ["solve --seconds 600", "hint", "review", "deal --winnable", "deal 5 --winnable"]
COMMANDS += ["survey --deals 1-9 --jobs 1"]


@pytest.mark.parametrize("command", COMMANDS)
def test_ctrl_c_is_heard_during_a_search(command, tmp_path):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    env = environment_with(ENDLESS_SEARCH, tmp_path)
    with running([SCORPION, *command.split()], env=env, text=True, **pipes) as process:
        process.stdin.write(str(deal(5)))
        process.stdin.close()
        assert process.stdout.readline() == "searching\n"
        process.send_signal(signal.SIGINT)
        assert process.wait(20) == 130
        assert process.stderr.read() in ("", "Stopped after 0 of 9 deals.\n")
