"""Writes a Content-Security-Policy into every page, since GitHub Pages sets no headers."""

import base64
import hashlib
import re
from pathlib import Path

from build_tools.errors import BuildError
from build_tools.folders import files_in

_CHARSET = re.compile(r"<meta charset=[^>]*>")
_SCRIPT = re.compile(r"<script\b([^>]*)>([^<]*+(?:<(?!/script>)[^<]*+)*+)</script>")
_JSON_TYPE = re.compile(r"""type=["']?application/(\w+\+)?json""")


def digest(content: bytes) -> str:
    """A hash in the form that both a policy and a fetch's `integrity` take."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def policy_for(html: str) -> str:
    hashes = {
        f"'{digest(code.encode())}'"
        for attributes, code in _SCRIPT.findall(html)
        if code.strip() and not _JSON_TYPE.search(attributes)
    }
    return "; ".join(
        [
            "default-src 'self'",
            " ".join(["script-src 'self' 'wasm-unsafe-eval'", *sorted(hashes)]),
            # Table columns are aligned with style attributes.
            "style-src 'self' 'unsafe-inline'",
            # The theme's icons are data addresses inside its stylesheet.
            "img-src 'self' data:",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'self'",
        ]
    )


def add_policy(site: Path) -> None:
    for page in (site / name for name in files_in(site) if name.endswith(".html")):
        html = page.read_text(encoding="utf-8")
        # A policy governs only what follows it, so it goes first.
        charset = _CHARSET.search(html)
        if charset is None:
            raise BuildError(f'{page.relative_to(site)} needs <meta charset="utf-8"> in its head.')
        tag = f'<meta http-equiv="Content-Security-Policy" content="{policy_for(html)}">'
        page.write_bytes((html[: charset.end()] + tag + html[charset.end() :]).encode())
