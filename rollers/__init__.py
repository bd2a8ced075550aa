"""Rules, rollers and exact odds for Tableside's games, in pure Python.

The names in `__all__` are the public interface. They load on first use, so that a page which
imports one game pays for none of them.
"""

from typing import TYPE_CHECKING

__all__ = [
    "DiceRoll",
    "InputError",
    "Odds",
    "RandomTables",
    "action_odds",
    "odds",
    "roll",
    "roll_action",
    "use_project",
]

if TYPE_CHECKING:
    from rollers.library import (
        DiceRoll,
        Odds,
        RandomTables,
        action_odds,
        odds,
        roll,
        roll_action,
        use_project,
    )
    from rollers.words import InputError
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(__import__("rollers.library", fromlist=[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
