"""Where the site's sources are, in a checkout and in an installed wheel."""

from pathlib import Path

# The folder that holds the `rollers` and `build_tools` packages.
CODE = Path(__file__).resolve().parent.parent

_PACKED = CODE / "build_tools" / "content"
# The folder that holds `docs` and `mkdocs.yml`.
CONTENT = _PACKED if _PACKED.is_dir() else CODE
