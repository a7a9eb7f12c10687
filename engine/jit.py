"""How Numba compiles the kernels."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler

Function = TypeVar("Function", bound=Callable[..., Any])
# Numba compiles a kernel once for each width of integer, and each constant, that it is called with.
int64: Any = np.int64

# Kernels never allocate, so reference counting is off: it would double the cost of a call.
_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
}
_compile: Any = numba.njit  # Its published types leave out the options above.


def kernel(function: Function) -> Function:
    """Compile a function that only other kernels call."""
    options = _OPTIONS | {"no_cpython_wrapper": True, "pipeline_class": _KernelCompiler}
    return cast(Function, _compile(**options)(function))


def entry(function: Function) -> Function:
    """Compile a function that is called from outside. The build exports those in entries.py."""
    return cast(Function, _compile(**_OPTIONS)(function))


class _KernelCompiler(Compiler):
    def compile_extra(self, func: Any) -> Any:
        self.state.library = _LinkedOnly(self.state.targetctx.codegen(), func.__qualname__)
        return super().compile_extra(func)


class _LinkedOnly(JITCodeLibrary):
    """A kernel's code, left for the entry that links it in to optimise and assemble.

    Numba would do both for each kernel with all that it calls, which doubles the time to compile.
    """

    def _optimize_final_module(self) -> None:
        self.code = self._shared_module = self._final_module.clone()
        for own, shared in zip(self._final_module.functions, self.code.functions, strict=True):
            if not own.is_declaration:
                own.linkage = "available_externally"  # No machine code is made for these.
                if shared.linkage.name == "external":
                    shared.linkage = "linkonce_odr"  # Two callers may each bring a copy.
