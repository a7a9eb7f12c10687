"""The engine's file, and what `engine/build.py` wrote into it about its memory and its codes."""

import ctypes
import json
from pathlib import Path
from typing import Any

# A part of the arena. Its fields come from the manifest, where mypy cannot see them.
Record = Any

WASM = (Path(__file__).parents[1] / "_built" / "engine.wasm").read_bytes()
# The manifest is the file's last section, and wasmtime has no call that reads one.
MANIFEST: dict[str, Any] = json.loads(WASM.rpartition(b"manifest")[2])

_NUMBERS = {
    "bool": ctypes.c_bool,
    "uint8": ctypes.c_uint8,
    "uint16": ctypes.c_uint16,
    "uint32": ctypes.c_uint32,
    "int32": ctypes.c_int32,
    "int64": ctypes.c_int64,
}


def _type_of(shape: dict[str, Any]) -> Any:
    """The ctypes type of a number, an array or a record. Its fields read as they do in a kernel."""
    if "type" in shape:
        return _NUMBERS[shape["type"]]
    if "item" in shape:
        return _type_of(shape["item"]) * shape["count"]
    fields, end = [], 0
    for name, field in sorted(shape["fields"].items(), key=lambda each: each[1]["at"]):
        if field["at"] > end:
            fields.append((f"_before_{name}", ctypes.c_char * (field["at"] - end)))
        fields.append((name, _type_of(field)))
        end = field["at"] + ctypes.sizeof(fields[-1][1])
    return type("Record", (ctypes.Structure,), {"_fields_": fields})


Arena = _type_of(MANIFEST["arena"])
