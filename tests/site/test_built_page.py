"""The built scripts, and the check that holds them against MDN's data."""

import re
import subprocess
import tomllib

from scorpion._site.release import BUILT
from support.processes import ROOT

# One function: i32.const 0, i8x16.splat, drop.
WASM_WITH_SIMD = "0061736d01000000 010401600000 03020100 0a0901 0700 4100 fd0f 1a 0b"
TOO_NEW = {
    "a.js": {
        "a regex lookbehind": "/(?<!a)b/",
        "CSSStyleSheet": "new CSSStyleSheet()",
        "AbortSignal.timeout": "AbortSignal.timeout(1)",
        ".toSorted": "a.toSorted()",
        ".ariaLabel": "a.ariaLabel = b",
        ":modal": "a.matches('dialog:modal')",
    },
    "a.css": {
        ":has": "a:has(b) { top: 0 }",
        "@container": "@container (min-width: 1px) {}",
        "light-dark()": "a { color: light-dark(red, blue) }",
        "the unit lh": "a { height: 1lh }",
        "overflow: clip": "a { overflow: clip }",
    },
}


def test_the_check_finds_each_kind_of_feature_that_an_old_browser_lacks(tmp_path):
    for name, uses in TOO_NEW.items():
        (tmp_path / name).write_text("\n".join(uses.values()))
    (tmp_path / "a.wasm").write_bytes(bytes.fromhex(WASM_WITH_SIMD))
    command = ["node", ROOT / "scripts/page/check-browsers.js", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    for name, uses in (TOO_NEW | {"a.wasm": ["a feature of WebAssembly"]}).items():
        assert [each for each in uses if f"{name} uses {each}" not in result.stderr] == []


# These begin keys of storage, and are also the names of groups of sentences.
STORAGE_KEYS = {"afresh", "challenge"}


def test_the_first_script_names_no_sentence_that_loads_later():
    later = tomllib.loads((BUILT / "locales/later.toml").read_text("utf-8"))["groups"]
    script = (BUILT / "release/main.js").read_text("utf-8")
    named = set(re.findall(r"""["`](\w+)\.(?!(?:js|css)["`])""", script)) - STORAGE_KEYS
    assert "frame" in named
    assert named.isdisjoint(later)
