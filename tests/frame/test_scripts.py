"""Scripts, on a small game of their own: stopping, asking, hearing and going on."""

import random
from typing import NamedTuple

import pytest

from rollers import engine
from rollers.dice import Dice
from rollers.fields import Number, Option, Pick, Picks, Rows, Switch, Text, Values
from rollers.frame import stopped, turns
from rollers.frame.stopped import OUTGROWN
from rollers.model import Action, Game, Mark, Offer, Outcome, Resumed, Ruling
from rollers.pieces import Piece, Row, Screen, SeatKind, Select, Start
from rollers.questions import Choice, Question, Reply, Several, numbers
from rollers.scripts import script
from rollers.sheets import TABLE, SheetKind
from rollers.sides import Role
from rollers.words import InputError, NotNow
from tests.law import Situation, assert_law
from tests.seats import Phone

NAME = Text("name", "Name")
HEART, MIGHT = (
    Number("heart", "Heart", 5, low=-99, high=99),
    Number("might", "Might", low=0, high=3),
)
POT = Number("pot", "Pot", low=0, high=999)
WHO, RIVAL = Role("who", "Who", kinds=["hero"]), Role("rival", "Rival", kinds=["hero"])
CROWD = Rows("crowd", "Crowd", [RIVAL], noun="hero")
AMOUNT, TRICKS = Number("amount", "Amount", low=0, high=99), Picks("tricks", "Tricks")


class Toll(NamedTuple):
    kind: str = "pay"
    tricks: tuple = ()


TOTAL = Question(
    "total", "{name}’s total", AMOUNT, numbers(range(1, 7)), another="More", stand_in="Roll it"
)
GIFT = Question("gift", "What {name} gave", AMOUNT, numbers(range(4)), another="More")
PAY, TRICK = Choice("Pay", Toll()), Choice("Trick", Toll("trick"), asks=[TRICKS])
TOLL = Question(
    "toll",
    "{name} pays or tricks",
    Several(Toll, Pick("kind", "Kind", [Option("pay", "Pay"), Option("trick", "Trick")]), TRICKS),
    [PAY, TRICK._replace(options={TRICKS: [Option("trip", "Trip")]})],
    secret=True,
)
GLOAT = Question(
    "gloat", "Gloat?", Switch("on", "On"), [Choice("Gloat", True, theirs="They gloat")]
)


def strain(me):
    face = me.throw(6)
    me.tell(f"{me.name} adds Might {me.get(MIGHT)}.")
    me.mark(Mark("counts"))
    me.change({HEART: me.get(HEART) - 1})
    return face + me.get(MIGHT)


def gain(field, amount):
    return lambda me: me.change({field: me.get(field) + amount})


@script
def wrestle(play, inputs):
    sides = play.cast(WHO, "You"), play.cast(RIVAL, "The rival")
    play.begins("Wrestling")
    ours, theirs = play.each_says(sides, TOTAL, strain)
    winner, loser = sides if ours >= theirs else sides[::-1]
    play.shows("win" if winner is sides[0] else "lose", f"{winner.name} wins")
    if loser.picks(TOLL).kind == "pay":
        loser.does(gain(HEART, -3 if play.table.reads_other("T-1") else -2))
    winner.may(GLOAT, [GLOAT.choices[0]._replace(same_as=("shout", {}))])
    winner.does(gain(HEART, 1))


@script
def collect(play, inputs):
    crowd = [play.part(RIVAL.side(row, play.table)) for row in inputs[CROWD]]
    gm = play.gm("The GM")

    def whip_round():
        return play.pooled(crowd, TOTAL, strain, sum)

    gm.does(gain(POT, play.between(crowd, GIFT, whip_round)))
    play.shows("win")
    play.pause("Next", "Go on")
    crowd[0].names("thanked", "Who is thanked?", crowd[1:]).does(gain(HEART, 1))


@script
def shout(play, inputs):
    play.cast(WHO).does(lambda me: me.throw(6))
    play.shows("win")


@script
def threaten(play, inputs):
    rival = play.cast(RIVAL)
    harm = Choice("Harm", 1, asks=[AMOUNT], same_as=("harm", {RIVAL: rival.id}))
    rival.does(gain(HEART, -play.cast(WHO).picks(GIFT, [harm])))
    play.shows("win")


@script
def cheat(play, inputs):
    """It branches on a sheet, which another phone cannot see."""
    who, rival = play.cast(WHO), play.cast(RIVAL)
    rival.does(gain(HEART, 1 if who.side.sheet else 2))
    play.shows("win")


@script
def dare(play, inputs):
    """Anybody may take it on, for a stake. Whoever set it may call it off."""
    who = play.cast(WHO)
    takers = [play.part(each) for each in play.others(["hero"], who)]
    take = Choice("{name} takes it", True, same_as=("shout", {}))
    play.shows("win")
    taker, taken = play.anyone_may(
        [who, *takers], GLOAT, lambda part: [Choice("Call it off", False) if part is who else take]
    )
    if taken:
        play.heir = taker.id
        taker.does(gain(HEART, taker.picks(GIFT) + inputs[AMOUNT]))
        taker.may(GLOAT)


@script
def train(play, inputs):
    """The main button starts it, and then stands for the choice that it waits at."""

    def begin(me):
        if me.table.owes("train"):
            raise NotNow("Training is under way.")

    who, rival = play.cast(WHO), play.cast(RIVAL)
    play.every_phone.does(begin)
    play.aside([who], lambda: who.does(gain(HEART, who.picks(GIFT))))
    again = Choice("Again", 0, asks=[AMOUNT], same_as=("train", {}), main=True)
    rival.does(gain(HEART, play.every_phone.picks(GIFT, [again, Choice("Rest", 0)])))


def train_screen(seat):
    asked = seat.asked("train")
    go = Start("Train", "train", {WHO: seat.sheet.id, RIVAL: seat.sheet.id, AMOUNT: 2})
    return Screen(asked.choices[0].label if asked else "", [], [], go)


@script
def brag(play, inputs):
    """Its roll can be thrown again with more added, and then be disputed."""
    who = play.cast(WHO)
    total = who.says(TOTAL, lambda me: strain(me) + inputs[AMOUNT])
    play.shows("win", str(total))
    play.offer(Offer("Add 1", {AMOUNT: inputs[AMOUNT] + 1}))
    by_shouting = Choice("", True, same_as=("shout", {}))
    choices = {who.key: Choice("Gloat", True), TABLE: by_shouting}
    play.anyone_may([who, play.gm("The GM")], GLOAT, own=lambda me: [choices[me.side.hand]])
    play.shows("booed", tone="bad")


def carry_over(former, table):
    if "owes" in former.shared:
        said = [Reply("total", {"amount": each}) for each in former.shared["owes"]]
        earlier = table.change(table.sheet("ada"), {HEART: 9})
        return Resumed("wrestle", {"who": "ada", "rival": "@"}, answers=said, table=earlier)
    if former.offers and former.offers[0][0] == "hear":
        sets = former.offers[0][1]
        return Resumed("wrestle", {"who": sets["who"], "rival": "@"}, answers={TOTAL: sets["own"]})
    return None


def screen(seat):
    return Screen("", [], [], Start("Wrestle", "wrestle", {WHO: seat.sheet.id, RIVAL: "@Bo"}))


OUTCOMES = [Outcome("win", "Win"), Outcome("lose", "Lose")]
BOOED = Outcome("booed", "Booed")
GAME = Game(
    "wrestling",
    "Wrestling",
    [
        *(Action(e.script.__name__, "", e, [WHO, RIVAL], OUTCOMES, "") for e in (wrestle, cheat)),
        Action("collect", "", collect, [CROWD], OUTCOMES, ""),
        Action("dare", "", dare, [WHO, AMOUNT], OUTCOMES, ""),
        Action("threaten", "", threaten, [WHO, RIVAL], OUTCOMES, ""),
        Action(
            "harm", "", script(lambda play, _: play.shows("win")), [RIVAL, AMOUNT], OUTCOMES, ""
        ),
        Action("train", "", train, [WHO, RIVAL, AMOUNT], OUTCOMES, ""),
        Action("shout", "", shout, [WHO], OUTCOMES, ""),
        Action("brag", "", brag, [WHO, AMOUNT], OUTCOMES, "", later_outcomes=[BOOED]),
        Action("rest", "", shout, [WHO], OUTCOMES, "", ends_scene=True),
    ],
    [Ruling("T-1", "", "", "other")],
    [SheetKind("hero", "Hero", [NAME, HEART, MIGHT]), SheetKind("table", "Table", [POT])],
    secret=True,
    seats=[SeatKind("player", "Hero", "hero", screen), SeatKind("gm", "GM", "table", screen)],
    carry_over=carry_over,
)


def phone_of(*ids):
    phone = Phone(GAME)
    for key in ids:
        phone.add(key, "hero", might=1)
    return phone.seat(ids[0])


def hearts(phone):
    return [phone.values(key)["heart"] for key in phone.records if key != "table"]


def test_a_phone_rolls_its_own_side_first_says_it_and_asks_for_the_other():
    bo = phone_of("bo")
    bo.roll("wrestle", [2], who="@Ada", rival="bo")
    assert (bo.said, bo.result["outcome"], bo.owed) == ("3", "waiting", ["Ada’s total"])
    bo.tap("6")
    assert (bo.told["headline"], bo.offers) == ("Ada wins", ["Pay", "Trick"])
    bo.tap("Pay")
    assert (bo.said, hearts(bo), bo.owed, bo.offers) == ("Pay", [2], [], ["They gloat"])


def test_one_device_says_nothing_aloud_and_keeps_each_seats_secrets():
    phone = phone_of("ada", "bo")
    phone.roll("wrestle", [5, 2], who="ada", rival="bo")
    assert (phone.said, phone.offers) == ("", ["Pass to Bo"])
    assert phone.told["steps"] == ["Ada adds Might 1."]
    assert [die["note"] for die in phone.told["dice"]] == ["counts", ""]
    phone.tap("Pass to Bo")
    phone.tap("Trick", tricks=["trip"])
    assert phone.told["steps"] == ["Bo adds Might 1."]


def test_a_stopped_rule_goes_on_from_the_sheets_as_they_are_by_then():
    ada = phone_of("ada")
    ada.go([1])
    ada.go([1])
    ada.edit("table", readings=["T-1"])
    assert (hearts(ada), ada.owed) == ([3], 2 * ["Bo’s total"])
    for _ in range(2):
        ada.choose_offer(*next(each for each in ada.legal() if each[0]["label"] == "5"))
        ada.take("Pay")
    assert hearts(ada) == [-1]


def test_an_answer_that_was_not_offered_is_refused():
    bo = phone_of("bo")
    bo.roll("wrestle", [2], who="@Ada", rival="bo")
    bo.tap("More", amount=9)
    with pytest.raises(InputError, match="trip"):
        bo.tap("Trick", tricks=["fly"])


def gloating():
    phone = phone_of("ada", "bo").seat("bo").seat("ada")
    phone.roll("wrestle", [5, 2], who="ada", rival="bo")
    phone.seat("bo").take("Pay")
    return phone


def test_an_offer_outlasts_a_change_of_seat_and_other_peoples_rolls():
    phone = gloating()
    phone.roll("shout", [1], who="bo")
    assert (phone.offers, phone.seat("ada").offers) == ([], ["Gloat"])


@pytest.mark.parametrize(
    ("action", "inputs"), [("wrestle", {"who": "ada", "rival": "@"}), ("rest", {"who": "bo"})]
)
def test_an_offer_lapses_when_its_seat_moves_on_or_the_scene_ends(action, inputs):
    phone = gloating().seat(inputs["who"])
    phone.roll(action, [1], **inputs)
    assert "Gloat" not in phone.seat("ada").offers


def test_starting_what_a_choice_stands_for_takes_that_choice():
    phone = gloating().seat("ada")
    phone.roll("shout", who="ada")
    assert (phone.last.action.id, hearts(phone), phone.play["owed"]) == ("wrestle", [5, 2], [])


def shout_with(phone, who, amount):
    answers = {"gift": {"amount": amount}}
    phone.seat(who).send(
        {"do": "start", "action": "shout", "inputs": {"who": who}, "answers": answers}
    )


def test_sides_may_have_different_choices_whose_labels_say_whose_they_are():
    phone = phone_of("ada", "bo").join("Cy")
    phone.roll("dare", who="ada")
    assert phone.offers == ["Call it off", "Bo takes it", "Cy takes it"]


def test_a_start_takes_the_newest_offer_and_its_answers_go_on_where_they_fit():
    phone = phone_of("ada", "bo", "cy")
    phone.roll("dare", who="ada", amount=10)
    phone.seat("bo").roll("dare", who="bo", amount=20)
    shout_with(phone, "cy", 2)
    assert (hearts(phone), phone.owed) == ([5, 5, 27], [])
    shout_with(phone, "bo", 9)
    assert (hearts(phone), phone.owed) == ([5, 5, 27], ["What Bo gave"])


def test_an_offer_lapses_by_the_seat_that_took_the_rule_over():
    phone = phone_of("ada", "bo")
    phone.roll("dare", who="ada")
    shout_with(phone, "bo", 1)
    phone.seat("ada").roll("shout", [1], who="ada")
    assert phone.seat("bo").offers == ["Gloat"]
    phone.roll("wrestle", [1], who="bo", rival="@")
    assert "Gloat" not in phone.offers


def test_an_action_with_only_a_target_takes_its_choice_from_any_seat():
    phone = phone_of("ada", "bo")
    phone.roll("threaten", who="ada", rival="bo")
    phone.seat("bo").roll("harm", rival="ada", amount=1)
    assert len(phone.owed) == 1
    phone.roll("harm", rival="bo", amount=2)
    assert (phone.owed, hearts(phone)) == ([], [5, 3])


def test_a_stand_in_plays_the_other_side_from_then_on():
    ada = phone_of("ada")
    ada.go([6])
    ada.tap("Roll it", [2])
    assert ([die["face"] for die in ada.told["dice"]], ada.offers) == ([6, 2], ["Pay", "Trick"])


def test_a_tap_can_bring_the_answers_that_it_stands_for():
    bo = phone_of("bo")
    inputs, answers = {"who": "@Ada", "rival": "bo"}, {"total": {"amount": 6}}
    bo.send({"do": "start", "action": "wrestle", "inputs": inputs, "answers": answers}, [1])
    assert bo.offers == ["Pay", "Trick"]


def test_a_phone_outside_a_passage_hears_only_how_it_ends():
    gm = Phone(GAME).seat("table")
    gm.roll("collect", crowd=[{"rival": "@Ada"}, {"rival": "@Bo"}])
    assert gm.owed == ["What Ada and Bo gave"]
    gm.tap("3")
    assert (gm.values("table")["pot"], gm.offers) == (3, ["Go on"])


def test_a_phone_outside_an_aside_hears_nothing_of_it():
    bo = phone_of("bo")
    bo.roll("train", who="@Ada", rival="bo")
    assert bo.offers == ["Rest"]
    for seed in range(4):
        assert assert_law(GAME, situation("train", seed), seed) <= {"gift"}


def test_a_screen_sees_what_is_asked_and_its_main_button_can_answer_it():
    ada = phone_of("ada")
    ada.game = GAME._replace(seats=[SeatKind("player", "Hero", "hero", train_screen)])
    ada.go()
    assert (ada.screen["line"], ada.screen["blocked"]) == ("0", "Training is under way.")
    ada.tap("1")
    assert (ada.screen["line"], ada.screen["blocked"], ada.offers) == ("Again", "", ["Rest"])
    ada.go()
    assert (hearts(ada), ada.owed, ada.screen["line"]) == ([8], [], "")


def test_a_selection_is_the_seats_own_unless_it_is_shared():
    def chips(seat):
        taps = {"Own": Select({MIGHT: 1}), "Shared": Select({AMOUNT: 2}, shared=True)}
        row = Row([Piece("chip", *each) for each in taps.items()])
        return screen(seat)._replace(line=f"{seat.chose(MIGHT)} {seat.chose(AMOUNT)}", rows=[row])

    phone = phone_of("ada", "bo")
    phone.game = GAME._replace(seats=[SeatKind("player", "Hero", "hero", chips)])
    phone.tap("Own").tap("Shared")
    assert [phone.seat(key).screen["line"] for key in ("bo", "ada")] == ["0 2", "1 2"]


def test_deleting_a_sheet_drops_the_rule_that_needs_it():
    phone = phone_of("ada", "bo")
    phone.roll("wrestle", [5, 2], who="ada", rival="bo")
    phone.delete("bo")
    assert phone.play["owed"] == []


def test_a_rule_that_has_changed_since_it_stopped_offers_nothing():
    ada = phone_of("ada")
    ada.go([6])
    ada.play["owed"][0]["stopped"]["transcript"][0]["ask"] = "older"
    assert (ada.offers, ada.owed) == ([], ["Bo’s total"])


@pytest.mark.parametrize("shown", [{"outcome": "older"}, {"rulings": ["T-9"]}])
def test_a_stored_result_that_the_game_lacks_offers_nothing(shown):
    phone = gloating().seat("ada")
    phone.play["owed"][0]["stopped"]["story"] |= shown
    assert phone.offers == []


@script
def wager(play, inputs):
    """Its private values are read only once it has an answer."""
    who = play.cast(WHO)
    who.does(lambda me: me.notes.update({"stake": 2, "10": 1.0, "9": "é"}))
    rolled = who.knows(lambda me: {"face": me.throw(6)})
    gift = who.picks(GIFT)
    who.does(lambda me: me.change({HEART: me.notes["stake"] + rolled["face"] + gift}))
    play.shows("win")


def wagering(rule=wager):
    ada = phone_of("ada")
    ada.game = GAME._replace(
        actions=[*GAME.actions, Action("wager", "", rule, [WHO], OUTCOMES, "")]
    )
    ada.roll("wager", [3], who="ada")
    return ada, ada.play["owed"][0]["stopped"]


DAMAGE = {
    "a note is gone": lambda stored: stored["notes"]["ada"].pop("stake"),
    "a note is text": lambda stored: stored["notes"]["ada"].update(stake="two"),
    "the notes are a list": lambda stored: stored["notes"].update(ada=[]),
    "a value is a number": lambda stored: stored["transcript"][1].update(value=7),
    "a value has lost a part": lambda stored: stored["transcript"][1]["value"].clear(),
    "an input is another": lambda stored: stored["inputs"].update(who=""),
    "the seal is gone": lambda stored: stored.pop("seal"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_rule_that_was_damaged_by_hand_offers_nothing_and_play_goes_on(damage):
    ada, stored = wagering()
    DAMAGE[damage](stored)
    assert (ada.offers, [e["title"] for e in turns.choices(ada.moment)["owed"]]) == ([], ada.owed)
    assert (ada.go([6]).say, ada.owed) == ("7", ["What Ada gave", "Bo’s total"])


def test_what_javascript_does_to_json_is_no_damage():
    ada, stored = wagering()
    stored["notes"]["ada"] = {"9": "é", "10": 1, "stake": 2}
    ada.tap("1")
    assert hearts(ada) == [6]


def test_a_crash_on_a_replay_fails_a_test_but_in_play_only_takes_the_choices(monkeypatch):
    @script
    def fragile(play, inputs):
        who = play.cast(WHO)
        who.does(lambda me: me.throw(6))
        who.picks(GIFT, own=lambda me: {5: GIFT.choices}[me.get(HEART)])

    ada, _ = wagering(fragile)
    ada.edit("ada", heart=4)
    with pytest.raises(KeyError):
        turns.choices(ada.moment)
    monkeypatch.setattr(stopped, "OUTGROWN", OUTGROWN)
    assert (ada.offers, ada.owed) == ([], ["What Ada gave"])


def test_a_step_from_before_scripts_is_finished_by_one():
    ada = phone_of("ada")
    offer = {"label": "1", "action": "hear", "sets": {"who": "ada", "own": 4}, "asks": []}
    ada.play["owed"] = [{"id": "0.00", "roll": "0", "title": "Their total", "offers": [offer]}]
    assert turns.choices(ada.moment)["owed"][0]["title"] == "The rival’s total"
    ada.tap("5")
    ada.tap("Pay")
    assert (hearts(ada), ada.owed) == ([3], [])


def test_a_carried_step_can_go_by_dropped_fields_and_answer_one_question_twice():
    ada = phone_of("ada")
    ada.edit("table", owes=[2, 6])
    ada.play["owed"] = [{"id": "0.00", "roll": "0", "title": "Pay up", "offers": []}]
    ada.tap("Pay")
    assert hearts(ada) == [3]


def bragging():
    phone = phone_of("ada").seat("table").seat("ada")
    phone.roll("brag", [3], who="ada")
    return phone


def test_a_script_can_offer_its_faces_again_while_the_sheets_are_as_it_left_them():
    phone = bragging()
    assert (phone.tap("Add 1").headline, hearts(phone)) == ("5", [4])
    assert phone.offers == ["Gloat", "Add 1"]
    phone.edit("ada", heart=2)
    assert phone.offers == ["Gloat"]


def test_a_choice_with_no_label_is_taken_only_by_what_it_stands_for():
    phone = bragging().seat("table")
    assert phone.offers == ["Gloat", "Add 1"]
    assert turns.choices(phone.moment)["owed"][0]["seats"] == ["ada"]
    phone.roll("shout", who="")
    assert (phone.last.action.id, phone.play["owed"]) == ("brag", [])


def test_a_later_outcome_has_no_odds_and_a_script_can_give_it_a_tone():
    phone = bragging()
    assert (phone.tap("Gloat").headline, phone.told["headline"]) == ("", "Booed")
    assert phone.result["tone"] == "bad"
    assert [*engine.odds(phone.last.action, phone.last.inputs, phone.table)] == ["win", "lose"]


DARE = Question("dare", "Dare", AMOUNT, secret=True)


@script
def dare(play, inputs):
    sides = play.cast(WHO), play.cast(RIVAL)
    own = [Choice("Dare", 1, same_as=("wrestle", {RIVAL: "ada"}), carries=[AMOUNT])]
    who, amount = play.anyone_picks(sides, DARE, [Choice("Any", 0, main=True)], own=lambda me: own)
    who.does(gain(HEART, amount))
    play.shows("win")


def daring(*ids):
    phone = phone_of(*ids)
    fields = [WHO, RIVAL, AMOUNT]
    actions = [Action(e.script.__name__, "", e, fields, OUTCOMES, "") for e in (wrestle, dare)]
    phone.game = GAME._replace(actions=actions)
    return phone


def test_choices_that_only_their_own_seat_sees_need_no_names():
    phone = daring("ada", "bo")
    phone.roll("dare", who="ada", rival="bo")
    assert phone.offers == ["Dare", "Pass to Bo"]


def test_what_a_voice_does_to_a_side_answers_for_it_with_parts_that_no_tap_asks_for():
    ada = daring("ada")
    ada.roll("dare", who="ada", rival="@Bo")
    assert ada.offers == ["Dare"]
    ada.roll("wrestle", who="@Bo", rival="ada", amount=3)
    assert hearts(ada) == [8]


def test_a_carried_step_can_wait_at_a_list_of_one():
    ada = daring("ada")
    waits = Resumed("dare", {"who": "ada"}, answers=[Reply(GLOAT.id, waits=True)])
    ada.game = ada.game._replace(
        actions=[ada.game.actions[1]._replace(rule=script(lambda p, _: p.cast(WHO).picks(GLOAT)))],
        carry_over=lambda *_: waits,
    )
    ada.play["owed"] = [{"id": "0.00", "roll": "0", "title": "Old", "offers": []}]
    assert ada.offers == ["Gloat"]


def test_the_choices_of_a_roll_from_before_scripts_close_with_it():
    phone = phone_of("ada", "bo")
    phone.roll("wrestle", [5, 2], who="ada", rival="bo")
    del phone.play["open"]["seat"], phone.play["open"]["offers"]
    phone.play["owed"] = []
    assert phone.offers == ["Pay", "Trick"]
    phone.roll("shout", [1], who="bo")
    assert phone.offers == []


def test_an_offer_makes_no_room_for_one_more_of_the_steps_that_wait():
    ada = phone_of("ada")
    for _ in range(7):
        ada.go([1])
    ada.roll("brag", [3], who="ada")
    assert turns.choices(ada.moment)["waiting"] == 1


def test_the_command_line_answers_by_label():
    action, table = GAME.actions[0], engine.set_table(GAME)

    def roll(*answers):
        return engine.roll(action, {"rival": "@Bo"}, Dice([1, 2], real=True), table, answers).result

    assert roll("trick; tricks=trip").progress.stop.title == "Gloat?"
    assert roll("Pay", "Gloat").progress.stop is None
    for answers, said in [
        (["Flee"], "Choose from Pay or Trick"),
        (["Pay", "Gloat", "Pay"], "more"),
    ]:
        with pytest.raises(InputError, match=said):
            roll(*answers)
    with pytest.raises(InputError, match="takes a list"):
        engine.roll(action, {}, Dice(), table, "Pay")
    assert engine.odds(action, Values(), table) == {"win": 21, "lose": 15}


def test_a_typed_answer_keeps_the_marks_that_tell_choices_apart():
    labels = ["6", "6!", "7?", "7!", "−1", "+1"]
    which = Question("which", "", AMOUNT, [Choice(each, at) for at, each in enumerate(labels)])
    rule = script(lambda play, _: play.shows("win", labels[play.cast(WHO).picks(which)]))

    def taken(typed):
        action, table = Action("pick", "", rule, [WHO], OUTCOMES, ""), engine.set_table(GAME)
        return engine.roll(action, {}, Dice(), table, [typed]).result.headline

    assert [*map(taken, ["6!", "6", "-1", "1"])] == ["6!", "6", "−1", "+1"]
    with pytest.raises(InputError, match=r"Choose from 7\? or 7!"):
        taken("7")


def situation(action, seed):
    luck, ids = random.Random(seed), ["ada", "bo", "cy"]
    records = {
        key: {"kind": "hero", "values": {"name": key.title(), "might": luck.randrange(3)}}
        for key in ids
    }
    crowd = {"crowd": [{"rival": key} for key in ids]}
    inputs = crowd if action == "collect" else {"who": "ada", "rival": "bo"}
    return Situation(action, inputs, records, [["ada"], ["bo"], ["cy"], ["table"]])


def test_the_law_holds_for_a_sound_script_and_catches_one_that_peeks():
    crossed = set()
    for seed in range(12):
        for action in ("wrestle", "collect"):
            crossed |= assert_law(GAME, situation(action, seed), seed)
    assert crossed == {"total", "toll", "gloat", "gift", "thanked"}
    with pytest.raises(AssertionError, match="cheat, seed 0"):
        assert_law(GAME, situation("cheat", 0), 0)
