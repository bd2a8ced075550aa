"""Rules that run straight through, on a small game of their own: offers, and owed steps."""

import pytest

from rollers.account import Account
from rollers.fields import Number, Option, Pick, Switch, Text
from rollers.model import Action, Game, Offer, Outcome
from rollers.sheets import SheetKind
from rollers.sides import Role
from rollers.words import NotNow
from tests.play import Play

ROPE, GRIP = (Number(name, name.title(), 2, low=0, high=9) for name in ("rope", "grip"))
WHO = Role("who", "Who", kinds=["climber"])
BOXES = {box.name: box for box in (ROPE, GRIP)}
COST = Pick("cost", "Cost", [Option("", "None"), *(Option(e, e) for e in BOXES)], place="later")
CHALK = Number("chalk", "Chalk", low=0, high=3, place="later")
LEAP = Switch("leap", "Leap", place="later")
TOP = 5


def spend(account, who, box, amount=1):
    if account.get(who, box) < amount:
        raise NotNow(f"There is no {box.label} left.")
    return account.change(who, {box: account.get(who, box) - amount})


def climb(inputs, dice, table):
    who = WHO.side(inputs, table)
    height = who.throw(dice, 6) + inputs[CHALK] + (who.throw(dice, 4) if inputs[LEAP] else 0)
    account = spend(Account(table), who, GRIP, inputs[CHALK])
    if height >= TOP:
        return account.result("up", "A climb", str(height))
    if inputs[COST]:
        return spend(account, who, BOXES[inputs[COST]]).result("down", "A climb", str(height))
    costs = (
        Offer(f"Lose {name}", {COST: name}, later=Offer(name, {WHO: who.id, COST: name}, (), "pay"))
        for name in BOXES
    )
    account = account.owe("Pay for the fall", *costs).offer(Offer("Chalk", asks=[CHALK]))
    account = account.offer(Offer("Leap", {LEAP: True}, throws=True))
    return account.result("down", "A climb", str(height))


def pay(inputs, dice, table):
    account = spend(Account(table), WHO.side(inputs, table), BOXES[inputs[COST]])
    return account.result("down", "Paid")


OUTCOMES = [Outcome("up", "Up"), Outcome("down", "Down")]
GAME = Game(
    "climbing",
    "Climbing",
    [
        Action("climb", "", climb, [WHO, COST, CHALK, LEAP], OUTCOMES, ""),
        Action("pay", "", pay, [WHO, COST], OUTCOMES, "", throws=False),
    ],
    sheets=[SheetKind("climber", "Climber", [Text("name", "Name"), ROPE, GRIP])],
)


@pytest.fixture
def fallen():
    play = Play(GAME)
    play.add("ada", "climber")
    play.roll("climb", [3], who="ada")
    return play


def kit(play):
    return [play.values("ada")[name] for name in BOXES]


def test_an_offer_replays_the_faces_on_the_sheets_as_they_were(fallen):
    assert fallen.offers == ["Lose rope", "Lose grip", "Chalk", "Leap"]
    assert (fallen.take("Chalk", chalk=1).headline, kit(fallen)) == ("4", [2, 1])
    assert (fallen.take("Chalk", chalk=2).headline, kit(fallen)) == ("5", [2, 0])


def test_a_replay_may_throw_on_and_replaces_the_step_that_was_owed(fallen):
    assert fallen.owed == ["Pay for the fall"]
    assert fallen.take("Leap", [2]).outcome == "up"
    assert ([die["face"] for die in fallen.told["dice"]], fallen.owed) == ([3, 2], [])


def test_a_step_is_settled_within_its_roll_while_that_is_open(fallen):
    assert fallen.take("Lose rope").headline == "3"
    assert (fallen.last.action.id, kit(fallen), fallen.owed) == ("climb", [1, 2], [])


def test_once_its_roll_has_closed_a_step_goes_by_its_later_offers_that_are_legal(fallen):
    fallen.roll("climb", [6], who="ada")
    assert fallen.offers == ["rope", "grip"]
    fallen.edit("ada", rope=0)
    assert fallen.offers == ["grip"]
    fallen.take("grip")
    assert (fallen.last.action.id, kit(fallen), fallen.owed) == ("pay", [0, 1], [])


def test_an_edit_to_what_a_roll_wrote_ends_its_replays_but_not_its_step(fallen):
    fallen.take("Chalk", chalk=1)
    fallen.edit("ada", grip=5)
    assert fallen.offers == ["rope", "grip"]


def test_doing_what_a_step_asks_from_another_button_settles_it(fallen):
    fallen.roll("pay", who="ada", cost="rope")
    assert (kit(fallen), fallen.owed) == ([1, 2], [])


def test_deleting_the_sheet_drops_its_step(fallen):
    fallen.delete("ada")
    assert fallen.owed == []
