"""Megapolitus Freebooters: superpowered rivals, two dice each, and Momentum."""

from rollers.games.freebooters.actions.answer import ANSWER
from rollers.games.freebooters.actions.concede import CONCEDE
from rollers.games.freebooters.actions.conflict import CONFLICT, NEXT_OPENINGS
from rollers.games.freebooters.actions.declare import DECLARE
from rollers.games.freebooters.actions.opening import OPENING
from rollers.games.freebooters.actions.outlook import OUTLOOK
from rollers.games.freebooters.actions.respond import RESPOND
from rollers.games.freebooters.actions.restore import RESTORE
from rollers.games.freebooters.actions.resume import RESUME
from rollers.games.freebooters.actions.shrink import SHRINK_A_FORM
from rollers.games.freebooters.actions.voice.hearing import HEAR
from rollers.games.freebooters.actions.voice.opening import CALL_OPENING, COMPARE
from rollers.games.freebooters.actions.voice.response import CALL_RESPONSE, CHECK_ROSTER
from rollers.games.freebooters.actions.voice.rounds import BEGIN_ROUND, END_CONFLICT
from rollers.games.freebooters.rules.place import PLACE
from rollers.games.freebooters.rules.turns import SHARED, leave
from rollers.games.freebooters.rulings import RULINGS
from rollers.games.freebooters.screens import SEATS
from rollers.games.freebooters.sheet import CHARACTER
from rollers.model import Game

_WHOLE_CONFLICT = (CONFLICT, NEXT_OPENINGS, DECLARE, ANSWER, CONCEDE, RESUME)
_BY_VOICE = (CALL_OPENING, COMPARE, CALL_RESPONSE, HEAR, CHECK_ROSTER, BEGIN_ROUND, END_CONFLICT)

GAME = Game(
    "freebooters",
    "Megapolitus Freebooters",
    (OPENING, RESPOND, *_WHOLE_CONFLICT, SHRINK_A_FORM, RESTORE, OUTLOOK, *_BY_VOICE),
    RULINGS,
    (SHARED, CHARACTER._replace(fields=(*CHARACTER.fields, PLACE), leave=leave)),
    seats=SEATS,
)
