"""Reads layouts and moves as people type, paste or save them, and gives back the notation.

The stages, in order: words, lines and headings, passages, titles, shapes (piles or tables, then
marks), deck. Each has a twin of the same name in web/reading/. Both read `vocabulary.json`, and
the tests hold the two together.
"""

from .decoding import decoded_lines
from .games import read_game, read_moves
from .layouts import Layout, read_layout, read_layouts

__all__ = ["Layout", "decoded_lines", "read_game", "read_layout", "read_layouts", "read_moves"]
