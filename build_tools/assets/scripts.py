"""The scripts that the site ships.

The page's modules are joined into one. Apart, they would be dozens of requests, each found only
when the one that imports it has arrived.
"""

import subprocess
from pathlib import Path

from build_tools.errors import BuildError
from build_tools.toolchain.cache import cached, fingerprint
from build_tools.toolchain.packages import PINS, node_program, package_folder

_BUNDLER = "esbuild-wasm"
_LIBRARIES = {
    "minisearch": "dist/es/index.js",
    "uqr": "dist/index.mjs",
    "markdown-it": "dist/browser/markdown-it.esm.min.mjs",
}
_ENTRIES = ("main.js", "python/worker.js", "evening/evening.js", "prep/prep.js")
# Few readers print, so these are fetched only when they are wanted.
_APART = ("paper/booklet.js", "paper/filled.js")
_OPTIONS = (
    "--bundle",
    "--format=esm",
    "--external:./vendor/*",  # A library is fetched only when it is wanted.
    "--minify-syntax",
    "--minify-whitespace",  # Names stay, so that a stack trace can be read.
    "--log-level=error",
    "--color=false",
)


def scripts(folder: Path) -> dict[str, str]:
    """The text of each shipped script, by its path in `folder`."""
    files = {f"vendor/{name}.js": package_folder(name) / file for name, file in _LIBRARIES.items()}
    whole = {name: file.read_text(encoding="utf-8") for name, file in files.items()}
    whole |= {each: joined(folder, each) for each in _APART}
    return whole | {Path(each).name: joined(folder, each) for each in _ENTRIES}


def joined(folder: Path, module: str) -> str:
    """A module with all that it imports. What it imports with `import()` still runs only then."""
    files = sorted(folder.rglob("*.js"))
    sources = {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
    name = f"scripts/{fingerprint(sources, module, _OPTIONS, _APART, PINS[_BUNDLER])}.js"
    return cached(name, lambda path: _join(folder, module, path)).read_text(encoding="utf-8")


def _join(folder: Path, module: str, script: Path) -> None:
    bundler = package_folder(_BUNDLER).resolve() / "bin/esbuild"
    # Node would spend longer on optimising the bundler than this short job takes.
    command = [node_program("node"), "--liftoff-only", str(bundler), module, *_OPTIONS]
    command += [f"--external:./{each}" for each in _APART if each != module]
    done = subprocess.run(command, cwd=folder, capture_output=True)
    if done.returncode:
        raise BuildError(f"The scripts in {folder} have a fault:\n{done.stderr.decode()}")
    script.write_bytes(done.stdout)
