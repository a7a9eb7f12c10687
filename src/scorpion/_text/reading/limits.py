"""Refuses a text that is far too long for one layout, before time and memory go into it."""

from collections.abc import Iterable, Iterator

from .faults import fault
from .vocabulary import VOCABULARY

MOST_CHARACTERS: int = VOCABULARY["most_characters"]
MOST_LINES: int = VOCABULARY["most_lines"]


class Allowance:
    """What one layout may take, with its titles and notes. A batch renews it for each layout."""

    def __init__(self) -> None:
        self.renew()

    def renew(self) -> None:
        self._characters, self._lines = MOST_CHARACTERS, MOST_LINES

    def numbered(self, texts: Iterable[str]) -> Iterator[tuple[int, str]]:
        for number, text in enumerate(texts, 1):
            self._characters -= len(text)
            self._lines -= 1
            if self._characters < 0 or self._lines < 0:
                most = {"characters": f"{MOST_CHARACTERS:,}", "lines": f"{MOST_LINES:,}"}
                raise fault("too_long", number, 0, **most)
            yield number, text
