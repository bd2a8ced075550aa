"""Runs inside Pyodide at build time. Each job takes text and returns text."""

import binascii
import marshal
import sys
from zipimport import zipimporter


def compile_sources(lines: str) -> str:
    """A line of "path source" becomes a line of bytecode, both in base64."""
    compiled = []
    for line in lines.splitlines():
        path, _, source = line.rpartition(" ")
        code = compile(binascii.a2b_base64(source), path, "exec", dont_inherit=True, optimize=2)
        compiled.append(binascii.b2a_base64(marshal.dumps(code)))
    return b"".join(compiled).decode()


def trace_imports(lines: str) -> str:
    """For each line of names: the library's modules that importing them adds, then a bar and the
    names that it lacks.
    """
    # Stock Pyodide starts with these, to import from files. Ours does not.
    del sys.modules["zipimport"], sys.modules["_frozen_importlib_external"]
    seen: set[str] = set()
    traces = []
    for line in lines.split("\n"):
        lacking = [name for name in line.split() if not _can_import(name)]
        specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
        new = {spec.name for spec in specs if spec and _is_in_the_library(spec.origin)} - seen
        seen |= new
        traces.append(f"{' '.join(sorted(new))}|{' '.join(lacking)}")
    return "\n".join(traces)


def _is_in_the_library(origin: str | None) -> bool:
    return origin == "frozen" or ".zip/" in (origin or "")


def imports_on_use(names: str) -> str:
    """The modules that these ones import inside their functions, where no trace would see it."""
    import ast

    found = set()
    for module in (sys.modules.get(name) for name in names.split() if _can_import(name)):
        loader = getattr(module, "__loader__", None)
        source = module and isinstance(loader, zipimporter) and loader.get_source(module.__name__)
        tree = ast.parse(source or "")
        functions = (each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef))
        for node in (node for function in functions for node in ast.walk(function)):
            if isinstance(node, ast.Import):
                found |= {each.name for each in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                found.add(node.module)
    return " ".join(sorted(filter(_can_import, found)))


def _can_import(name: str) -> bool:
    """A module, or something that one holds."""
    parent, _, last = name.rpartition(".")
    try:
        __import__(name)
    except ImportError:
        return hasattr(sys.modules.get(parent), last)
    return True
