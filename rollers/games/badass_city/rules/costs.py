"""What a Move costs when it is blown."""

from rollers.fields import Option
from rollers.games.badass_city import data
from rollers.games.badass_city.rules import audience, deeds, harm
from rollers.games.badass_city.rules.deeds import Deed
from rollers.games.badass_city.rules.exchange import Exchange, Made, on_sheet, whom
from rollers.questions import Choice
from rollers.scripts import Own

Aimable = tuple[Choice, list[Option]]

_PRICES = {
    **dict.fromkeys(("harm", "chosen-harm"), "1 Harm"),
    "lose-support": "−1 support",
    "free-move": "to your opponent",
}
_CONDITIONS = {
    "distraction": "distracted",
    "impairment": "momentary-impairment",
    "pain": "momentary-pain",
}


def heading(made: Made) -> str:
    cost = "Pick one cost that fits" + " and was not coming anyway" * made.move.fresh_cost
    pay = "Take the hit and one cost" if made.faces_a_hit else cost
    return pay + ", or add to the roll" * made.thrown


def choices(me: Own, moves: Exchange, made: Made) -> list[Aimable]:
    return [
        (
            Choice(deeds.COSTS[cost][0], made.deed(cost), _PRICES.get(cost, "")),
            moves.rivals(me.table, made.who.key) if cost == "give-support" else [],
        )
        for cost in made.move.costs
        if moves.watched or "support" not in cost
    ]


def pay(moves: Exchange, made: Made, cost: Deed) -> None:
    who, play = made.who, moves.play
    made.taken.append(cost)
    news = f"{who.name} {deeds.COSTS[cost.kind][1]}"
    moves.news(news.replace("{}", "someone"), tone="bad")
    play.tell(f"Cost: {data.COSTS[cost.kind].lower()}.")
    if cost.kind == "give-support":
        rival = moves.target(made, cost, lambda me: moves.rivals(me.table, who.key))
        moves.news(news.replace("{}", whom(rival)), tone="bad")
    if made.at_stake:
        made.at_stake()
    match cost.kind:
        case "harm" | "chosen-harm":
            if cost.kind == "harm":
                play.cite("BC-32")
            harm.suffer(moves, who, news)
        case "fool":
            on_sheet(who, audience.shift_support, -1, "The crowd jeers")
            play.cite("BC-21")
        case "free-move":
            play.tell("An opponent makes a Move that you cannot answer.")
            play.call_out("Whoever I’m up against, take a free Move" * (play.seated and who.here))
            play.cite("BC-27")
        case "lose-support":
            on_sheet(who, audience.shift_support, -1, "The crowd recoils")
            play.cite("BC-19")
        case "give-support":
            on_sheet(rival, audience.shift_support, 1, f"{rival.name} wins the crowd")
            moves.address(rival, deeds.SAID["support"])
            play.cite("BC-19")
        case kind if kind in _CONDITIONS:
            audience.afflict(moves, who, _CONDITIONS[kind])
