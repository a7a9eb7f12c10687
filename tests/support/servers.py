"""Live servers on loopback, in a thread of the test process."""

import socket
import threading
import time
from contextlib import ExitStack

import httpx
import pytest
import uvicorn


def wait_until(condition, seconds=120):
    """Poll for something that another process does."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {condition}"
        time.sleep(0.02)
    return result


def status_of(url):
    """The status of a GET, or None if nothing answers."""
    try:
        with client_for(url) as client:
            return client.get(url).status_code
    except httpx.TransportError:
        return None


def client_for(url):
    # Plain HTTP on loopback needs neither a proxy nor the certificates, which are slow to load.
    return httpx.Client(base_url=url, timeout=60, trust_env=False, verify=False)


class LiveServer:
    """`url` ends in a slash."""

    def __init__(self, port=0):
        # Imported late, so that the page's tests do not wait for FastAPI to load.
        from scorpion._server.app import create_app

        listener = socket.create_server(("127.0.0.1", port))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        # The same headers as `scorpion serve` sends, since a benchmark counts their bytes.
        config = uvicorn.Config(create_app(), log_config=None, server_header=False)
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        wait_until(lambda: self._server.started)

    def stop(self):
        self._server.should_exit = True
        self._thread.join()


@pytest.fixture
def start_server():
    """Start a server of the test's own: `start_server(port=0)`."""
    with ExitStack() as stack:

        def start(**options):
            server = LiveServer(**options)
            stack.callback(server.stop)
            return server

        yield start


@pytest.fixture(scope="session")
def server_url():
    """The address, ending in a slash, of the server that all tests share."""
    server = LiveServer()
    yield server.url
    server.stop()


@pytest.fixture(scope="session")
def base_url(server_url):
    """Where a browser goes. In tests/browser it is the static site instead."""
    return server_url


@pytest.fixture(scope="session")
def api(server_url):
    """An HTTP client for the shared server."""
    with client_for(server_url) as client:
        yield client
