"""`scorpion serve`"""

import errno
import os
import socket
import sys
import threading
import webbrowser

import click

from .._game.errors import ScorpionError
from .terminal import note

# A browser keeps saved games by address, so the port should be one that little else wants.
USUAL_PORT = 8052
_PORTS_TO_TRY = 20


@click.command()
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), help=f"By default {USUAL_PORT}, or the next free one."
)
@click.option(
    "--workers",
    type=click.IntRange(1, 256),
    default=1,
    help="Processes to run: one for every two cores.",
)
@click.option("--browser/--no-browser", default=True, help="Open the game in a browser.")
def serve(host: str, port: int | None, workers: int, browser: bool) -> None:
    """Serve the game."""
    from .._server.running import address_of, run

    listener = _listen(host, port)
    address = address_of(listener)
    print(f"Scorpion is at {address} (Ctrl+C stops it)", flush=True)
    if browser and _has_a_screen():
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    run(listener, workers)


def _listen(host: str, wanted: int | None) -> socket.socket:
    from .._server.running import listen

    ports = range(USUAL_PORT, USUAL_PORT + _PORTS_TO_TRY) if wanted is None else [wanted]
    for port in ports:
        try:
            listener = listen(host, port)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                continue
            raise ScorpionError(f"Cannot listen on {host!r}, port {port}: {error}") from None
        if port != ports[0]:
            note(f"Port {ports[0]} is taken. A browser keeps each port's saved games apart.")
        return listener
    raise ScorpionError(f"Port {ports[0]} is taken: choose another with --port.")


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser on top of the log."""
    signs = {"BROWSER", "DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"}
    return sys.platform != "linux" or not signs.isdisjoint(os.environ)
