"""The actions of a declared game: one for each move or button, and one that changes a track."""

from collections.abc import Collection, Sequence

from rollers.account import Account
from rollers.book.sheet import KIND, LARGEST, Track, number_field
from rollers.book.tables import RandomTable, Tables
from rollers.book.telling import chances_in_words, steps_of
from rollers.dice import Dice
from rollers.fields import Number, Option, Pick, Values
from rollers.model import Action, Adaptation, Grid, Outcome, Result
from rollers.sheets import Table
from rollers.sides import Role
from rollers.words import NotNow, number

WHO = Role("who", "Who", kinds=[KIND], stand_in="Somebody")
WHICH = Pick("track", "Track")
WAY = Pick("way", "Change", [Option("down", "Down"), Option("up", "Up")])
AMOUNT = Number("amount", "By", 1, low=1, high=LARGEST)
CHANGE_A_TRACK = "change-a-track"

_ROLLED = Outcome("rolled", "Rolled")


def rolling(move: RandomTable, tables: Tables, on_the_sheet: Collection[str]) -> Action:
    """on_the_sheet: the names of the numbers that a sheet fills in."""
    stats = [*map(number_field, move.stats)]
    fields = [*{each.name: each for each in stats}.values()]
    degrees = [Outcome(f"result-{at}", row.label) for at, row in enumerate(move.rows, 1)]

    def rule(inputs: Values, dice: Dice, table: Table) -> Result:
        side, values = WHO.side(inputs, table), [inputs[each] for each in stats]
        drawn = tables.roll(move.id, dice, stats=values)
        account = Account(table).tell(*steps_of(move, drawn, values))
        account = account.report(total=drawn.total, text=drawn.text)
        title = f"{side.name}: {move.title}" if side.sheet else move.title
        if not move.move:
            return account.result(_ROLLED.id, title, drawn.text)
        pairs = zip(move.rows, chances_in_words(move, values), strict=True)
        grid = Grid("The chances", ("Total", "Chance"), [(row.label, e) for row, e in pairs])
        headline = f"{number(drawn.total)}: {drawn.text}"
        return account.result(degrees[drawn.rows[0]].id, title, headline, grid=grid)

    def adapt(inputs: Values, table: Table) -> Adaptation:
        sheet = table.maybe(inputs[WHO])
        return Adaptation({e: sheet.get(e) for e in fields if sheet and e.name in on_the_sheet})

    def odds(inputs: Values, table: Table) -> dict[str, int]:
        ways = move.chances([inputs[each] for each in stats])
        return {outcome.id: each for outcome, each in zip(degrees, ways, strict=True)}

    outcomes = degrees if move.move else [_ROLLED]
    action = Action(move.id, move.title, rule, [WHO, *fields], outcomes, move.at, adapt=adapt)
    return action._replace(odds=odds) if move.move else action._replace(has_odds=False)


def changing(tracks: Sequence[Track]) -> Action:
    by_name = {track.now.name: track for track in tracks}
    which = Pick(WHICH.name, WHICH.label, [Option(e.now.name, e.now.label) for e in tracks])

    def rule(inputs: Values, dice: Dice, table: Table) -> Result:
        sheet, (now, most) = table.sheet(inputs[WHO]), by_name[inputs[which]]
        was, step = sheet.get(now), inputs[AMOUNT]
        # A sheet may have been corrected to more than it holds.
        to = (
            max(0, was - step)
            if inputs[WAY] == "down"
            else max(was, min(was + step, sheet.get(most)))
        )
        if to == was:
            raise NotNow(f"{now.label} is {'at 0' if inputs[WAY] == 'down' else 'full'} already.")
        account = Account(table).change(sheet, {now: to})
        headline = f"{now.label} {to} of {sheet.get(most)}"
        return account.result("changed", f"{sheet.name}: {now.label}", headline)

    fields, outcomes = (WHO, which, WAY, AMOUNT), [Outcome("changed", "Changed")]
    action = Action(CHANGE_A_TRACK, "Change a track", rule, fields, outcomes, "", "Change")
    return action._replace(throws=False, tracker=True)
