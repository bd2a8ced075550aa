"""Reading and changing the parts of a built runtime."""

from build_tools.runtime.bytecode import compile_parts
from build_tools.runtime.packing import packed, unpacked


def files_of(part):
    return unpacked(part.read_bytes())


def put_in(part, sources):
    """Compile these modules into a part, in the place of any that have their paths."""
    part.write_bytes(packed(files_of(part) | compile_parts({"": sources})[""]))
