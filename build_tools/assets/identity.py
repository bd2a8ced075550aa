"""The files that give a site its own name, icon and colours."""

import json

from build_tools.assets.icons import data_address
from build_tools.project import BUNDLED, CONTENT, PNG, Project

ICON = "assets/icon.svg"

_DOCS = CONTENT / "docs"
_MANIFEST = "manifest.webmanifest"


def identity(project: Project, language: str) -> dict[str, bytes]:
    """By their paths in the site."""
    if project.folder is None:
        return {name: (_DOCS / name).read_bytes() for name in (ICON, _MANIFEST)}
    return {ICON: _icon(project), _MANIFEST: _manifest(project, language).encode()}


def _icon(project: Project) -> bytes:
    if project.icon is None:
        die, ours, theirs = (_DOCS / ICON).read_text("utf-8"), BUNDLED.colours, project.colours
        return die.replace(ours.cover, theirs.cover).replace(ours.title, theirs.title).encode()
    picture = project.icon.read_bytes()
    if not picture.startswith(PNG):
        return picture
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">'
        f'<image width="64" height="64" href="{data_address(picture)}"/></svg>'
    ).encode()


def _manifest(project: Project, language: str) -> str:
    own = {
        **dict.fromkeys(("name", "short_name"), project.name),
        **dict.fromkeys(("background_color", "theme_color"), project.colours.cover),
        "description": project.description,
        "lang": language,
    }
    return json.dumps(json.loads((_DOCS / _MANIFEST).read_bytes()) | own, indent=2)
