"""The table is the only memory: what a form keeps, whom it acts for, and what it offers."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Form, Player, Roller, settle
from tests.browser.saved import stored
from tests.browser.seat import Seat
from tests.games.badass_city.pair import GRAVEL, NEON


def form_of(seat, action):
    """An action's whole form, over the play screen."""
    return Form(seat.open(f"#roller-{action}").page.locator("dialog[open] .asking"))


def test_a_defenders_rank_and_taking_the_max_last_one_roll(page):
    task = Player(page, "bulletproof-blues").roller("task", "rule")
    assert "against 14" in task.set(rank=7, against=6, take="max").roll().text
    task.set(difficulty=9).roll("2 3")
    assert (task.outcome, task.faces) == ("success", [2, 3])
    assert "12 against 9" in task.text


def test_folding_options_away_takes_them_out_of_the_roll(page):
    task = Player(page, "bulletproof-blues").roller("task", "rule").set(bonus=8)
    assert task.odds()["success"] == "1"
    task.element.locator("summary").click()
    expect(task.element.locator("[data-chance=success] small")).to_have_text("5/12")
    assert task.read("bonus") == 0


def test_a_pages_own_real_dice_are_not_used_once_they_are_folded_away(page):
    opening = Player(page, "freebooters").roller("opening", "example")
    # No die shows this, so a roll that used it would be refused.
    opening.element.locator("[name=dice]").evaluate("box => { box.defaultValue = '99' }")
    opening.element.locator("summary").click()
    opening.element.locator("> .primary").click()
    settle(page)
    assert (opening.problem, len(opening.faces)) == ("", 4)


def test_what_is_folded_away_before_the_scripts_arrive_is_not_used(page):
    held = []
    page.route("**/main.js", lambda route: held.append(route))
    with page.expect_request("**/main.js"):
        page.goto("bulletproof-blues/tasks/", wait_until="commit")
    task = Roller(page.locator("[data-roller='bulletproof-blues/task']"))
    task.element.locator("summary").click()
    task.element.locator("[name=bonus]").fill("8")
    task.element.locator("[name=dice]").fill("99")
    task.element.locator("summary").click()
    held[0].continue_()
    settle(page)
    task.element.locator("> .primary").click()
    settle(page)
    assert (task.problem, len(task.faces)) == ("", 2)
    assert "bonus" not in task.text


def test_a_typed_bank_lasts_one_roll(page):
    player = Player(page, "bastard")
    contest = player.roller("contest", "contests").set(bank=5).roll("4 4 5 2 3")
    contest.take("Owe 3 dice")
    contest.roll("2 3 5 4 5")
    assert contest.read("bank") is None
    assert player.sheet().read("bank") == 8


@pytest.mark.quick
def test_a_bonus_and_a_tick_pass_neither_to_the_next_roll_nor_to_the_next_character(page):
    player = Player(page, "badass-city")
    for name in ("Twin", "Gravel"):
        player.add_sheet("badass", name, **GRAVEL)
    move = player.roller("move", "rule").set(move="Suck It Up", own_swag=["chain"], modifier=2)
    assert "4: you pull it off" in move.roll("1 1 1 1").text
    for _ in ("at once", "after a restart"):
        assert move.read("move", "own_swag", "modifier") == ("suck-it-up", [], 0)
        assert move.odds()["success"] == "7/10"
        player.reload()
    assert move.set(own_swag=["chain"]).set(who="Twin").read("own_swag") == []


def test_a_knights_fact_the_votes_and_the_prize_last_one_roll(page):
    player = Player(page, "knight-posse")
    for example in ("Sir Halo", "Sir Anvil"):
        player.add_sheet("knight", example=example)
    fight = player.roller("fight", "dice").set(edges=["Fact"])
    assert "5 against 4" in fight.roll("4 4").text
    assert "4 each" in fight.roll("4 4").text

    vote = player.roller("loot", "loot").set(leaders=["Sir Halo"], name="Grail").roll()
    assert vote.read("leaders", "name") == ([], "")
    assert player.roller("fight", "dice").outcome is None


def test_start_in_round_lasts_one_roll_and_the_party_fills_the_default_rows(page):
    player, seat = Player(page, "freebooters"), Seat(page, "freebooters")
    assert form_of(seat, "conflict").blocked
    for example in ("Longpunch", "Bone Dome"):
        player.add_sheet("character", example=example)
    form_of(seat.open().use_real_dice(), "conflict")
    seat.answer(9, 2, 3, 1, round=3)
    again = form_of(seat, "conflict")
    assert (again.read("round"), again.blocked) == (1, True)
    again.element.locator("> .primary").click(force=True)
    assert "under way" in again.problem
    assert seat.open().go(6, 1).meters["Round"] == "4"
    assert player.sheet("Longpunch").read("momentum") == "d4"
    assert page.locator(".card-title strong").all_inner_texts()[1:] == ["Longpunch", "Bone Dome"]


def test_the_hero_pays_and_no_example_joins_the_party(page):
    player = Player(page, "bulletproof-blues")
    player.add_sheet("character", "Wren")
    player.roller("task", "rule").roll()
    spend = player.roller("spend-plot-point", "plot-points")
    assert spend.choices("who") == ["Wren"]
    assert (spend.roll().outcome, spend.problem) == ("spent", "")
    assert player.sheet("Wren").read("plot_points") == 0
    expect(page.get_by_role("region", name="Kestrel")).to_have_count(0)


def test_a_taunt_that_is_filled_in_stays_with_its_sheet(context, page):
    player, seat = Player(page, "badass-city"), Seat(page, "badass-city")
    player.add_sheet("badass", "Neon", **NEON, support=1, ledger=[{"kind": "Bargain"}])
    player.add_sheet("badass", "Gravel", ledger=[{"kind": "Boast"}])
    form_of(seat, "settle").set(entry="Boast", ending="Someone taunts", against="Neon")
    other = Player(context.new_page(), "badass-city")
    other.roller("move", "rule").set(who="Neon").roll("4 4 4 4")
    expect(page.locator(".seat-name")).to_have_text("Neon")
    assert seat.answer().outcome == "taunted"
    assert seat.headline == "Gravel is taunted about Boast 3"
    assert [len(other.sheet(name).read("ledger")) for name in ("Neon", "Gravel")] == [1, 1]


def test_a_roller_follows_the_seat_only_until_it_is_begun(page):
    player = Player(page, "badass-city")
    neon, gravel = (player.add_sheet("badass", name, harm=2) for name in ("Neon", "Gravel"))
    player.roller("harm", "harm").set(who="Neon")
    player.roller("treatment").set(treatment="Heal 2 Harm")
    player.roller("harm").set(who="Gravel")
    player.roller("treatment").roll()
    player.go("table")
    assert (neon.read("harm"), gravel.read("harm")) == (0, 2)


@pytest.mark.quick
def test_harm_plus_is_the_rule_and_what_it_owes_outlasts_the_scene_and_a_restart(page):
    player = Player(page, "badass-city")
    card = player.add_sheet("badass", "Gravel")
    for _ in range(3):
        page.get_by_role("button", name="Gravel: Harm plus 1").tap()
    settle(page)
    assert card.read("harm", "scene_harm") == (3, 3)
    expect(card.element.locator("output .headline")).to_have_text("Gravel takes 1 Harm")
    owed = page.locator("[data-owed]").count()
    seat = Seat(page, "badass-city")
    form_of(seat, "end-scene").roll()
    player.reload()
    assert seat.meters["Harm"] == "1"
    page.get_by_role("button", name=f"To do: {owed}").click()
    page.locator("[data-drop]").first.click()
    expect(page.locator("[data-owed]")).to_have_count(owed - 1)


def test_a_result_loses_its_buttons_when_anything_else_starts(page):
    player = Player(page, "knight-posse")
    player.add_sheet("knight", example="Sir Halo")
    player.sheet().set(scene=3)
    assert "Start Act 2" in player.roller("end-scene", "dice").roll().offers
    player.roller("loot", "loot").set(leaders=["Sir Halo"]).roll().take("Start Act 2")
    assert player.roller("end-scene", "dice").offers == []
    assert player.sheet().read("act") == 2


def test_half_typed_text_survives_a_restart_until_it_is_used(page):
    seat = Seat(page, "badass-city").take()
    form_of(seat, "ledger").set(about="I will tow the", number=7)
    page.reload()
    ledger = form_of(seat, "ledger")
    assert ledger.read("about", "number") == ("I will tow the", 3)
    ledger.roll()
    assert form_of(seat, "ledger").read("about") == ""


def test_a_row_keeps_its_id_when_the_one_above_is_removed(page):
    card = Player(page, "badass-city").add_sheet("badass", example="Big Magus")

    def ids():
        rows = stored(page)["sheets"][0]["values"]["swag"]
        return {row["name"]: row.get("row-id", str(at)) for at, row in enumerate(rows, 1)}

    before = ids()
    card.element.locator("[data-field=swag] [data-remove-row]").first.dispatch_event("click")
    del before["athame"]
    assert ids() == before
