"""What a keeper's phone shows. Without a seat of its own, a game gets a plain one."""

from rollers.pieces import Menu, Piece, Row, Screen, Seat, SeatKind, Select, Start
from rollers.sheets import VOICE

from .rules import BISCUITS, KNACK, WARMTH, WEATHER, WHO
from .tales import RIVAL

SKIES = {4: "Squall", 5: "Gale", 6: "Tempest"}


def keeper_screen(seat: Seat) -> Screen:
    me, weather = seat.sheet, seat.chose(WEATHER)
    warm_up = Start("Warm up", "warm-up", {WHO: me.id})
    meters = [
        Piece("meter", "Warmth", Menu(me.id, [warm_up]), pips=(me.get(WARMTH), WARMTH.high)),
        Piece("meter", "Biscuits", value=str(me.get(BISCUITS))),
    ]
    skies = [
        Piece("tile", name, Select({WEATHER: number}), value=str(number), on=number == weather)
        for number, name in SKIES.items()
    ]
    chips = [Piece("chip", "Warm up", warm_up), *tales(seat)]
    return Screen(
        line=f"Keeper, with Knack {me.get(KNACK)}",
        meters=meters,
        rows=[Row(skies, "The Weather", columns=3), Row(chips)],
        go=Start("Brave the storm", "brave", {WHO: me.id, WEATHER: weather}),
        wins=["done"],
        next=chips,
    )


def tales(seat: Seat) -> list[Piece]:
    """A chip for each other keeper: those on this phone, then the voices from other phones."""
    me, table = seat.sheet, seat.table
    rivals = {each.id: each.name for each in table.party("keeper") if each.id != me.id}
    rivals |= {voice: voice.removeprefix(VOICE) for voice in table.voices}
    return [
        Piece("chip", f"Tales with {name}", Start("Tales", "tall-tales", {WHO: me.id, RIVAL: key}))
        for key, name in (rivals or {VOICE: "a friend"}).items()
    ]


KEEPER_SEAT = SeatKind("player", "Keeper", "keeper", keeper_screen)
