"""Joins the page's modules into two scripts: those needed at once, and those imported later.

Fetched one by one, they would cost a phone a dozen round trips. No bundler can be had without Node,
so this reads the few forms of import and export that the page uses, and refuses any other.
"""

import json
import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass
from graphlib import TopologicalSorter
from pathlib import Path

_LINKER = Path(__file__).with_name("linker.js")
# Chromium then compiles the script as it arrives, and not on the page's thread as it is called.
_COMPILE_AHEAD = "//# allFunctionsCalledOnLoad\n"
_COMMENT_LINES = re.compile(r"^ *(//.*|/\*([^*]|\*(?!/))*\*/)\n", re.M)
_TYPE_COMMENT = re.compile(r"/\*\* @([^*]|\*(?!/))*\*/")
_INDENTATION = re.compile(r"^\s+", re.M)
_IMPORT = re.compile(r'^(import|export) (?:(?:\{([^}]*)\}|\* as (\w+)) from )?"(\.[^"]+)";', re.M)
_LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
_EXPORT = re.compile(r"^export ((?:const|class|(?:async )?function\*?) (\w+))", re.M)
_UNSUPPORTED = re.compile(r"^(import|export|await|const .* = await)\b.*|\bimport[(.].*", re.M)


@dataclass(frozen=True)
class _Module:
    maker: str
    needs: list[str]
    needs_later: list[str]


def joined(folder: Path, entry: str) -> dict[str, str]:
    """`entry` with all that it imports, and a second script with what it imports on demand."""
    modules = _read_all(folder, entry)
    # Raises an error on a circle of imports, which the linker could not run.
    TopologicalSorter({name: module.needs for name, module in modules.items()}).prepare()
    first = _needed_by(entry, modules)
    later_name = entry.removesuffix(".js") + "-later.js"
    top = "../" * entry.count("/")
    scripts = {
        entry: _COMPILE_AHEAD
        + f'const TOP = "{top}", LATER = "{later_name}";\n'
        + trimmed(_LINKER.read_text("utf-8"))
        + f'Object.assign(makers, {_makers(first, modules)});\nneed("{entry}");\n'
    }
    if later := modules.keys() - first:
        scripts[later_name] = f"export default {_makers(later, modules)};\n"
    return scripts


def trimmed(source: str) -> str:
    """A script or style sheet without indentation, and without most of its comments."""
    text = _without_comments(source)
    # In a template string of several lines, the spaces are part of the text.
    if any(line.count("`") % 2 for line in text.split("\n")):
        return text
    return _INDENTATION.sub("", text)


def _without_comments(source: str) -> str:
    return _TYPE_COMMENT.sub("", _COMMENT_LINES.sub("", source))


def _makers(names: Iterable[str], modules: dict[str, _Module]) -> str:
    return "{\n" + "".join(f'"{name}": {modules[name].maker},\n' for name in sorted(names)) + "}"


def _needed_by(name: str, modules: dict[str, _Module]) -> set[str]:
    found, waiting = set(), [name]
    while waiting:
        found.add(name := waiting.pop())
        waiting += set(modules[name].needs) - found
    return found


def _read_all(folder: Path, entry: str) -> dict[str, _Module]:
    modules, waiting = {}, [entry]
    while waiting:
        if (name := waiting.pop()) not in modules:
            modules[name] = module = _read(name, (folder / name).read_text("utf-8"))
            waiting += module.needs + module.needs_later
    return modules


def _read(name: str, source: str) -> _Module:
    """Turn a module into a function that returns its exports."""
    needs: list[str] = []
    needs_later: list[str] = []
    imports: list[str] = []
    exports: list[str] = []

    def resolved(path: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(name), path))

    def on_import(match: re.Match[str]) -> str:
        keyword, listed, whole, path = match.groups()
        needs.append(resolved(path))
        other = f'$.need("{needs[-1]}")'
        names = [each.strip().split(" as ") for each in (listed or "").split(",") if each.strip()]
        if keyword == "export":
            exports.extend(f"{each[-1]}: {other}.{each[0]}" for each in names)
        else:
            pattern = "{" + ", ".join(": ".join(each) for each in names) + "}"
            imports.append(f"const {whole or pattern} = {other};\n")
        return ""

    def on_later_import(match: re.Match[str]) -> str:
        needs_later.append(resolved(match[1]))
        return f'$.needLater("{needs_later[-1]}")'

    def on_export(match: re.Match[str]) -> str:
        exports.append(match[2])
        return match[1]

    body = _IMPORT.sub(on_import, _without_comments(source))
    body = _EXPORT.sub(on_export, _LATER_IMPORT.sub(on_later_import, body))
    body = body.replace("import.meta.url", f"$.addressOf({json.dumps(name)})")
    if found := _UNSUPPORTED.search(body):
        raise ValueError(f"{name} cannot be joined to the other modules, because of: {found[0]}")
    maker = f"($) => {{\n{''.join(imports)}{trimmed(body)}\nreturn {{{', '.join(exports)}}};\n}}"
    return _Module(maker, needs, needs_later)
