"""Writes a site into a folder that may hold other people's files, and leaves those alone."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from .._game.errors import ScorpionError
from .release import FOR_THE_HOST, digest

RECORD = ".scorpion-site"
_HEADING = "# What `scorpion site` wrote here. It replaces or removes these files, and no others."


def write_files(files: dict[str, bytes], folder: Path) -> list[str]:
    """Replace what an earlier call wrote. A file that has been edited since is no longer ours.

    Returns the names of the host's files that were there already, and so were not written.
    """
    ours = _read_record(folder)
    fresh = {name: content for name, content in files.items() if not _holds(folder / name, content)}
    for name in [RECORD, *fresh]:
        _check_the_way_to(folder, name)
    theirs = [name for name in fresh if name not in ours and _exists(folder / name)]
    for name in theirs:
        if name not in FOR_THE_HOST:
            raise _in_the_way(folder / name)
        del fresh[name]

    written = {name: digest([content]) for name, content in fresh.items()}
    folder.mkdir(parents=True, exist_ok=True)
    # The record is written first, so that a run that is cut short can be run again.
    _write_record(folder, [*ours.items(), *written.items()])
    for name, content in fresh.items():
        _write(folder / name, content)
    for name in ours.keys() - files.keys():
        _remove(folder, name)
    _write_record(folder, [entry for entry in (ours | written).items() if entry[0] in files])
    return theirs


def _check_the_way_to(folder: Path, name: str) -> None:
    """Each folder on the way must be a real one or missing, and the last one must be writable."""
    nearest = folder
    for step in _folders_above(folder, name):
        if step.is_symlink() or (step.exists() and not step.is_dir()):
            raise _in_the_way(step)
        if step.exists():
            nearest = step
    if nearest.exists() and not os.access(nearest, os.W_OK | os.X_OK):
        raise ScorpionError(f"Cannot write in {printable(nearest)}. Nothing was written.")


def _folders_above(folder: Path, name: str) -> list[Path]:
    """Those between the site's folder and a file in it, the outermost first."""
    return [folder / parent for parent in reversed(Path(name).parents[:-1])]


def printable(path: object) -> str:
    """A path for a message, with escapes in place of what a terminal would obey."""
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in str(path))


def _read_record(folder: Path) -> dict[str, str]:
    """The digest of each file in the folder that is still as it was written."""
    record = folder / RECORD
    if not _exists(record):
        return {}
    if record.is_symlink() or not record.is_file():
        raise _in_the_way(record)
    heading, *lines = record.read_text("utf-8", errors="replace").split("\n")
    if heading != _HEADING:
        raise _in_the_way(record)
    ours = {}
    for line in lines:
        expected, _, name = line.partition(" ")
        path = folder / name
        linked = any(step.is_symlink() for step in [*_folders_above(folder, name), path])
        inside = not linked and path.resolve().is_relative_to(folder.resolve())
        if inside and path.is_file() and digest([path.read_bytes()]) == expected:
            ours[name] = expected
    return ours


def _write_record(folder: Path, entries: Iterable[tuple[str, str]]) -> None:
    lines = [_HEADING, *(f"{expected} {name}" for name, expected in sorted(entries)), ""]
    (folder / RECORD).write_text("\n".join(lines), "utf-8")


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.write_bytes(content)
    except BaseException:
        # Half a file would pass for somebody else's.
        path.unlink(missing_ok=True)
        raise


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink()
    with suppress(OSError):  # The first folder that is not empty stops the loop.
        for parent in reversed(_folders_above(folder, name)):
            parent.rmdir()


def _exists(path: Path) -> bool:
    return path.exists() or path.is_symlink()


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def _in_the_way(path: Path) -> ScorpionError:
    return ScorpionError(
        f"{printable(path)} is in the way: this command did not write it, or it has been changed "
        "since. Move it, or choose another folder. Nothing was written."
    )
