"""How much Python there is to download."""

from pathlib import Path

from benchmarks.support.report import within
from benchmarks.support.sites import built_site, stock_site
from benchmarks.support.visits import gzipped
from build_tools.runtime.bundle import FOLDER

MOST_MEGABYTES = 5.3


def main() -> bool:
    ours = _megabytes(built_site() / FOLDER)
    for name, size in ours.items():
        print(f"  {name}: {size:.3f} MB")
    print(f"Stock Pyodide, gzipped: {sum(_megabytes(stock_site() / FOLDER).values()):.2f} MB")
    return within("Runtime with every game, gzipped", sum(ours.values()), MOST_MEGABYTES, " MB")


def _megabytes(folder: Path) -> dict[str, float]:
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return {str(file.relative_to(folder)): len(gzipped(file.read_bytes())) / 1e6 for file in files}
