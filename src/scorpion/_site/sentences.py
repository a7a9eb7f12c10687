"""A language's sentences as two scripts: one before the cards, and one with the first screen."""

import json
import tomllib
from pathlib import Path

from .languages import Language


def sentence_scripts(language: Language, built: Path) -> dict[str, str]:
    groups = tomllib.loads((built / "locales/later.toml").read_text("utf-8"))["groups"]
    first: dict[str, object] = {}
    later: dict[str, object] = {}
    for key, sentence in language.sentences.items():
        (later if key.partition(".")[0] in groups else first)[key] = sentence
    name = f"locales/{language.code}"
    return {
        f"{name}.js": f"globalThis.sentences = {_compact(first)};\n",
        f"{name}.later.js": f"Object.assign(sentences, {_compact(later, as_ascii=True)});\n",
    }


def _compact(sentences: dict[str, object], as_ascii: bool = False) -> str:
    """Only a module is sure to be read as UTF-8, so a plain script is written in ASCII."""
    return json.dumps(sentences, ensure_ascii=as_ascii, separators=(",", ":"))
