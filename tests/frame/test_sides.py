"""Who is offered a part, who starts in it, and how rows and twins are told apart."""

import pytest

from rollers import engine
from rollers.account import Account
from rollers.dice import Dice, Held
from rollers.fields import ROW_ID, Number, Rows, Text, Values
from rollers.model import Action, Outcome
from rollers.sheets import NAME, SheetKind, Sitting, Table
from rollers.sides import Role, candidates, need_distinct
from rollers.words import InputError

HEALTH = Number("health", "Health", 1, low=0, high=3)
GEAR = Rows("gear", "Gear", [Text("name", "Name")], noun="item")
KINDS = [SheetKind("hero", "Hero", [NAME, HEALTH, GEAR], {"sample": Values({NAME: "Sample"})})]


def dead(sheet, inputs, table):
    return "" if sheet.get(HEALTH) else f"{sheet.name} is dead."


WHO = Role("who", "Hero", kinds=["hero"], bars=dead, stand_in="You")
FOE = Role("foe", "Foe", "sample", kinds=["hero"], stand_in="The foe")
ALLY = Role("ally", "Ally", kinds=["hero"], bars=dead)
ALLIES = Rows("allies", "Allies", [ALLY], (Values({ALLY: "sample"}),) * 2, noun="ally")


def duel(inputs, dice, table):
    sides = WHO.side(inputs, table), FOE.side(inputs, table)
    need_distinct(FOE, *sides)
    told = (f"{side.name} {side.throw(dice, 6)}" for side in sides)
    return Account(table).tell(*told).result("done", "Duel")


DUEL = Action("duel", "Duel", duel, [WHO, FOE, ALLIES], [Outcome("done", "Done")], "index")


def table_of(*seat, examples=False):
    heroes = {"ghost": ("Bo", 0), "ada": ("Ada", 1), "twin": ("Ada", 1)}
    records = {
        key: {"kind": "hero", "values": {"name": name, "health": health, "gear": [{}, {}]}}
        for key, (name, health) in heroes.items()
    }
    return Table(KINDS, records, sitting=Sitting(seat, stamp="now", examples=examples))


def start(table, **given):
    inputs, _ = engine.read_inputs(DUEL, given, table, forgiving=True)
    return inputs[WHO], inputs[FOE], [row[ALLY] for row in inputs[ALLIES]]


@pytest.mark.parametrize(
    ("seat", "who"), [((), ""), (("twin",), "twin"), (("ghost", "ada"), "ada"), (("", "ada"), "")]
)
def test_the_seat_acts_if_it_can(seat, who):
    assert start(table_of(*seat))[0] == who


def test_the_party_stands_in_for_examples_and_only_the_command_falls_back_on_them():
    assert start(table_of()) == ("", "ghost", ["ada", "twin"])
    assert start(Table(KINDS, sitting=Sitting(examples=False))) == ("", "", ["", ""])
    assert start(Table(KINDS)) == ("", "sample", ["sample", "sample"])


def test_a_list_holds_only_those_who_can_and_tells_twins_apart():
    listed = candidates(WHO, "", Values(), table_of())
    assert listed == [("", "Someone else"), ("ada", "Ada"), ("twin", "Ada (2)")]


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"who": "ghost"}, "Bo is dead"),
        ({"allies": "ada;ghost"}, "row 2, Ally: Bo is dead"),
        ({"who": "ada", "foe": "ada"}, "Ada cannot take part twice"),
        ({"who": "@Cy", "foe": "@Cy"}, "Cy cannot take part twice"),
    ],
)
def test_an_illegal_line_up_is_refused(given, said):
    with pytest.raises(InputError, match=said):
        engine.roll(DUEL, given, Dice(), table_of())


def test_a_form_passes_over_a_sheet_that_is_barred_or_gone():
    assert start(table_of("ada"), who="ghost")[0] == start(table_of("ada"), who="gone")[0] == "ada"
    assert start(table_of(), allies="gone;ghost;twin")[2] == ["", "", "twin"]


def test_a_sheet_a_voice_and_bare_numbers_each_get_their_own_held_dice():
    held = [Held(6, 1, "ada"), Held(6, 2, "@Cy"), Held(6, 3, ""), Held(6, 4, "other")]

    def steps(**given):
        return engine.roll(DUEL, given, Dice(held=held), table_of()).result.steps

    assert steps(who="@Cy", foe="ada") == ("Cy 2", "Ada 1")
    assert steps(who="", foe="") == ("You 3", "The foe 4")


def test_a_row_keeps_its_id_when_it_moves_and_a_new_row_never_takes_an_old_one():
    table = table_of()
    ada = table.sheet("ada")
    _, second = ada.get(GEAR)
    (change,) = table.change(ada, {GEAR: (second, Values())}).changes_from(table)
    assert [row[ROW_ID] for row in GEAR.read(change.after)] == ["2", "now-2"]
    assert change.before == [{"name": ""}, {"name": ""}]
