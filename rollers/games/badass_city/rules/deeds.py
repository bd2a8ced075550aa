"""What a badass can pick while Moves are played out, and its words."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rollers.fields import Field, Number, Pick
from rollers.games.badass_city.rules.inputs import BONUSES, DIE, MODIFIER
from rollers.questions import Choice, Question, Several

JOIN, ABORT, ROLL_OFF, RETHINK, OBJECT = "join", "abort", "roll-off", "rethink", "object"
OTHERS = {
    JOIN: "Someone moves too",
    ABORT: "Abort",
    ROLL_OFF: "Roll off",
    RETHINK: "Style or object",
    OBJECT: "Add an object",
}
HEARD = "heard"
UNAIMED = "?"

KIND, AT = Pick("deed", "What"), Pick("at", "At whom")
TURN = Number("turn", "Which Move", low=0, high=999)
ADDED: Sequence[Field[Any]] = (*BONUSES, MODIFIER)


class Deed(NamedTuple):
    """kind: an effect, a cost, a Move or one of the words above.

    at: the key of its target, or UNAIMED if that is still to be named.
    turn: which of the exchange's Moves it belongs to.

    The rest is secret, and is never said.
    """

    kind: str = ""
    at: str = ""
    turn: int = 0
    own_styles: tuple[str, ...] = ()
    own_swag: tuple[str, ...] = ()
    objects: int = 0
    modifier: int = 0
    die: int = DIE.default

    @property
    def added(self) -> dict[Field[Any], Any]:
        return dict(zip(ADDED, self[3:-1], strict=True))


_DEED = Several(Deed, KIND, AT, TURN, *ADDED, DIE)


def asking(
    key: str,
    heading: str,
    heard: Sequence[Choice] = (),
    words: Callable[[Deed], str] = lambda deed: "",
    *,
    stand_in: str = "",
    secret: bool = False,
) -> Question[Deed]:
    return Question(key, heading, _DEED, heard, words=words, stand_in=stand_in, secret=secret)


# Effects with one aim share a chip: its label, then its news. "{}" stands for a target.
EFFECTS = {
    "harm": ("Harm {}", "hurts {}"),
    "finish": ("Harm {} at your mercy", "shows {} no mercy"),
    "fool": ("Make a fool of {}", "mocks {}"),
    "rattle": ("Rattle {}", "rattles {}"),
    "distract": ("Distract {}", "distracts {}"),
    "shock": ("Shock, against {}", "shocks the audience"),
    "support": ("Win support", "wins the crowd"),
    "refocus": ("Refocus", "is not distracted"),
    "steady": ("Be calm", "is calm"),
    "take": ("Seize", "takes it"),
    "shove": ("Shove", "makes someone move"),
    "overpower": ("Overpower", "overpowers someone"),
    "wreck": ("Smash or rearrange", "wrecks the place"),
    "endure": ("Endure pain", "endures it"),
    "stunt": ("Pull a stunt", "pulls a stunt"),
    "first": ("Be first", "gets there first"),
    "advantage": ("Get an edge", "gets an edge"),
    "sneak": ("Hide or sneak", "goes unnoticed"),
    "trap": ("Set a trap", "springs a trap"),
    "trick": ("Trick", "tricks someone"),
    "improvise": ("Improvise", "improvises"),
    "recover": ("Recover", "recovers"),
    "manipulate": ("Manipulate", "gets under someone’s skin"),
    "block-harm": ("Block harm", "blocks harm"),
    "block-overpower": ("Resist force", "is not overpowered"),
    "block-shove": ("Stay put", "will not be moved"),
    "block-advantage": ("Deny an edge", "denies an edge"),
    "block-trap": ("Avoid danger", "avoids the danger"),
    "block-trick": ("See through it", "sees through it"),
    "block-fool": ("Be no fool", "is nobody’s fool"),
    "block-distract": ("Keep focus", "keeps focus"),
    "block-rattle": ("Keep nerve", "will not be rattled"),
    "block-manipulate": ("Shrug it off", "shrugs it off"),
}
# What is said to a badass on another phone, whose seat has a chip in the same words.
SAID = {
    "fool": "Save Face or look a fool",
    "rattle": "you’re rattled",
    "distract": "you’re distracted",
    "shock": "the crowd is shocked",
    "support": "take 1 support",
}
COMING = {
    "harm": "hit",
    "finish": "hit",
    "fool": "made a fool",
    "rattle": "rattled",
    "distract": "distracted",
}
COSTS = {
    "free-move": ("Give a free Move", "gives their opponent a free Move"),
    "harm": ("Take harm", "takes 1 Harm"),
    "chosen-harm": ("Take harm", "takes 1 Harm from an opponent"),
    "lose-position": ("Lose position", "loses a good position"),
    "bad-position": ("Get stuck", "ends up in a bad position"),
    "fool": ("Look a fool", "looks a fool"),
    "distraction": ("Get distracted", "is distracted"),
    "impairment": ("Be impaired", "is impaired for a turn"),
    "pain": ("Be in pain", "is in terrible pain for a turn"),
    "give-support": ("Hand {} support", "hands {} the crowd"),
    "lose-support": ("Lose support", "loses the crowd"),
}
