"""The language files, as the tests read them."""

import json

from support.sites import SOURCES

LOCALES = SOURCES / "locales"
LANGUAGES = {path.stem: json.loads(path.read_bytes()) for path in sorted(LOCALES.glob("*.json"))}
ENGLISH = LANGUAGES["en"]


def texts_of(entry):
    """A sentence alone, or all its plural forms."""
    return [entry] if isinstance(entry, str) else list(entry.values())
