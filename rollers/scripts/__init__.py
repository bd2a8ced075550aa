"""Rules that can stop and ask, so that each is written once for one phone or for five.

    @script
    def wrestle(play: Play, inputs: Values) -> None:
        sides = play.cast(WHO), play.cast(RIVAL)
        ours, theirs = play.each_says(sides, TOTAL, lambda me: me.throw(6) + me.get(MIGHT))
        sides[ours > theirs].does(lose_heart)

Each phone runs the same script, and each new answer runs it again from the top. So a script
branches only on what was said or picked. Only work sees a sheet or throws a die, and it runs once.
"""

from rollers.scripts.own import Own, Work
from rollers.scripts.parts import Part
from rollers.scripts.play import Play, script

__all__ = ["Own", "Part", "Play", "Work", "script"]
