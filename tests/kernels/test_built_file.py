"""The committed engine.wasm: it is as new as its sources, and old browsers can run it."""

import shutil

import pytest
import wasmtime

from engine.source_hash import FOLDER, source_hash
from scorpion._engine.manifest import MANIFEST, WASM

# Safari 15.4 or Firefox 115 lacks each of these, or has it only in part.
TOO_NEW = ["simd", "relaxed_simd", "threads", "tail_call", "multi_memory", "memory64"]
TOO_NEW += ["exceptions", "gc", "function_references", "wide_arithmetic"]


def test_the_built_engine_is_as_new_as_its_sources():
    assert MANIFEST["sourceHash"] == source_hash(), "Run: make engine"


@pytest.mark.parametrize(
    ("file", "old", "new", "needs_a_build"),
    [
        ("entries.py", b"\n@entry", b"\n# A comment.\n\n@entry", False),
        ("entries.py", b'"""The ', b'"""All the ', False),
        ("entries.py", b"arena.steps += 1", b"arena.steps += 2", True),
        ("build.py", b"+sign-ext", b"+simd128", True),
        ("player/weights/wasp.npy", b"\x00", b"\x01", True),
    ],
)
def test_only_a_change_that_can_matter_needs_a_build(tmp_path, file, old, new, needs_a_build):
    copy = shutil.copytree(FOLDER, tmp_path / "engine", ignore=shutil.ignore_patterns("__*__"))
    content = (copy / file).read_bytes()
    assert old in content
    (copy / file).write_bytes(content.replace(old, new))
    assert (source_hash(copy) != source_hash()) == needs_a_build


def test_the_engine_uses_no_feature_that_an_old_browser_lacks():
    config = wasmtime.Config()
    for feature in TOO_NEW:
        assert hasattr(wasmtime.Config, f"wasm_{feature}")
        setattr(config, f"wasm_{feature}", False)
    engine = wasmtime.Engine(config)
    wasmtime.Module(engine, WASM)
    with pytest.raises(wasmtime.WasmtimeError, match="SIMD"):
        wasmtime.Module(engine, wasmtime.wat2wasm("(module (func (param v128)))"))
