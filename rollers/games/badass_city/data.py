"""The game's facts: stats, the twelve Moves, tags and the harm chart."""

from typing import NamedTuple

from rollers.fields import Option
from rollers.words import slug

DICE = (4, 6, 8, 10)
NEEDED = 4
MOST_SUPPORT = 5
NEUTRAL_TERRITORY = "Neutral territory"

HARD, SLICK, COOL, FUCKED_UP = "Hard", "Slick", "Cool", "Fucked Up"


class Effect(NamedTuple):
    """Something that a Move may do. `aims` are the ids in AIMS that it serves, or blocks."""

    id: str
    text: str
    aims: tuple[str, ...]

    @property
    def blocks(self) -> bool:
        return any(aim.startswith("block-") for aim in self.aims)


class Move(NamedTuple):
    """`fresh_cost`: the cost picked must not be what was about to happen in any case."""

    name: str
    stat: str
    effects: tuple[Effect, ...]
    costs: tuple[str, ...]
    fresh_cost: bool = False

    @property
    def id(self) -> str:
        return slug(self.name)

    @property
    def can_block(self) -> bool:
        return any(effect.blocks for effect in self.effects)

    def block_for(self, aim_id: str) -> Effect | None:
        """Its effect that stops such an effect of another Move (BC-29)."""
        wanted = {aim.blocked_by for aim in AIMS if aim.id == aim_id}
        return next((effect for effect in self.effects if wanted & {*effect.aims}), None)


class Aim(NamedTuple):
    """A kind of effect, shared between Moves. `block` words its opposite, where a Move has one.

    case_of: a wider aim, whose blocks stop this one too.
    """

    id: str
    label: str
    block: str = ""
    case_of: str = ""

    @property
    def blocked_by(self) -> str:
        return f"block-{self.case_of or self.id}"


def _does(aim: str, text: str, *further_aims: str) -> Effect:
    return Effect(aim, text, (aim, *further_aims))


AIMS = (
    Aim("harm", "Harm someone", "Block or avoid harm"),
    Aim("finish", "Harm someone at your mercy", case_of="harm"),
    Aim("shove", "Force someone to move", "Refuse to be moved"),
    Aim("overpower", "Overpower someone", "Resist being overpowered"),
    Aim("fool", "Make a fool of someone", "Avoid looking a fool"),
    Aim("rattle", "Rattle someone", "Resist being rattled"),
    Aim("distract", "Distract someone", "Resist a distraction"),
    Aim("trick", "Trick someone", "See through a trick"),
    Aim("manipulate", "Manipulate someone", "Resist manipulation"),
    Aim("advantage", "Gain an advantage", "Deny someone an advantage"),
    Aim("trap", "Trap someone", "Avoid a trap or other danger"),
    Aim("take", "Take something", "Hold on against force"),
    Aim("first", "Get there first"),
    Aim("sneak", "Hide, sneak or slip by"),
    Aim("wreck", "Wreck or rearrange the place"),
    Aim("stunt", "Pull a stunt"),
    Aim("improvise", "Improvise"),
    Aim("endure", "Endure pain"),
    Aim("support", "Win audience support"),
    Aim("shock", "Shock the audience"),
    Aim("refocus", "Stop being distracted"),
    Aim("steady", "Regain or keep your nerve"),
    Aim("recover", "Recover from a grave error"),
)

COSTS = {
    "free-move": "Give away a free Move",
    "harm": "Take harm",
    "chosen-harm": "Take harm from an opponent you name",
    "lose-position": "Lose a good position",
    "bad-position": "End up in a bad position",
    "fool": "Look a fool",
    "distraction": "Get distracted",
    "impairment": "Be impaired for a turn",
    "pain": "Be in terrible pain for a turn",
    "give-support": "Hand an opponent audience support",
    "lose-support": "Lose audience support",
}

_HOLD_POSITION = _does("block-shove", "Refuse to be moved")
_IGNORE_DISTRACTION = _does("block-distract", "Block a distraction")

MOVES = (
    Move(
        "Bring the Pain",
        HARD,
        (
            _does("harm", "Deal harm head-on"),
            _does("take", "Seize something by force"),
            _does("shove", "Shove someone somewhere else"),
            _does("overpower", "Overpower someone"),
        ),
        ("free-move", "chosen-harm", "lose-position", "fool"),
    ),
    Move(
        "Tear the Place Apart",
        HARD,
        (
            _does("wreck", "Rearrange the scenery"),
            Effect("break", "Smash something", ("wreck",)),
            _does("harm", "Deal harm with the scenery"),
            _does("distract", "Distract someone with the din"),
            _does("shove", "Wreck someone’s spot, or force them off it"),
            _does("support", "Win support for the spectacle"),
        ),
        ("harm", "lose-position", "distraction", "bad-position"),
    ),
    Move(
        "Suck It Up",
        HARD,
        (
            _does("block-harm", "Block or soak up harm or force", "block-take"),
            _does("endure", "Ignore terrible pain"),
            _does("stunt", "Pull off a feat of stamina"),
            _does("block-overpower", "Refuse to be overpowered"),
            _HOLD_POSITION,
            _does("support", "Win support with your grit"),
        ),
        ("impairment", "pain", "harm", "lose-position", "fool"),
    ),
    Move(
        "Get the Drop",
        SLICK,
        (
            _does("first", "Get to something first"),
            _does("advantage", "Take up a good position"),
            Effect("hide", "Stay out of sight", ("sneak",)),
            _does("sneak", "Creep up on someone"),
            _does("take", "Take a thing by stealth or skill"),
            _does("block-advantage", "Deny someone an advantage"),
            Effect("draw", "Draw a weapon first", ("first",)),
            _does("trap", "Spring a trap"),
            _does("trick", "Trick someone"),
            Effect("slip-past", "Slip by someone", ("sneak",)),
        ),
        ("free-move", "lose-position", "fool"),
    ),
    Move(
        "Put on a Show",
        SLICK,
        (
            _does("stunt", "Pull a flashy stunt: it can move you and dodge harm", "block-harm"),
            _does("support", "Win support with skill and flair"),
            _does("improvise", "Improvise something flashy"),
            _does("distract", "Distract someone"),
            _does("fool", "Make a fool of someone you outpace"),
        ),
        ("free-move", "harm", "lose-position", "fool"),
    ),
    Move(
        "Look Sharp",
        SLICK,
        (
            _does("block-trap", "Spot a danger and avoid it", "block-harm"),
            _does("advantage", "Spot an edge and get to it"),
            _does("refocus", "Stop being distracted"),
            _does("block-trick", "Block a trick, lie or distraction", "block-distract"),
            _HOLD_POSITION,
            _does("block-advantage", "Deny someone an advantage"),
            _does("improvise", "Improvise something clever"),
            _does("sneak", "Give someone the slip"),
        ),
        ("distraction", "free-move", "lose-position", "fool"),
    ),
    Move(
        "Save Face",
        COOL,
        (
            _does("block-fool", "Avoid looking a fool"),
            _does("fool", "Make a fool of someone with a retort"),
            _does("support", "Win support with wit or cool"),
            _IGNORE_DISTRACTION,
            _does("recover", "Recover from a grave error"),
        ),
        ("distraction", "free-move", "give-support"),
        fresh_cost=True,
    ),
    Move(
        "Blow Smoke",
        COOL,
        (
            _does("rattle", "Rattle someone with menace or mind games"),
            _does("fool", "Make a fool of someone with jibes or fast talk"),
            _does("manipulate", "Play on someone’s feelings"),
            _does("support", "Win support with talk and swagger"),
        ),
        ("distraction", "free-move", "fool"),
        fresh_cost=True,
    ),
    Move(
        "Stand Your Ground",
        COOL,
        (
            _does("block-rattle", "Refuse to be rattled"),
            _does("steady", "Stop being rattled"),
            Effect("calm", "Stay calm", ("steady",)),
            _IGNORE_DISTRACTION,
            _HOLD_POSITION,
            _does("support", "Win support with your nerve"),
        ),
        ("harm", "fool", "free-move"),
    ),
    Move(
        "Take It Too Far",
        FUCKED_UP,
        (
            _does("finish", "Deal harm to someone at your mercy"),
            _does("harm", "Deal harm with sickening brutality"),
            _does("rattle", "Rattle someone with your cruelty"),
            _does("shock", "Shock the audience with your cruelty"),
            _does("shove", "Drive someone somewhere else"),
        ),
        ("lose-support", "harm", "fool", "lose-position"),
    ),
    Move(
        "Don’t Give a Fuck",
        FUCKED_UP,
        (
            _does("block-harm", "Block or soak up harm, and keep coming"),
            _does("shove", "Come right back at someone, and drive them off their spot"),
            _does("block-manipulate", "Shrug off mind games and emotional blows", "block-rattle"),
            _does("endure", "Carry on though in pain, maimed or out of commission"),
            _does("shock", "Shock the audience by never stopping"),
        ),
        ("harm", "fool", "free-move"),
    ),
    Move(
        "Pull Some Crazy Shit",
        FUCKED_UP,
        (
            _does("stunt", "Pull a wild stunt: it can move you and dodge harm", "block-harm"),
            _does("improvise", "Improvise something wild"),
            _does("shove", "Drive someone into a bad spot"),
            _does("harm", "Deal harm in a freakish way"),
            _does("distract", "Distract someone with antics"),
            _does("rattle", "Rattle someone by acting weird"),
            _does("shock", "Shock the crowd by acting weird"),
        ),
        ("harm", "fool", "lose-position", "free-move"),
    ),
)
MOVE_BY_ID = {move.id: move for move in MOVES}
DONT_GIVE_A_FUCK = MOVE_BY_ID["dont-give-a-fuck"]
MOVE_OPTIONS = [Option(move.id, move.name) for move in MOVES]
# What each Move is for, short enough to stand under its name.
KNACKS = {
    "bring-the-pain": "hurt, seize",
    "tear-the-place-apart": "hurt, wreck",
    "suck-it-up": "block harm",
    "get-the-drop": "sneak, be first",
    "put-on-a-show": "dodge, outdo",
    "look-sharp": "dodge, notice",
    "save-face": "be no fool",
    "blow-smoke": "rattle, mock",
    "stand-your-ground": "keep nerve",
    "take-it-too-far": "hurt, shock",
    "dont-give-a-fuck": "block, shock",
    "pull-some-crazy-shit": "dodge, hurt",
}

_TAGS_BY_SORT = (
    "big small long deep shallow steep heavy",
    "hard soft sturdy flimsy sharp jagged",
    "hot cold wet flammable fireproof slippery sticky",
    "fast slow moving ranged precarious hazardous",
    "loud stinky fancy complicated",
)
TAGS = sorted(" ".join(_TAGS_BY_SORT).split())

CONDITIONS = {
    "rattled": "Rattled",
    "distracted": "Distracted",
    "cuts": "Cuts and bruises",
    "bleeding": "Profuse bleeding",
    "momentary-impairment": "Momentary impairment",
    "momentary-pain": "Momentary terrible pain",
    "lasting-impairment": "Lasting impairment",
    "lasting-pain": "Lasting terrible pain",
    "persistent-impairment": "Persistent impairment",
    "disfigured": "Disfigured",
    "maimed": "Maimed",
    "out": "Out of commission",
    "deadly-wound": "Deadly wound",
    "dead": "Dead",
}

# The first row is for 1 Harm, and the last for 5 or more.
HARM_CHART = (
    ("cuts",),
    ("bleeding", "momentary-impairment", "momentary-pain"),
    ("bleeding", "lasting-impairment", "lasting-pain", "disfigured"),
    ("bleeding", "persistent-impairment", "disfigured", "maimed", "out"),
    ("disfigured", "maimed", "out", "deadly-wound"),
)
