"""The one rule of the game: a player rolls against a number, and may then rescue the roll."""

from rollers.fields import Values
from rollers.games.bastard.rules.calling import Call, anyone_answers
from rollers.games.bastard.rules.helpers import helpers_in, helps
from rollers.games.bastard.rules.inputs import WHO
from rollers.games.bastard.rules.opposing import raises
from rollers.games.bastard.rules.player import (
    SUCCESSES,
    as_a_specialist,
    risk_in,
    rolls,
    spends,
    win_luck,
)
from rollers.games.bastard.rules.rescues import anyone_adds, decided, owes
from rollers.games.bastard.rules.roll import show, start
from rollers.games.bastard.rules.story import some_dice
from rollers.games.bastard.sheet import ABILITIES
from rollers.scripts import Part, Play


def attempt(play: Play, call: Call, chosen: Values | None, opponent: Part | None = None) -> None:
    """call: step 1, in which the DM names the score, the successes needed and the cap on dice.

    chosen: the player, their dice and any rescues, if those are known from the start.
    """
    # 2. The player decides how many dice to use, and rolls them, unless nothing is needed.
    if chosen:
        player, risk = play.cast(WHO), risk_in(chosen)
    else:
        player, risk, call = anyone_answers(play, call, opponent)
    roll, moves = start(play, player, call, opponent), []
    named = {play.part(ally): dice for ally, dice in helpers_in(chosen or Values(), play.table)}
    while not roll.accepted:
        if roll.call.needed and roll.rolled is None:
            successes = player.says(SUCCESSES, rolls(risk, beside=opponent))
            roll = roll.thrown(f"rolls {ABILITIES[call.score].name}", successes)
            moves = decided(play, chosen or Values(), roll, [*named])
        show(play, roll)
        # 3. A player who falls short has three options before it counts as a failure.
        who, (move, count) = moves.pop(0) if moves else anyone_adds(play, roll)
        if move == "help":  # (A) The party risks its dice, once. Their 6s are the player's Luck.
            helped = helps(play, who, call.score, named.get(who))
            player.does(win_luck(helped.sixes))
            roll = roll.helped(who, helped)
        elif move == "owe":  # (B) Each die owed is a success now, and a die for the DM's Bank.
            owes(play, player, count)
            roll = roll.bought(f"owes {some_dice(count)}", count, owed=count)
        elif move == "luck":  # (C) Each point of Luck is a success, and saves a 1.
            spends(player, count)
            roll = roll.bought(f"spends {count} Luck", count)
        elif move == "specialise":  # A 3 succeeds, if they only now recall their speciality.
            roll = roll.thrown("is specialised", player.says(SUCCESSES, as_a_specialist))
        elif move == "raise":  # In a contest, the other side spends Bank or Luck in the same way.
            raises(who)
            roll = roll.raised(who)
        elif move == "accept" and roll.short:  # The gap is how badly they fail.
            roll = roll.given_up()
    show(play, roll)
