"""The `scorpion` command: parse, call, format.

A command's module is imported only when it runs, so that no command waits for another's libraries.
"""

import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from .._game.errors import ScorpionError
from .streams import flush_or_discard, prepare_streams
from .terminal import BAD_INPUT, FAILED, INTERRUPTED, note

# Each is a function in the module of the same name.
_COMMANDS = ["serve", "site", "deal", "solve", "hint", "review", "survey"]


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # A mistyped name loads them all, so that Click can suggest the nearest.
        for name in [cmd_name] if cmd_name in _COMMANDS else _COMMANDS:
            self.add_command(_command(name))
        return super().get_command(ctx, cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        # Click would take both of these for a cancelled prompt, and print nothing but "Aborted!"
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except EOFError as error:
            raise RuntimeError("A file that Scorpion needs is empty or cut short.") from error


def _command(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f".{name}", __name__), name)
    return command


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(package_name="scorpion-solitaire", message="%(version)s")
@click.pass_context
def scorpion(context: click.Context) -> None:
    """Scorpion solitaire. With no command, it opens the game in your browser."""
    if context.invoked_subcommand is None:
        context.invoke(_command("serve"))


def main(arguments: list[str] | None = None) -> None:
    prepare_streams()
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except BrokenPipeError:
        status = FAILED  # The reader has had enough, as `head` does, and needs no message.
    except ScorpionError as error:
        status = _fail(str(error), BAD_INPUT)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        status = _fail(f"{where}{error.strerror or error}.", FAILED)
    flush_or_discard()
    sys.exit(status)


def _run(words: list[str]) -> int:
    # --daily is a flag and its date an argument, so --daily=DATE must be split into the two.
    words = [part for w in words for part in (w.split("=", 1) if w[:8] == "--daily=" else [w])]
    try:
        scorpion(words, prog_name="scorpion")
    except SystemExit as stop:
        return int(stop.code or 0)
    return 0


def _fail(message: str, status: int) -> int:
    with suppress(OSError):
        note(f"Error: {message}")
    return status
