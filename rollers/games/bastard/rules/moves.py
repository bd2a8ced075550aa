"""What anybody may do about a roll once it is thrown."""

from typing import NamedTuple

from rollers.fields import Number, Text
from rollers.games.bastard.rules.inputs import MOST
from rollers.games.bastard.rules.story import silent
from rollers.questions import Question, Several

HELP, OWE_DICE, SPEND_LUCK = "help", "owe", "luck"
SPECIALISE, RAISE, GIVE_UP = "specialise", "raise", "accept"


class Move(NamedTuple):
    kind: str
    successes: int = 1


_MOVE = Several(Move, Text("kind", "Move"), Number("successes", "Successes", 1, low=1, high=MOST))
RESCUE = Question("rescue", "Add to the roll?", _MOVE, words=silent)
