"""The Loot vote, die-offs and the final standings."""

from collections.abc import Sequence
from typing import Any

from rollers.account import Account
from rollers.dice import Dice
from rollers.fields import Field, Number, Option, Picks, Text, Values
from rollers.games.knight_posse import data
from rollers.games.knight_posse.rules import acts
from rollers.games.knight_posse.rules.acts import FOR_ACT, LEADERS, PLACES
from rollers.games.knight_posse.rules.voices import anybody_elsewhere, is_voice, storyteller_here
from rollers.games.knight_posse.sheet import ACT, LOOT, LOOT_USE, loot_name, posse
from rollers.model import Action, Adaptation, Grid, Mark, Offer, Outcome, Result
from rollers.sheets import NAME, VOICE, Table
from rollers.sides import Side, side
from rollers.words import NotNow, counted, listed

PRIZE = Text("name", "Name of the Loot", place="more")
PRIZE_USE = Text("use", LOOT_USE.label, hint=LOOT_USE.hint, place="more")
TIED = Picks("tied", "Who is tied")
HOW_MANY = Number("players", "Players tied", 2, low=2, high=20)


def vote(inputs: Values, dice: Dice, table: Table) -> Result:
    act = _act_of(inputs, table)
    place, account = _open_place(act, table), Account(table)
    leaders = _sides(inputs[LEADERS], table)
    if not leaders:
        raise LEADERS.error("tick the knight with the most votes, or all who tie for it.")
    for leader in leaders:
        if len(account.get(leader, LOOT)) == LOOT.most:
            limit = f"{LOOT.most} pieces of Loot, a sheet's limit"
            raise LEADERS.error(f"{leader.name} already has {limit}.")

    account, winner = _die_off(account, leaders, dice)
    account, headline = _award(account, winner, act, inputs), f"{winner.name} wins Loot"
    if inputs[LEADERS] == (table.sitting.screen,) and not storyteller_here(table):
        # The vote was held on the storyteller's phone, which knows the places.
        return account.result("awarded", f"Act {act} Loot vote", headline)
    account = account.offer(*acts.next_place(act, account.table), *acts.what_follows(act, table))
    account = account.call_out(headline if is_voice(winner) else "")
    return account.result("awarded", f"Act {act} Loot vote, {place} place", headline)


def _award(account: Account, winner: Side, act: int, inputs: Values) -> Account:
    piece = Values({NAME: inputs[PRIZE].strip() or f"Act {act} Loot", LOOT_USE: inputs[PRIZE_USE]})
    account = account.change(winner, {LOOT: (*account.get(winner, LOOT), piece)})
    account = acts.place(account, act, winner.id).report(winner=winner.name)
    use = inputs[PRIZE_USE].strip() or "anything to do with the winning deed"
    account = account.tell(f"{loot_name(piece)}: +{data.EDGE} to {use}.")
    naming = Offer("Name the Loot", asks=(PRIZE, PRIZE_USE))
    return account.offer(naming) if winner.sheet else account


def break_tie(inputs: Values, dice: Dice, table: Table) -> Result:
    if len(inputs[TIED]) == 1:
        raise TIED.error("a tie takes two. Tick somebody else as well.")
    unnamed = [f"{VOICE}Player {place}" for place in range(1, inputs[HOW_MANY] + 1)]
    account, winner = _die_off(Account(table), _sides(inputs[TIED] or unnamed, table), dice)
    account = account.report(winner=winner.name)
    return account.result("settled", "Die-off", f"{winner.name} wins")


def standings(inputs: Values, dice: Dice, table: Table) -> Result:
    ranked = sorted(posse(table), key=lambda knight: -len(knight.get(LOOT)))
    hauls = [len(knight.get(LOOT)) for knight in ranked]
    leaders, most = ranked[: hauls.count(hauls[0])], counted(hauls[0], "piece")
    names = [leader.name for leader in leaders]
    grid = Grid(
        "Whoever ends the Story with the most Loot wins",
        ("Knight", "Loot", "Place"),
        [
            (knight.name, str(haul), str(hauls.index(haul) + 1))
            for knight, haul in zip(ranked, hauls, strict=True)
        ],
    )
    account = Account(table).report(leaders=names)
    if anybody_elsewhere(table):
        # The Loot on other phones is unknown, so the table compares aloud.
        account = account.call_out(f"{hauls[0]} Loot").tell("Whoever says the most wins.")
        outcome = "leader" if len(leaders) == 1 else "tied"
        return account.result(outcome, listed(names), f"{most} of Loot", grid=grid)
    if len(leaders) == 1:
        headline = f"{names[0]} is top, with {most} of Loot"
        return account.result("leader", "Standings", headline, grid=grid)
    tied = tuple(leader.id for leader in leaders)
    account = account.offer(Offer("Die-off for the win", {TIED: tied}, action=DIE_OFF.id))
    headline = f"{listed(names)} tie on {most} of Loot"
    return account.cite("KP-15").result("tied", "Standings", headline, grid=grid)


def _die_off(account: Account, tied: Sequence[Side], dice: Dice) -> tuple[Account, Side]:
    """The highest die wins, and those who share it roll again. It costs no dice."""
    lead = "Die-off"
    while len(tied) > 1:
        throws = [(each, each.throw(dice, data.SIDES)) for each in tied]
        best = max(face for _, face in throws)
        tied = [each for each, face in throws if face == best]
        top = Mark("wins", "good") if len(tied) == 1 else Mark("tie")
        account = account.cite("KP-15", "KP-23")
        account = account.mark(*(top if face == best else Mark() for _, face in throws))
        told = ", ".join(f"{each.name} {face}" for each, face in throws)
        account, lead = account.tell(f"{lead}: {told}."), "Tied again, so"
    return account, tied[0]


def _act_of(inputs: Values, table: Table) -> int:
    return inputs[FOR_ACT] or table.shared.get(ACT)


def _open_place(act: int, table: Table) -> str:
    """The place that this vote decides. No place is won twice."""
    if not table.voices:
        posse(table)
    winners = acts.placed(act, table)
    if act > table.shared.get(ACT):
        raise NotNow(f"Act {act} has not been played yet.")
    if not acts.still_running(act, table):
        raise NotNow(f"Every place in the Act {act} vote has been awarded.")
    return PLACES[len(winners)]


def _sides(keys: Sequence[str], table: Table) -> list[Side]:
    return [side(key, table, "Somebody") for key in keys]


def _choices(knights: Sequence[Side]) -> list[Option]:
    return [Option(knight.id, knight.name) for knight in knights]


def _adapt_vote(inputs: Values, table: Table) -> Adaptation:
    act = _act_of(inputs, table)
    # Filling in the act ties the roller's result to it.
    return Adaptation({FOR_ACT: act}, {LEADERS: _choices(acts.still_running(act, table))})


def _adapt_tie(inputs: Values, table: Table) -> Adaptation:
    fills: dict[Field[Any], Any] = {HOW_MANY: HOW_MANY.default} if inputs[TIED] else {}
    return Adaptation(fills, {TIED: _choices(acts.running_for_loot(table))})


VOTE = Action(
    acts.VOTE_ID,
    "Loot vote",
    vote,
    (LEADERS, PRIZE, PRIZE_USE, FOR_ACT),
    (Outcome("awarded", "Loot awarded", "good"),),
    at="loot#vote",
    button="Award",
    adapt=_adapt_vote,
    has_odds=False,
    tracker=True,
)

DIE_OFF = Action(
    "die-off",
    "Die-off",
    break_tie,
    (TIED, HOW_MANY),
    (Outcome("settled", "Settled"),),
    at="loot#die-off",
    adapt=_adapt_tie,
    has_odds=False,
)

STANDINGS = Action(
    "standings",
    "Standings",
    standings,
    (),
    (Outcome("leader", "One knight is top", "good"), Outcome("tied", "A tie at the top")),
    at="loot#winning",
    button="Count",
    throws=False,
    tracker=True,
)
