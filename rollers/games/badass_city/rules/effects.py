"""What a Move can do when it works, and how a Move made at the same moment stops it."""

from rollers.fields import Option
from rollers.games.badass_city import data
from rollers.games.badass_city.rules import audience, deeds, face, harm, roles, rolling, tally
from rollers.games.badass_city.rules.costs import Aimable
from rollers.games.badass_city.rules.deeds import ABORT, HEARD, OBJECT, Deed
from rollers.games.badass_city.rules.exchange import Exchange, Made, on_sheet, whom
from rollers.games.badass_city.rules.inputs import AGAINST, BLOCKS, Settings
from rollers.questions import Choice
from rollers.scripts import Own, Part

HARMING = ("harm", "finish")
BLOCKABLE = (*HARMING, "fool", "rattle", "distract")

_BLOCK, _TAKE = Deed("block"), Deed("take")
_ANSWERS = [
    Choice("It lands", _TAKE),
    Choice("They block it", _BLOCK),
    Choice("They abort", Deed(ABORT)),
    Choice("They add an object", Deed(OBJECT)),
]
_SAID = {"take": "It lands", "block": "I block it", ABORT: "I abort", OBJECT: "I add an object"}
_PRICES = {
    **dict.fromkeys(HARMING, "1 Harm"),
    "support": "+1 support",
    "shock": "both to 0 support",
}
_CLEARS = {"refocus": "distracted", "steady": "rattled"}


def choices(me: Own, moves: Exchange, made: Made) -> list[Aimable]:
    """Each works once (BC-20). One shock takes in any number of opponents."""
    spent, found = {deed.kind for deed in made.taken} - {"shock"}, []
    kinds = dict.fromkeys(effect.aims[0] for effect in made.move.effects)
    # The first get a chip for each target, and it is rare to have someone at your mercy.
    for kind in sorted(kinds, key=lambda each: each == "finish"):
        label = deeds.EFFECTS[kind][0]
        if _gets_up(made, kind) and roles.out_of_commission(me.sheet):
            label = "Get back up"
        if kind not in spent and (moves.watched or kind not in ("support", "shock")):
            targets = _targets(me, moves, made, kind) if "{}" in label else []
            if targets or "{}" not in label:
                found.append((Choice(label, made.deed(kind), _PRICES.get(kind, "")), targets))
    return found


def take(moves: Exchange, made: Made, effect: Deed) -> None:
    who, kind, (label, deed) = made.who, effect.kind, deeds.EFFECTS[effect.kind]
    target = who
    if "{}" in label:
        target = moves.target(made, effect, lambda me: _targets(me, moves, made, kind))
    made.taken.append(effect._replace(at=target.key))
    picked = [each.kind for each in made.taken]
    moves.play.cite({"BC-20": "support" in picked and {*picked} & {"fool", "rattle"}})
    moves.news(f"{who.name} {deed.replace('{}', whom(target))}", tone="good")
    if kind in BLOCKABLE:
        if made.at_stake or gets_through(moves, kind, target):
            land(moves, kind, who, target)
    elif kind == "support":
        on_sheet(who, audience.shift_support, 1, "The crowd cheers")
    elif kind == "shock":
        audience.shock(moves, who, [target], again=picked.count(kind) > 1)
    elif kind in _CLEARS:
        on_sheet(who, tally.clear, [_CLEARS[kind]])
    elif _gets_up(made, kind):
        on_sheet(who, tally.clear, ["out"])
    elif blockers := [e for e in moves.at_once if e is not made and _could_block(e, kind)]:
        moves.news(f"{who.name} {deed}, unless {whom(blockers[0].who)} blocks it")


def gets_through(moves: Exchange, kind: str, victim: Part, *, heard: bool = False) -> bool:
    """Blocks and avoids always come first, whoever picked first and whatever the faces.

    heard: it was only called out, so it may not belong to this moment at all.
    """
    made = next((each for each in moves.at_once if each.who is victim), None)

    def answers(me: Own) -> list[Choice]:
        assert made
        block, lands = made.move.block_for(kind), Choice("Take it", _TAKE)
        if block and made.worked:
            chosen = made.aborted or any(deed.kind == block.id for deed in made.taken)
            return [Choice("Block it", _BLOCK, made.move.name), *[lands] * (heard or not chosen)]
        if rolling.can_abort(made):
            return [lands, Choice("Abort", Deed(ABORT), "roll a block at −1")]
        late = block and made.owes_a_cost and made.thrown
        return [lands, *[Choice("Add an object", Deed(OBJECT), "+1")] * bool(late)]

    heading = "Did it come at the same moment?" if heard else "Does {name} stop it?"
    question = deeds.asking("block", heading, _ANSWERS, lambda deed: _SAID[deed.kind])
    while made:
        if not victim.here:
            moves.address(victim, f"you’re {deeds.COMING[kind]}, unless you stop it")
        elif not heard:
            moves.news(f"{victim.name} is about to be {deeds.COMING[kind]}")
        answer = victim.picks(question, own=answers)
        if answer == _BLOCK:
            made.taken.append(answer)
            moves.news(f"{victim.name} blocks it", tone="plain")
            return False
        if answer == _TAKE:
            break
        if answer.kind == ABORT:
            rolling.abort(moves, made)
        else:
            rolling.think_again(moves, made, answer)
    return True


def land(moves: Exchange, kind: str, by: Part, victim: Part) -> None:
    news = f"{by.name} {deeds.EFFECTS[kind][1].replace('{}', whom(victim))}"
    moves.news(news, tone="good" if by.here else "bad")
    if kind in HARMING:
        moved = any(made.who is victim for made in moves.moves)
        moves.address(victim, "you’re hit" + ", unless you block" * (not moved))
        harm.suffer(moves, victim, news, aloud=not by.here)
    elif kind == "fool":
        face.make_fool(moves, victim, by)
    else:
        audience.afflict(moves, victim, deeds.COMING[kind])
        moves.address(victim, deeds.SAID[kind])
        if kind == "rattle":
            audience.humble(moves, by, "rattles someone")


def listening(moves: Exchange, made: Made) -> list[Choice]:
    """A seat's chips for what it hears come here first, while its Move could still stop that."""
    aborts = rolling.can_abort(made) and len(moves.at_once) > 1
    chips: dict[str, tuple[str, Settings]] = {"harm": ("harm", {BLOCKS: False})}
    for kind in ("fool", "rattle", "distract"):
        chips[kind] = "audience", {audience.EVENT: kind, AGAINST: made.who.id}
    return [
        Choice("", made.deed(HEARD, kind), same_as=chip)
        for kind, chip in chips.items()
        if moves.play.seated and not made.at_stake and (aborts or _could_block(made, kind))
    ]


def _gets_up(made: Made, kind: str) -> bool:
    return kind == "endure" and made.move is data.DONT_GIVE_A_FUCK  # BC-35


def _could_block(made: Made, kind: str) -> bool:
    return made.who.here and made.worked and bool(made.move.block_for(kind))


def _targets(me: Own, moves: Exchange, made: Made, kind: str) -> list[Option]:
    """One Move gives each victim one Harm Level at most (BC-20)."""
    alike = HARMING if kind in HARMING else (kind,)
    hit = [deed.at for deed in made.taken if deed.kind in alike]
    rivals = moves.rivals(me.table, made.who.key, *hit)
    return [each for each in rivals if each.id not in hit or kind != "shock"]
