"""Taking harm, and the harmer's pick from the chart."""

from rollers.fields import Values
from rollers.games.badass_city.rules import harm, roles
from rollers.games.badass_city.rules.exchange import Exchange
from rollers.games.badass_city.rules.inputs import WOUND
from rollers.model import Action, Outcome
from rollers.scripts import Play, script

VICTIM = roles.keeper("Who is harmed")


@script
def _take_harm(play: Play, given: Values) -> None:
    if not given[VICTIM]:
        raise VICTIM.error("choose a sheet. If the list has none, add one on the Table tab.")
    moves = Exchange(play, "harmed")
    victim = moves.cast(VICTIM, given)
    play.begins(f"Harm to {victim.name}")
    harm.suffer(moves, victim, f"{victim.name} takes 1 Harm", aloud=play.seated)


HARM = Action(
    "harm",
    "Take harm",
    _take_harm,
    [VICTIM, WOUND],
    [Outcome("harmed", "Harmed", "bad")],
    "harm#chart",
    button="Add 1 Harm",
    throws=False,
    tracker=True,
)
