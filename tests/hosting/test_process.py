"""The server as a process: how it starts, what it logs and how it stops."""

import json
import os
import signal
import socket
import subprocess
from contextlib import suppress
from urllib.parse import urlsplit

import pytest

from scorpion import deal
from scorpion._cli.serve import USUAL_PORT
from support.processes import SCORPION, SERVE, environment_with, running
from support.servers import client_for, status_of, wait_until


@pytest.fixture
def usual_port_taken():
    with socket.socket() as squatter:
        with suppress(OSError):  # Then a game is running on it, which does as well.
            squatter.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            squatter.bind(("127.0.0.1", USUAL_PORT))
            squatter.listen()
        yield


@pytest.mark.usefixtures("usual_port_taken")
def test_the_bare_command_finds_a_free_port_and_opens_the_browser(spawn_server, tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    server = spawn_server([], env=os.environ | {"BROWSER": str(browser)})
    assert f"Port {USUAL_PORT} is taken" in server.log()
    assert urlsplit(server.url).hostname == "127.0.0.1"
    assert wait_until(lambda: opened.exists() and opened.read_text().strip()) == server.url
    assert status_of(server.url) == 200
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait() == 0
    assert "Traceback" not in server.log()


def test_a_port_that_was_asked_for_and_is_taken_is_an_error(scorpion):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        status, _, err = scorpion("serve", "--port", port)
    assert (status, err) == (2, f"Error: Port {port} is taken: choose another with --port.\n")


@pytest.mark.parametrize("workers", ["1", "2"])
def test_sigterm_finishes_the_request_in_hand(spawn_server, workers):
    server = spawn_server(["serve", "--no-browser", "--port", "0", "--workers", workers]).ready()
    body = json.dumps({"text": str(deal(1))}).encode()
    head = (
        "POST /api/layout HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        f"Expect: 100-continue\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", urlsplit(server.url).port)) as connection:
        connection.sendall(head.encode())
        assert b"100 Continue" in connection.recv(1000)
        server.process.terminate()
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(1.5)
        connection.sendall(body)
        answer = connection.makefile("rb").read().decode()
    assert answer.startswith("HTTP/1.1 200")
    assert str(deal(1)) in answer
    assert server.process.wait() == 0


def test_the_log_is_short_and_holds_no_visits(spawn_server):
    server = spawn_server().ready()
    with client_for(server.url) as client:
        for path in ["", "api/deal?number=4711", "api/deal?number=x", "missing"]:
            client.get(path)
    server.process.terminate()
    server.process.wait()
    lines = server.log().splitlines()
    assert len(lines) == 3, lines
    assert "Scorpion is at" in lines[0]
    assert "Started" in lines[1]
    assert "Stopped" in lines[2]


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_server_whose_engine_cannot_run_says_why_and_exits(workers, tmp_path):
    env = environment_with("import wasmtime\nwasmtime.Instance = lambda *_: 1 / 0", tmp_path)
    command = [SCORPION, *SERVE, "--workers", workers]
    with running(command, env=env, stderr=subprocess.PIPE, text=True) as server:
        _, log = server.communicate(timeout=60)
    assert server.returncode == 3
    assert "The server could not start." in log
    assert "ZeroDivisionError" in log


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGKILL], ids=lambda each: each.name)
def test_no_worker_outlives_the_terminal_or_the_command(spawn_server, ending):
    # The tests themselves may run under nohup.
    command = ["env", "--default-signal=HUP", SCORPION]
    server = spawn_server([*SERVE, "--workers", "2"], command).ready()
    server.process.send_signal(ending)
    assert server.process.wait(20) == -ending
    wait_until(lambda: status_of(server.url) is None, seconds=20)
