"""`python -m benchmarks [NAME...]` runs every benchmark, or those named. A missed target exits 1.

A benchmark is a module of this folder whose `main()` returns whether it met its targets.
"""

import importlib
import sys
from pathlib import Path


def main() -> int:
    known = sorted(file.stem for file in Path(__file__).parent.glob("[a-z]*.py"))
    names = sys.argv[1:] or known
    if strangers := [name for name in names if name not in known]:
        print(f"No benchmark is called {strangers[0]}. Try: {', '.join(known)}.", file=sys.stderr)
        return 2
    missed = []
    for name in names:
        print(f"\n== {name} ==", flush=True)
        if not importlib.import_module(f"benchmarks.{name}").main():
            missed.append(name)
    print(f"\nMissed a target: {', '.join(missed)}." if missed else "\nEvery target was met.")
    return 1 if missed else 0


sys.exit(main())
