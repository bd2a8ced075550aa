"""Runs inside Pyodide at build time. Each job takes text and returns text."""

import binascii
import marshal
import sys
from _frozen_importlib_external import MAGIC_NUMBER  # type: ignore[attr-defined, unused-ignore]


def compile_sources(lines: str) -> str:
    """A line of "path source" becomes a line of bytecode, both in base64."""
    compiled = []
    for line in lines.splitlines():
        path, _, source = line.rpartition(" ")
        code = compile(binascii.a2b_base64(source), path, "exec", dont_inherit=True, optimize=2)
        compiled.append(binascii.b2a_base64(MAGIC_NUMBER + bytes(12) + marshal.dumps(code)))
    return b"".join(compiled).decode()


def trace_imports(names: str) -> str:
    """The files of the library that importing these modules loads."""
    for name in names.split():
        __import__(name)
    specs = (module.__spec__ for module in sys.modules.values())
    origins = {spec.origin for spec in specs if spec and spec.origin and ".zip/" in spec.origin}
    return " ".join(sorted(origin.partition(".zip/")[2] for origin in origins))
