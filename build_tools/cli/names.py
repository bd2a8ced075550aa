"""`tableside names`: what a game may import, for an author who has no built manual at hand."""

from collections.abc import Sequence

from build_tools.pages.signatures import code_of, public_names
from rollers.words import unknown


def names(wanted: Sequence[str]) -> str:
    public = public_names()
    if wanted:
        return "\n\n".join(part for each in wanted for part in _described(each, public))
    lines = (f"{module}: {', '.join(own)}" for module, own in public.items())
    return "\n".join([*lines, "", "`tableside names NAME` prints the signature of any of these."])


def _described(typed: str, public: dict[str, list[str]]) -> list[str]:
    """Letter case counts, because `Pick` and `pick` are both public."""
    parts = [
        f"# {module}\n\n{code_of(module, own if typed == module else [typed])}"
        for module, own in public.items()
        if typed == module or typed in own
    ]
    if not parts:
        raise unknown("public name", typed, [*public, *(e for own in public.values() for e in own)])
    return parts
