"""Badass Knight Posse, by Jake Newton."""

from rollers.games.knight_posse.actions import bullshit, fight, loot, rez, showdown, skills, story
from rollers.games.knight_posse.rulings import RULINGS
from rollers.games.knight_posse.sheet import SHEETS
from rollers.model import Game

GAME = Game(
    "knight-posse",
    "Badass Knight Posse",
    (
        *(fight.FIGHT, bullshit.BULLSHIT, rez.RAISE),
        *(skills.FIRE_SPITTY, skills.HYDRO_PUMP, skills.SLAP, skills.DRAGON_FIRE),
        *(showdown.SHOWDOWN, fight.ANOTHER),
        *(story.ACT_OUT, story.END_SCENE, story.NEW_ACT, story.NEW_STORY),
        *(loot.VOTE, loot.DIE_OFF, loot.STANDINGS),
    ),
    RULINGS,
    SHEETS,
)
