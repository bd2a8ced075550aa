"""An evening in the city: its scenes, and the Score that decides it."""

from rollers.evening import CAST, Clock, Deed, Evening, Night, Retold, Verdict
from rollers.games.badass_city import data
from rollers.games.badass_city.actions.challenges import JOINERS, KIND, PLAYERS, STAKE
from rollers.games.badass_city.actions.days import END_SCENE, NEXT_DAY
from rollers.games.badass_city.rules.challenges import CHALLENGED
from rollers.games.badass_city.rules.inputs import MOVE, OWN_STYLES, OWN_SWAG, WHO, Settings
from rollers.games.badass_city.screens.parts import VIEW, chip, opener, start
from rollers.games.badass_city.sheet import boxes, styles_for, usable_swag
from rollers.pieces import Piece, Seat, Select, Show, Start
from rollers.sheets import VOICE, Sheet
from rollers.words import listed, number, signed

_RENOWN = {" dies": 6, " Score": 3, "looks a fool": 2, "shocks": 4, " hurts ": 2, "the crowd": 1}
_ATTACK = data.MOVE_BY_ID["bring-the-pain"]
_SMALL_TALK = 2


def _foe(seat: Seat, npc: Sheet) -> list[Piece]:
    """Their attack counts every Style that they have for it, and the swag that those name."""
    styles = styles_for(npc, _ATTACK)
    when = " ".join(each[boxes.STYLE_WHEN] for each in styles.values())
    swag = tuple(key for key, name in usable_swag(npc).items() if name in when)
    bonus = sum(each[boxes.STYLE_BONUS] for each in styles.values()) + len(swag)
    sets: Settings = {WHO: npc.id, MOVE: _ATTACK.id, OWN_STYLES: tuple(styles), OWN_SWAG: swag}
    attack = chip(Start(_ATTACK.name, "move", sets))
    note = f"{signed(bonus)} {when}" * bool(bonus)
    return [Piece("card", npc.name, Show(npc.id)), attack._replace(note=note)]


def _moves(seat: Seat) -> list[Piece]:
    """They are those of the player who sat here last, and leave the cast out."""
    table, views = seat.table, [Piece("chip", "Pick a Move", Select({VIEW: ""}))]
    players = {each.id: each for each in table.each(boxes.BADASS) if CAST not in each.id}
    own = next((players[key] for key in table.sitting.seat if key in players), None)
    if own is None:
        return views
    seat = seat._replace(sheet=own)
    first, *rest = [*(key for key in players if key != own.id), *table.voices] or [VOICE]
    rumor: Settings = {boxes.KIND: "rumor", boxes.WORTH: _SMALL_TALK}
    everybody: Settings = {KIND: "contest", CHALLENGED: first, JOINERS: tuple(rest)}
    everybody = {**everybody, PLAYERS: PLAYERS.within(len(rest) + 2)}
    duel: Settings = {KIND: "contest", STAKE: _SMALL_TALK}
    starts = (
        start(seat, "Boast", "ledger", {boxes.KIND: "boast"}, (boxes.WORTH, boxes.ABOUT)),
        start(seat, f"Rumor of {_SMALL_TALK} on me", "ledger", rumor, (boxes.ABOUT,)),
        start(seat, "Contest with everybody", "challenge", everybody, (STAKE, PLAYERS)),
        start(seat, f"Contest for {_SMALL_TALK} points", "challenge", duel, at=CHALLENGED),
    )
    return [*views, opener("Big talk", "talk"), *map(chip, starts)]


def _is_dead(badass: Sheet) -> bool:
    return "dead" in badass.get(boxes.CONDITIONS)


def _verdict(night: Night) -> Verdict:
    """The biggest badass is the one with the highest Score."""
    if night.elsewhere:
        return Verdict(prize="the highest Score")
    best = max(each.get(boxes.SCORE) for each in night.characters)
    names = [each.name for each in night.characters if each.get(boxes.SCORE) == best]
    title = "is the biggest badass" if len(names) == 1 else "tie for biggest badass"
    return Verdict(f"{listed(names)} {title}", f"The highest Score here is {number(best)}.")


def _fate(badass: Sheet, night: Night) -> str:
    """Only what the town can see (BC-26)."""
    score, harm = f"Score {number(badass.get(boxes.SCORE))}", badass.get(boxes.HARM)
    if _is_dead(badass):
        return f"is dead, with {score}"
    goes = "is carried off" if "out" in badass.get(boxes.CONDITIONS) else "walks away"
    return f"{goes} with {score} and {harm or 'no'} Harm"


def _retell(deed: Deed, following: Deed) -> Retold:
    """A pot's payers may be known here only by number, and a taunt's title says whose it was."""
    won, paid, _ = deed.headline.partition(" Score from ")
    words = f"{won} Score in a challenge" if paid else deed.headline
    return Retold(deed.worth(_RENOWN), deed.in_full if deed.title.endswith(" taunt") else words)


EVENING = Evening(
    Clock(
        lambda table: table.shared.get(boxes.SCENE),
        lambda table: Start(END_SCENE.button, END_SCENE.id),
    ),
    foe=_foe,
    moves=_moves,
    verdict=_verdict,
    fate=_fate,
    retell=_retell,
    opens=Start(NEXT_DAY.title, NEXT_DAY.id),
)
