"""Badass Knight Posse, by Jake Newton."""

from rollers.games.knight_posse.actions import (
    bullshit,
    fight,
    fire,
    hydro_pump,
    loot,
    mobs,
    rez,
    showdown,
    slap,
    story,
)
from rollers.games.knight_posse.actions.carrying import carry_over
from rollers.games.knight_posse.rulings import RULINGS
from rollers.games.knight_posse.screens import SEATS
from rollers.games.knight_posse.sheet import SHEETS
from rollers.model import Game

GAME = Game(
    "knight-posse",
    "Badass Knight Posse",
    (
        *(fight.FIGHT, bullshit.BULLSHIT, rez.RAISE),
        *(fire.FIRE_SPITTY, hydro_pump.HYDRO_PUMP, slap.SLAP, fire.DRAGON_FIRE),
        *(showdown.SHOWDOWN, mobs.ANOTHER, story.COUNT_PLAYERS),
        *(story.ACT_OUT, story.END_SCENE, story.NEW_ACT, story.NEW_STORY),
        *(loot.VOTE, loot.DIE_OFF, loot.STANDINGS),
    ),
    RULINGS,
    SHEETS,
    seats=SEATS,
    carry_over=carry_over,
)
