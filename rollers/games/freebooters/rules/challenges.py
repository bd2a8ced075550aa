"""A challenge in a whole conflict: whom it names, their response, and what that can cost them."""

from collections.abc import Mapping
from typing import Any

from rollers.fields import Field, Option
from rollers.games.freebooters.data import FORMS, TOP_MOMENTUM
from rollers.games.freebooters.rules import calls
from rollers.games.freebooters.rules.calls import CONCEDES, TARGETS, Response, Targets
from rollers.games.freebooters.rules.corners import CHALLENGE, CHALLENGING, RESPONDING, two_forms
from rollers.games.freebooters.rules.fight import Challenge, Entrant, Fight
from rollers.games.freebooters.rules.response import ROSTER_MEANS, roll_response, roster
from rollers.games.freebooters.rules.rolls import BAND_WORDS, band_words, halved
from rollers.games.freebooters.rules.shrinking import can_shrink, lose_a_step, noun, step_down
from rollers.games.freebooters.sheet import ROSTER, STANDING, form_options
from rollers.questions import Choice, Question
from rollers.scripts import Own
from rollers.words import listed


def name_targets(fight: Fight, challenge: Challenge) -> list[Entrant]:
    """Those who have yet to respond. Several may be challenged at once (FB-15)."""
    if challenge.targets:
        return challenge.targets
    play, maker, number = fight.play, challenge.maker, challenge.number
    # Each phone lists its own fighter first, so that order will not do for them all.
    in_turn = sorted(fight.left, key=lambda each: (-each.high, each.name.casefold()))
    rivals = {each.part.key: each for each in in_turn if each is not maker}
    conceding, named, challenge.said = Targets(named=tuple(rivals))
    if len(rivals) > 1:
        conceding, named, challenge.said = _pick_targets(challenge, rivals)
    if conceding:
        fight.somebody_concedes()
        return []
    challenge.targets = [each for key, each in rivals.items() if key in named]
    if not challenge.targets:
        raise TARGETS.error("tick one character or more.")
    names, call = listed(each.name for each in challenge.targets), f"Beat {number}"
    if len(rivals) > 1:
        play.begins(f"{maker.name} challenges {names}")
        play.cite({"FB-15": len(challenge.targets) > 1})
        fight.leads(maker, f"{maker.name} challenges {names} with {number}")
        call = f"{names}: {call.lower()}"
    if maker.part.here and not all(each.part.here for each in rivals.values()):
        play.call_out(call + f", d{TOP_MOMENTUM}" * (challenge.momentum == TOP_MOMENTUM))
    play.tell(band_words(number, challenge.targets[0].momentum, challenge.momentum))
    return challenge.targets


def _pick_targets(challenge: Challenge, rivals: Mapping[str, Entrant]) -> Targets:
    options = [Option(key, each.name) for key, each in rivals.items()]
    choices = {key: Choice(name, Targets(named=(key,))) for key, name in options}
    everyone = Targets(named=tuple(rivals))
    rest = [Choice("Both of them" if len(rivals) == 2 else "Everyone", everyone)]
    if len(rivals) > 2:
        rest.append(Choice("Several", everyone, asks=[TARGETS], options={TARGETS: options}))
    rest.append(Choice("Concede", Targets(conceding=True)))
    maker, other = challenge.maker.part, ""
    away = [key for key, each in rivals.items() if not each.part.here]
    if len(away) == 1 and not maker.here:
        # An exchange that this phone is not in takes it one tap, for the result.
        named = choices[away[0]] = choices[away[0]]._replace(main=True)
        rest += [
            Choice(words.short, named.value._replace(said=band))
            for band, words in BAND_WORDS.items()
        ]
        other = named.label
    return maker.picks(calls.targets(challenge.number, other), [*choices.values(), *rest])


def respond(fight: Fight, challenge: Challenge, responder: Entrant) -> str:
    """They choose two Forms afresh and roll. Other phones hear only the band."""
    play, maker, title = fight.play, challenge.maker, f"{responder.name} responds"

    def number(me: Own) -> int:
        """It can be corrected on the table's sheet."""
        return me.table.shared.get(STANDING) or challenge.number

    def choices(me: Own) -> list[Choice]:
        sets: dict[Field[Any], Any] = {
            RESPONDING.who: me.part.id,
            RESPONDING.momentum: responder.fighter(me).momentum,
            CHALLENGE: number(me),
            CHALLENGING.momentum: challenge.momentum,
        }
        roll = Choice(title, Response(), same_as=("respond", sets), main=True)
        if me.sheet:
            roll = roll._replace(
                value=Response(forms=tuple(responder.forms)),
                asks=[RESPONDING.using],
                options={RESPONDING.using: form_options(me.sheet)},
            )
        return [*[roll] * (not responder.deleted), Choice("Concede", Response(conceding=True))]

    def roll(me: Own, ticked: tuple[str, ...]) -> tuple[str, int, int]:
        one = responder.fighter(
            me, two_forms(me.sheet, RESPONDING.using, ticked) if me.sheet else ()
        )
        me.account, total, band = roll_response(
            me.account, one, number(me), challenge.momentum, me.dice
        )
        me.notes |= {"halved": halved(total, number(me)), "response": sum(one.dice)}
        return band, total, number(me)

    def on_their_phone() -> str:
        nonlocal title
        question = calls.forms_to_respond(f"{title} to {maker.name}’s {challenge.number}")
        conceding, ticked = responder.part.picks(question, own=choices)
        if conceding:
            return CONCEDES
        band, total, against = responder.part.knows(lambda me: roll(me, ticked))
        title += f": {total} against {against}"
        return band

    if band := challenge.said:
        play.aside([responder.part], on_their_phone)
    else:
        band = play.between([responder.part], calls.BAND, on_their_phone)
    if band == CONCEDES:
        fight.somebody_concedes()
    else:
        play.begins(title)
        challenge.targets.remove(responder)
        maker.acted = responder.acted = True
    return band


def check_the_roster(fight: Fight, challenger: Entrant, responder: Entrant) -> None:
    """Smaller dice have a smaller sum of sizes (FB-5)."""

    def compare(me: Own, theirs: int) -> None:
        me.account = roster(me.account, me.side, me.notes["response"], theirs)
        if me.get(ROSTER) and fight.news:
            # A phone that had to hear the sizes has shown the round's news already.
            news = f"{fight.news[1]}. " * challenger.part.here
            me.shows(f"{news}{me.name} joins the Roster: {ROSTER_MEANS}")

    def say_sizes(me: Own) -> None:
        sizes = me.notes.get("dice", "die sizes")
        me.call_out(f"For the Roster: my {sizes} make {me.notes['sizes']}")

    def on_their_phone() -> None:
        if responder.part.knows(lambda me: bool(me.sheet) and not me.get(ROSTER)):
            theirs = challenger.part.says(calls.SIZES, lambda me: int(me.notes["sizes"]))
            responder.part.does(lambda me: compare(me, theirs))

    if not responder.part.here:
        challenger.part.does(say_sizes)
    fight.play.aside([responder.part], on_their_phone)


def shrink_a_form(fight: Fight, loser: Entrant) -> None:
    """Only a response of half or less costs a step (FB-8), and the loser picks it (FB-10)."""
    play = fight.play

    def choices(me: Own) -> list[Choice]:
        sheet = me.sheet
        if sheet and (forms := can_shrink(sheet, me.table)):
            return [Choice(FORMS[each].name, each, step_down(sheet, each)) for each in forms]
        return [Choice("Go on", "")]

    def on_their_phone() -> None:
        if loser.part.knows(lambda me: bool(me.notes["halved"])):
            title = f"{loser.name} shrinks one {noun(play.table)}"
            question = Question("shrink", title, calls.FORM_TO_SHRINK, words=lambda _: "")
            play.cite("FB-10")
            form = loser.part.picks(question, own=choices)
            loser.undergoes(lambda account, one: lose_a_step(account, one.side, form))
            if form and fight.news:
                outcome, headline, tone = fight.news
                title = f"{loser.name} shrinks {FORMS[form].name}"
                play.shows(outcome, headline, title=title, tone=tone)

    play.aside([loser.part], on_their_phone)
