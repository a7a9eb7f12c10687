"""`scorpion site`"""

import re
from pathlib import Path
from urllib.parse import urlsplit

import click

from .._game.errors import ScorpionError, quoted
from .._site.folder import printable, write_files
from .._site.release import build_site

_ADDRESS = re.compile(r"https?://([\w.-]+|\[[\da-f:]+\])(:\d+)?(/[^\s?#]*)?", re.I)


@click.command(epilog="DIR is made if it is missing.")
@click.argument("folder", metavar="DIR", type=click.Path(readable=False, path_type=Path))
@click.option("--url", help="Where the site will live, for search engines and link previews.")
def site(folder: Path, url: str | None) -> None:
    """Write the whole game as static files, for any web host."""
    built = build_site(None if url is None else _read_url(url))
    if folder.exists() and not folder.is_dir():
        raise ScorpionError(f"{printable(folder)} is a file: name a folder.")
    try:
        kept = write_files(built.files, folder)
    except OSError as error:
        where = printable(error.filename or folder)
        raise ScorpionError(f"Cannot write {where}: {error.strerror}.") from None
    print(f"Wrote the game to {printable(folder)}. Upload all that is in it.")
    for name in kept:
        print(f"Kept your own {name}.")
    if url is None:
        print("Add --url with the site's address to get a sitemap and link previews.")


def _read_url(text: str) -> str:
    if not (text.isprintable() and _is_address(text)):
        raise ScorpionError(
            f"{quoted(text)} is not the address of a folder: "
            "write it as in https://example.org/scorpion/, with no ? or # in it."
        )
    return text.removesuffix("/index.html").rstrip("/") + "/"


def _is_address(text: str) -> bool:
    try:
        return bool(_ADDRESS.fullmatch(text) and urlsplit(text).port != 0)
    except ValueError:
        return False
