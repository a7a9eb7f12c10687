"""From the bytes of a file to its lines, whichever way an editor saved it."""

import io
from collections.abc import Iterator

from charset_normalizer import from_bytes

from .faults import fault
from .limits import MOST_CHARACTERS

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# The library takes a page full of suit symbols for garbled text.
_ANY_MESS = 10
_SAMPLE = 4096
_NOT_ASCII = bytes(range(128, 256))


def decoded_lines(stream: io.BufferedReader) -> Iterator[str]:
    """Each line as it arrives, so that a pipe of any length needs no more memory than one."""
    sample = stream.peek(_SAMPLE)
    if len(sample) >= _SAMPLE:
        sample = sample[:_SAMPLE].rstrip(_NOT_ASCII)  # It must not end in half a character.
    match = from_bytes(sample, cp_isolation=_ENCODINGS, threshold=_ANY_MESS).best()
    if match is None:
        raise fault("not_text")
    text = io.TextIOWrapper(stream, match.encoding, errors="replace")
    for number, line in enumerate(iter(lambda: text.readline(MOST_CHARACTERS + 1), ""), 1):
        if len(line) > MOST_CHARACTERS:
            raise fault("long_line", line=number, most=f"{MOST_CHARACTERS:,}")
        if "\0" in line:
            raise fault("not_text")
        yield line
