"""Tells the service worker which files make up this build. It must be the build's last step."""

import json
import re
from collections.abc import Container
from pathlib import Path
from urllib.parse import urlsplit

from build_tools.assets.policy import digest
from build_tools.errors import BuildError
from build_tools.folders import files_in

WORKER = "service-worker.js"

_BUILD_LINE = re.compile(r"^const BUILD = .*;$", re.MULTILINE)
# Hosts read these and do not serve them. The same goes for names that start with "." or "_".
HOST_SETTINGS = (
    *("cname", "firebase.json", "netlify.toml", "staticwebapp.config.json", "vercel.json"),
    *("web.config", "wrangler.json", "wrangler.jsonc", "wrangler.toml"),
)


def list_files_for_worker(
    site: Path, site_url: str, *, live: bool = False, once_seen: Container[str] = ()
) -> None:
    """A `live` worker asks the server first, and uses its store only when there is no answer.

    once_seen: the files that a phone stores only when its reader has asked for them.
    """
    hashes = {
        name: digest((site / name).read_bytes()) for name in files_in(site) if _is_stored(name)
    }
    build = {
        "live": live,
        "base": urlsplit(site_url).path.rstrip("/") + "/",
        "files": {name: each for name, each in hashes.items() if name not in once_seen},
        "extras": {name: each for name, each in hashes.items() if name in once_seen},
    }
    line = f"const BUILD = {json.dumps(build, sort_keys=True)};"
    source, found = _BUILD_LINE.subn(lambda _: line, (site / WORKER).read_text(encoding="utf-8"))
    if found != 1:
        raise BuildError(f"docs/{WORKER} needs one line that starts with `const BUILD =`.")
    (site / WORKER).write_bytes(source.encode())


def _is_stored(name: str) -> bool:
    """One file that the host holds back would keep the whole site from being stored."""
    parts = name.lower().split("/")
    hidden = any(part.startswith((".", "_")) or part in HOST_SETTINGS for part in parts)
    return name != WORKER and not hidden
