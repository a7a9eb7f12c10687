"""A running copy of the engine for each thread. `engine/entries.py` says how it is called."""

import ctypes
import math
import threading
import time
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import cache
from typing import Any

import wasmtime

from .manifest import WASM, Arena, Record

# The work of one call, in positions. Between calls Python reads the clock and hears Ctrl+C.
_SLICE = 50_000


class Machine:
    """Pages of its memory that no search reaches cost nothing."""

    def __init__(self) -> None:
        engine, module = _compiled()
        self._store = wasmtime.Store(engine)
        exports: Any = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._exports = exports
        memory = ctypes.addressof(exports["memory"].get_buffer_ptr(self._store))
        self.arena: Record = Arena.from_address(memory + exports["arena"].value(self._store))
        self.cancelled = threading.Event()
        for export in exports.values():
            if isinstance(export, wasmtime.Func):
                _remember_type(export, self._store)

    def call(self, entry: str, work: int = _SLICE) -> bool:
        """Call an entry once, and say whether the question is answered."""
        self.arena.work = work
        self._exports[entry](self._store)
        return bool(self.arena.is_answered)

    def work_on(self, entry: str, seconds: float = math.inf) -> bool:
        """Call an entry until it has the answer. False means that the time ran out first."""
        deadline = time.perf_counter() + seconds
        while not self.cancelled.is_set():
            if self.call(entry):
                return True
            if time.perf_counter() > deadline:
                return False
        raise CancelledError


_threads = threading.local()


def this_threads_machine() -> Machine:
    if not hasattr(_threads, "machine"):
        _threads.machine = Machine()
    machine: Machine = _threads.machine
    return machine


@cache
def _compiled() -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    # Both of these rely on threads of wasmtime's own, which a forked process would not have.
    config.parallel_compilation = config.macos_use_mach_ports = False
    with suppress(wasmtime.WasmtimeError):  # The cache needs a home folder that can be written.
        config.cache = True
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, WASM)


def _remember_type(function: Any, store: wasmtime.Store) -> None:
    """Each call would make the type anew, and Python loses a Ctrl+C that lands in its `__del__`."""
    known = function.type(store)
    function.type = lambda _: known
