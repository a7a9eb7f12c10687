"""Compiles the kernels to WebAssembly, for Python and for the page: make engine

Numba's LLVM code is retargeted by llvmlite and linked by wasm-ld. The file carries a manifest:
where things lie in the arena, the names behind the codes, and a hash of the sources.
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
from engine.arena import ARENA, MOST_DEALS, POSITIONS
from engine.board.table import NO_CARD
from engine.coach.blame import KINDS
from engine.coach.chances import CERTAIN
from engine.coach.game import MOST_PLAYED
from engine.coach.grading import GRADES
from engine.coach.review import PARTS
from engine.dealer.levels import LEVELS
from engine.jit import kernel
from engine.solver.records import VERDICT_NAMES
from engine.source_hash import source_hash
from engine.statements import Code

TARGET = Path(__file__).parents[1] / "src/scorpion/_built/engine.wasm"
TRIPLE = "wasm32-unknown-unknown"
# Safari 15.4 and Firefox 115 have all three. SIMD is left out because Safari lacks it before 16.4.
FEATURES = "+bulk-memory,+sign-ext,+nontrapping-fptoint"
ENTRIES = [
    name
    for name, value in vars(entries).items()
    if hasattr(value, "py_func") and value.__module__ == entries.__name__ and name[0] != "_"
]
EXPORTS = ["arena", *ENTRIES]
STACK_BYTES = 1 << 18
# The manifest leaves out the engine's working memory, but for what tests and benchmarks look at.
SEARCH_FIELDS = ["limits", "uses", "verdict", "depth", "visited", "stored", "learned"]

# An export takes no arguments, since wasmtime spends longer on each than on solving most deals.
# Numba's function takes places for a result and an exception first, and returns a status.
EXPORT = """
@arena = external global i8
declare void @llvm.trap()

define void @{name}() {{
  %unread = alloca i64
  %work = load i64, ptr getelementptr (i8, ptr @arena, i32 {work_offset})
  %status = call i32 @"{function}"(ptr %unread, ptr %unread, ptr @arena{work})
  %has_raised = icmp sgt i32 %status, 0
  br i1 %has_raised, label %raised, label %returned
raised:
  call void @llvm.trap()
  unreachable
returned:
  ret void
}}
"""


def entry_code(name: str) -> str:
    """The LLVM code of an entry, of all that it calls, and of the function that exports it."""
    function: Any = kernel(getattr(entries, name).py_func)
    signature = (numba.from_dtype(ARENA), numba.int64)[: function.__code__.co_argcount]
    function.compile(signature)
    compiled = function.overloads[signature]
    return str(compiled.library.code) + EXPORT.format(
        name=name,
        function=compiled.fndesc.mangled_name,
        work=", i64 %work" if len(signature) > 1 else "",
        work_offset=ARENA.fields["work"][1],
    )


def retargeted(code: str, machine: Any) -> Any:
    # Only an address that is marked as in bounds has its offset folded into a load or a store.
    code = re.sub(r"= getelementptr (?!inbounds|nuw|nusw)", "= getelementptr inbounds ", code)
    module = llvm.parse_assembly(code)
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    return module


def object_code(codes: list[str]) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        cpu="mvp", features=FEATURES, opt=2, reloc="static", codemodel="default"
    )
    arena = f"@arena = global [{ARENA.itemsize} x i8] zeroinitializer, align 64"
    whole = retargeted(arena, machine)
    for code in codes:
        whole.link_in(retargeted(code, machine))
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
        fields = {
            name: {"at": at} | shape_of(inner) for name, (inner, at, *_) in dtype.fields.items()
        }
        return {"fields": fields}
    if dtype.subdtype:
        item, (count,) = dtype.subdtype
        return {"item": shape_of(item), "count": count, "stride": item.itemsize}
    return {"type": dtype.name}


def manifest() -> dict[str, Any]:
    arena = shape_of(ARENA[["question", "answer", "work", "is_answered"]])
    search, offset = ARENA["search"], ARENA.fields["search"][1]
    arena["fields"]["search"] = {"at": offset} | shape_of(search[SEARCH_FIELDS])
    return {
        "sourceHash": source_hash(),
        "arena": arena,
        "positions": POSITIONS,
        "mostPlayed": MOST_PLAYED,
        "mostDeals": MOST_DEALS,
        "noCard": NO_CARD,
        "certain": CERTAIN,
        "codes": {code.value: code.key for code in Code},
        "verdicts": VERDICT_NAMES,
        "levels": LEVELS,
        "kinds": KINDS,
        "grades": GRADES,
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
    size = TARGET.write_bytes(linked(object_code([*map(entry_code, ENTRIES)])) + section)
    print(f"Wrote {TARGET.name}: {size / 1000:.0f} KB.")


if __name__ == "__main__":
    main()
