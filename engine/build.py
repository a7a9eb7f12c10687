"""Compiles the engine's kernels to WebAssembly for the page: make engine

Numba's LLVM code is retargeted by llvmlite and linked by wasm-ld. The file carries a manifest:
where things lie in the arena, the names behind the codes, and the edition of the sources.
"""

import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

# Before Numba is imported: its optimiser would bake in this machine's pointer and vector sizes.
os.environ.update(NUMBA_OPT="0", NUMBA_LOOP_VECTORIZE="0", NUMBA_SLP_VECTORIZE="0")

import llvmlite.binding as llvm
import numba
import numpy as np

from engine import entries
from engine.arena import ARENA, POSITIONS
from engine.board.table import NO_CARD
from engine.coach.blame import KINDS
from engine.coach.chances import CERTAIN
from engine.coach.game import MOST_PLAYED
from engine.coach.review import PARTS
from engine.jit import EDITION, kernel
from engine.player.grading import LEVELS
from engine.solver.records import VERDICT_NAMES
from engine.statements import Code

TARGET = Path(__file__).parents[1] / "src/scorpion/_built/engine.wasm"
TRIPLE = "wasm32-unknown-unknown"
FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint"
EXPORTS = ("begin", "solve", "grade", "outlook", "hint", "review")
STACK_BYTES = 1 << 18


def retargeted(name: str, machine: Any) -> Any:
    """An entry's LLVM code. It takes Numba's two pointers, for a result and an exception, first."""
    function: Any = kernel(getattr(entries, name).py_func)
    signature = (numba.from_dtype(ARENA), numba.int64)[: function.__code__.co_argcount]
    function.compile(signature)
    compiled = function.overloads[signature]
    text = str(compiled.library.code)
    text = re.sub(r'target datalayout = ".*"', f'target datalayout = "{machine.target_data}"', text)
    module = llvm.parse_assembly(
        re.sub(r'target triple = ".*"', f'target triple = "{TRIPLE}"', text)
    )
    exported = module.get_function(compiled.fndesc.mangled_name)
    exported.name, exported.linkage = name, "external"
    return module


def object_code() -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        features=FEATURES, opt=2, reloc="static", codemodel="default"
    )
    whole, *others = (retargeted(name, machine) for name in EXPORTS)
    for module in others:
        whole.link_in(module)
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration and value.name not in EXPORTS:
            value.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(whole, passes)
    return bytes(machine.emit_object(whole))


def linked(code: bytes) -> bytes:
    """Any undefined symbol fails the link: a browser's own `exp` would differ in its last bits."""
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder, "engine.o"), Path(folder, "engine.wasm")
        source.write_bytes(code)
        flags = ["--no-entry", "--strip-all", "--stack-first", "-z", f"stack-size={STACK_BYTES}"]
        flags += [f"--export={name}" for name in EXPORTS]
        subprocess.run(["wasm-ld", *flags, "-o", result, source], check=True)
        return result.read_bytes()


def shape_of(dtype: np.dtype[Any]) -> dict[str, Any]:
    if dtype.fields:
        fields = {name: {"at": at} | shape_of(inner) for name, (inner, at) in dtype.fields.items()}
        return {"fields": fields}
    if dtype.subdtype:
        item, (count,) = dtype.subdtype
        return {"item": shape_of(item), "count": count, "stride": item.itemsize}
    return {"type": dtype.name}


def manifest() -> dict[str, Any]:
    return {
        "edition": EDITION,
        "bytes": ARENA.itemsize,
        "arena": shape_of(ARENA[["question", "answer"]]),
        "positions": POSITIONS,
        "mostPlayed": MOST_PLAYED,
        "noCard": NO_CARD,
        "certain": CERTAIN,
        "codes": {code.value: code.key for code in Code},
        "verdicts": VERDICT_NAMES,
        "levels": LEVELS,
        "kinds": KINDS,
        "parts": PARTS,
    }


def custom_section(name: str, content: bytes) -> bytes:
    def sized(data: bytes) -> bytes:  # LEB128, which may be padded to five bytes
        return bytes(len(data) >> 7 * n & 0x7F | 0x80 * (n < 4) for n in range(5)) + data

    return b"\0" + sized(sized(name.encode()) + content)


def main() -> None:
    if not shutil.which("wasm-ld"):
        raise SystemExit("This needs wasm-ld, from LLVM's lld: scripts/install wasm-ld")
    section = custom_section("manifest", json.dumps(manifest(), separators=(",", ":")).encode())
    size = TARGET.write_bytes(linked(object_code()) + section)
    print(f"Wrote {TARGET.name}: {size / 1000:.0f} KB, edition {EDITION}.")


if __name__ == "__main__":
    main()
