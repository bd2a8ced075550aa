"""Save Face or look a fool."""

from collections.abc import Callable, Sequence

from rollers.fields import Option, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.rules import audience, costs, deeds, roles, rolling
from rollers.games.badass_city.rules.deeds import AT, KIND, OBJECT, RETHINK, UNAIMED, Deed
from rollers.games.badass_city.rules.exchange import Exchange, Made, aimed
from rollers.games.badass_city.rules.inputs import DIE, MOVE
from rollers.questions import Choice
from rollers.scripts import Own, Part

SAVE_FACE = data.MOVE_BY_ID["save-face"]
SAVED, GIVES_IN, MADE_GOOD = Deed("saved"), Deed("gives-in"), Deed("made-good")
ANSWER = deeds.asking("face", "{name} must answer")
VERDICT = deeds.asking("fool", "{name}’s answer")

_HEARD = [Choice("They saved face", SAVED), Choice("They look a fool", GIVES_IN)]
_WORDS = {SAVED: "I saved face", MADE_GOOD: "I made good"}


def make_fool(moves: Exchange, fool: Part, by: Part) -> None:
    """Before an audience, they may Save Face first."""

    def lands() -> None:
        moves.news(f"{fool.name} looks a fool", tone="bad" if fool.here else "good")
        audience.make_fool(moves, fool, by)

    if not moves.watched:
        return lands()
    moves.address(fool, deeds.SAID["fool"])
    answer(moves, fool, lands, lambda me: [Choice("Look a fool", GIVES_IN, "−1 support")])
    return None


def answer(
    moves: Exchange,
    fool: Part,
    lands: Callable[[], None],
    instead: Callable[[Own], Sequence[Choice]],
    heard: Sequence[Choice] = (),
    typed: Deed | None = None,
) -> Deed:
    """They roll, or pick one of `instead`. A blown roll `lands` once it is too late for an object.

    heard: any further answers that another phone must be able to hear.
    typed: the answer, if the inputs have given it.
    """
    play = moves.play
    made = Made(fool, len(moves.moves), Values({MOVE: SAVE_FACE.id}), DIE.default)
    made.at_stake = lands

    def answers(me: Own) -> list[Choice]:
        others = instead(me)
        rolls = bool(others) and roles.can_make(me.sheet, SAVE_FACE)
        return [*[rolling.rolling_choice(me, made, SAVE_FACE)] * rolls, *others]

    def after_blowing_it(me: Own) -> list[Choice]:
        return [*aimed(costs.choices(me, moves, made)), *rolling.second_thoughts(me, made)]

    def on_their_phone() -> Deed:
        picked = fool.picks(ANSWER, own=answers)
        if picked.kind != SAVE_FACE.id:
            return picked
        play.begins(f"{fool.name}’s Save Face")
        made.shows(rolling.roll_as_named(moves, made, picked))
        rolling.tell_of(moves, made)
        while not made.worked:
            picked = fool.picks(deeds.asking("cost", costs.heading(made)), own=after_blowing_it)
            if picked.kind not in (OBJECT, RETHINK):
                return picked
            rolling.think_again(moves, made, picked)
        return SAVED

    # Whoever has rolled on their own phone cannot be played here from now on.
    stand_in = "" if any(each.who is fool for each in moves.moves) else "Answer for them"
    told = [*_HEARD, *heard, anything_else(moves, made)]
    question = deeds.asking(
        VERDICT.id,
        VERDICT.ask,
        told,
        lambda deed: _WORDS.get(deed, "I look a fool"),
        stand_in=stand_in,
    )
    verdict = typed or play.between([fool], question, on_their_phone)
    if verdict == SAVED:
        made.worked = True
        moves.moves.append(made)
        rolling.tell_of(moves, made)
    elif verdict == GIVES_IN:
        lands()
    elif verdict != MADE_GOOD:
        costs.pay(moves, made, verdict)
    return verdict


def anything_else(moves: Exchange, made: Made) -> Choice:
    """Any pick of a badass on another phone. A seat has a chip for each that can concern it."""
    words = deeds.EFFECTS if made.worked else deeds.COSTS
    picks = {key: label for key, (label, _) in words.items()}
    picks |= deeds.OTHERS if made in moves.moves else {}
    kinds = [Option(key, label.replace("{}", "someone")) for key, label in picks.items()]
    at = [Option("", "Nobody"), Option(UNAIMED, "Not named yet"), *moves.rivals(moves.play.table)]
    return Choice(
        "Something else",
        made.deed(""),
        theirs="{name} picks something",
        asks=[KIND, AT],
        options={KIND: kinds, AT: at},
        main=True,
    )
