"""An evening in the city: its scenes, and the Score that decides it."""

from rollers.evening import Clock, Evening
from rollers.games.badass_city.actions.days import END_SCENE
from rollers.games.badass_city.sheet import boxes
from rollers.pieces import Start

EVENING = Evening(
    Clock(
        lambda table: table.shared.get(boxes.SCENE),
        lambda table: Start(END_SCENE.button, END_SCENE.id),
    ),
)
