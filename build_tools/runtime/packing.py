"""The file that holds a part: a line of JSON with each file's size, and then those files.

It is compressed as a whole, so its modules share their words. interpreter.js opens it.
"""

import io
import json
import zlib

Files = dict[str, bytes]  # Contents by path.


def packed(files: Files) -> bytes:
    sizes = {path: len(files[path]) for path in sorted(files)}
    index = json.dumps(sizes, separators=(",", ":")).encode()
    return zlib.compress(b"".join([index, b"\n", *(files[path] for path in sizes)]), 9)


def unpacked(part: bytes) -> Files:
    stream = io.BytesIO(zlib.decompress(part))
    return {path: stream.read(size) for path, size in json.loads(stream.readline()).items()}
