"""A hash of all that decides what is in engine.wasm, by which a test finds a stale build."""

import ast
import hashlib
from pathlib import Path

FOLDER = Path(__file__).parent
_NOT_BUILT = {"native.py"}


def source_hash(folder: Path = FOLDER) -> str:
    """It covers the kernels, the weights and the build script, but no comment or docstring."""
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*.py"), key=Path.as_posix):
        if path.name not in _NOT_BUILT:
            digest.update(ascii(_code_of(ast.parse(path.read_bytes()))).encode())
    for path in sorted(folder.rglob("*.npy"), key=Path.as_posix):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _code_of(node: object) -> object:
    """Unlike `ast.dump`, this omits empty fields, so that every version of Python agrees."""
    if isinstance(node, list):
        return [_code_of(each) for each in node if not _is_docstring(each)]
    if isinstance(node, ast.AST):
        fields = [(name, _code_of(value)) for name, value in ast.iter_fields(node)]
        return type(node).__name__, [field for field in fields if field[1] not in (None, [])]
    return node


def _is_docstring(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
