"""Runs the server as a process: its socket, its log and its workers."""

import multiprocessing
import signal
import socket
import sys
from contextlib import suppress
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from .pool import log

# Longer than a request can wait and search, so that SIGTERM lets every one of them finish.
_GRACE_SECONDS = 25
# No access log: it would hold players' addresses and games, and a proxy keeps a better one.
_LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"short": {"format": "%(asctime)s %(message)s", "datefmt": "%Y-%m-%d %H:%M:%S"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "short"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"scorpion": {"level": "INFO"}},
}


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # Connections inherit this. Without it, each answer's body can wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    """Where a browser on this machine finds the server."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def run(listener: socket.socket, workers: int) -> None:
    """Serve until SIGTERM or Ctrl+C, and then finish the requests in hand."""
    config = uvicorn.Config(
        f"{__name__}:load_app",
        factory=True,
        workers=workers,
        log_config=_LOGGING,
        access_log=False,
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=_GRACE_SECONDS,
        callback_notify=_watch,
        timeout_notify=0,
    )
    # Uvicorn raises the signal again once it has stopped. A clean stop should exit with 0.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        if workers > 1:
            _supervise(config, listener)
        else:
            uvicorn.Server(config).run([listener])


def load_app() -> ASGIApp:
    try:
        from .app import create_app

        return create_app()
    except Exception:
        log.exception("The server could not start.")
        # A worker that ends with any other status is started again, for ever.
        sys.exit(STARTUP_FAILURE)


async def _watch() -> None:
    """Each worker runs this once a second, so that it ends if its parent is killed."""
    parent = multiprocessing.parent_process()
    if parent and not parent.is_alive():
        signal.raise_signal(signal.SIGTERM)


def _supervise(config: uvicorn.Config, listener: socket.socket) -> None:
    # Uvicorn would outlive these. Put back as they were, they end the server, except under nohup.
    from_terminal = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGQUIT")]
    handlers = {each: signal.getsignal(each) for each in from_terminal}
    supervisor = Multiprocess(config, [listener])
    for each, handler in handlers.items():
        signal.signal(each, handler)
    supervisor.run()
    if any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes):
        sys.exit(STARTUP_FAILURE)
