"""What a keeper's phone shows. Without a seat of its own, a game gets a plain one."""

from rollers.pieces import Piece, Row, Screen, Seat, SeatKind, Select, Start

from .rules import BISCUITS, KNACK, WARMTH, WEATHER, WHO

SKIES = {4: "Squall", 5: "Gale", 6: "Tempest"}


def keeper_screen(seat: Seat) -> Screen:
    me, weather = seat.sheet, seat.chose(WEATHER)
    meters = [
        Piece("meter", "Warmth", pips=(me.get(WARMTH), WARMTH.high)),
        Piece("meter", "Biscuits", value=str(me.get(BISCUITS))),
    ]
    skies = [
        Piece("tile", name, Select({WEATHER: number}), value=str(number), on=number == weather)
        for number, name in SKIES.items()
    ]
    stove = Piece("chip", "Warm up", Start("Warm up", "warm-up", {WHO: me.id}))
    return Screen(
        line=f"Keeper, with Knack {me.get(KNACK)}",
        meters=meters,
        rows=[Row(skies, "The Weather", columns=3), Row([stove])],
        go=Start("Brave the storm", "brave", {WHO: me.id, WEATHER: weather}),
        wins=["done"],
    )


KEEPER_SEAT = SeatKind("player", "Keeper", "keeper", keeper_screen)
