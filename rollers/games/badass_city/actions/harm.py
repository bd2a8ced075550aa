"""Taking harm or rolling to block it, and the harmer's pick from the chart."""

from rollers.fields import Values
from rollers.games.badass_city.rules import harm, roles, rolling
from rollers.games.badass_city.rules.exchange import Exchange
from rollers.games.badass_city.rules.inputs import BLOCKS, WOUND
from rollers.games.badass_city.rules.moving import play_out
from rollers.model import Action, Outcome
from rollers.scripts import Play, script

VICTIM = roles.keeper("Who is harmed")


@script
def _take_harm(play: Play, given: Values) -> None:
    if not given[VICTIM]:
        raise VICTIM.error("choose a sheet. If the list has none, add one on the Table tab.")
    moves = Exchange(play, "blocking")
    victim = moves.cast(VICTIM, given)
    play.begins(f"Harm to {victim.name}")

    def lands() -> None:
        moves.outcome = "harmed"
        news = f"The hit lands on {victim.name}" if given[BLOCKS] else f"{victim.name} takes 1 Harm"
        harm.suffer(moves, victim, news, aloud=play.seated)

    if given[BLOCKS]:
        rolling.block(moves, victim, lands)
    else:
        lands()
    play_out(moves)


HARM = Action(
    "harm",
    "Take harm",
    _take_harm,
    [VICTIM, WOUND, BLOCKS],
    [Outcome("harmed", "Harmed", "bad"), Outcome("blocking", "Rolls to block")],
    "harm#chart",
    button="Add 1 Harm",
    throws=False,
    tracker=True,
)
