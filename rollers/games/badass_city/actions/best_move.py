"""Which Move to make: those that achieve a wanted effect, ranked by one badass's chance."""

from typing import NamedTuple

from rollers.account import Account
from rollers.chances import fraction, percent
from rollers.dice import Dice
from rollers.fields import Option, Pick, Values
from rollers.games.badass_city import data
from rollers.games.badass_city.rules import inputs
from rollers.games.badass_city.rules.scoring import sheet_stats, stat_die, winning_faces
from rollers.games.badass_city.sheet import boxes, styles_for
from rollers.model import Action, Adaptation, Grid, Outcome, Result
from rollers.sheets import Table
from rollers.sides import Side
from rollers.words import listed

WANTED = Pick(
    "effect",
    "I want to",
    [
        *(Option(aim.id, aim.label) for aim in data.AIMS),
        *(Option(aim.blocked_by, aim.block) for aim in data.AIMS if aim.block),
    ],
    keeps=True,
)


class Prospect(NamedTuple):
    move: data.Move
    sides: int
    bonus: int
    styles: list[Values]

    def wins(self, extra: int = 0) -> int:
        return winning_faces(self.sides, self.bonus + extra)

    @property
    def rank(self) -> tuple[float, float]:
        """The plain chance, then the chance with every helpful Style."""
        helpful = sum(max(0, style[boxes.STYLE_BONUS]) for style in self.styles)
        return self.wins() / self.sides, self.wins(helpful) / self.sides

    @property
    def row(self) -> list[str]:
        chances = [f"{percent(self.wins(), self.sides)} on d{self.sides}"]
        for style in self.styles:
            chance = percent(self.wins(style[boxes.STYLE_BONUS]), self.sides)
            chances.append(f"{chance} {style[boxes.STYLE_WHEN].strip() or 'with a Style'}")
        return [self.move.name, "; ".join(chances)]


def moves_that(aim: str) -> list[data.Move]:
    return [move for move in data.MOVES if any(aim in effect.aims for effect in move.effects)]


def _prospect(move: data.Move, who: Side, given: Values) -> Prospect:
    styles = list(styles_for(who.sheet, move).values()) if who.sheet else []
    bonus = given[inputs.OBJECTS] + given[inputs.MODIFIER] - given[inputs.ABORTED]
    return Prospect(move, stat_die(who, given, move.stat), bonus, styles)


def _rank(given: Values, dice: Dice, table: Table) -> Result:
    who, wanted = inputs.WHO.side(given, table), WANTED.show(given[WANTED])
    prospects = [_prospect(move, who, given) for move in moves_that(given[WANTED])]
    prospects.sort(key=lambda each: each.rank, reverse=True)
    top = prospects[0]
    best = listed((each.move.name for each in prospects if each.rank[0] == top.rank[0]), "or")
    chances = {each.move.id: fraction(each.wins(), each.sides) for each in prospects}
    account = (
        Account(table).report(moves=chances).cite({"BC-29": given[WANTED].startswith("block-")})
    )
    return account.tell(
        "Assumes one roll that nobody blocks or outranks, and no object added afterwards."
    ).result(
        "ranked",
        f"{who.name}: best Move" if who.id else "Best Move",
        f"{best}: {percent(top.wins(), top.sides)}",
        grid=Grid(wanted, ["Move", "Chance"], [each.row for each in prospects]),
    )


BEST_MOVE = Action(
    "best-move",
    "Best Move for the job",
    _rank,
    [inputs.WHO, WANTED, *inputs.STATS.values(), inputs.OBJECTS, inputs.MODIFIER, inputs.ABORTED],
    [Outcome("ranked", "Ranked in private")],
    "which-move#best",
    button="Rank",
    adapt=lambda given, table: Adaptation(sheet_stats(inputs.WHO.side(given, table))),
    throws=False,
    forecast=True,
)
