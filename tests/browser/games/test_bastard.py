"""A scene of BASTARD!, played offline on a phone with real dice."""

from tests.browser.player import Player


def luck_and_lost(player, name):
    return player.sheet(name).read("luck", "brawnz_lost")


def test_a_contest_and_all_three_rescues(offline_page):
    player = Player(offline_page, "bastard")
    player.add_sheet("character", "Soot", luck=1)
    player.add_sheet("character", "Rivet")
    player.sheet().set(bank=2)

    def contest():
        return player.roller("dm", "contests")

    def books():
        bank = player.sheet().read("bank")
        return luck_and_lost(player, "Soot"), luck_and_lost(player, "Rivet"), bank

    roller = contest().set(bank_dice=3)
    assert "the Bank holds 2" in roller.roll().problem
    assert "4 successes to match" in roller.set(bank_dice=1).roll("6 4 4 1 5").text
    assert books() == ((1, 0), (0, 0), 1)

    contest().take("Roll against it", dice="5 2", who="Soot", ability="Brawnz", pool=2)
    assert "Short by 3: 1 of 4" in roller.text
    assert {"Get help", "Owe a Die", "Spend 1 Luck", "Accept the failure"} <= set(roller.offers)

    roller.take("Get help", dice="6 1 2", helpers=[{"ally": "Rivet", "dice": 2}])
    assert "Short by 2: 2 of 4" in roller.text
    assert "Get help" not in roller.offers
    assert books() == ((2, 0), (0, 1), 1)
    assert "Brawnz 1 of 2" in player.sheet("Rivet").notes

    assert "Short by 1: 3 of 4" in contest().take("Owe a Die").text
    assert "Success: 4 of 4" in roller.take("Spend 1 Luck").text
    assert books() == ((1, 0), (0, 1), 2)

    player.sheet().set(lent=[{"task": "doors", "dice": 2}])
    roller = player.roller("challenge", "rule").set(who="Soot", pool=2, tasks=["doors"], needed=2)
    assert "Success, with no roll" in roller.roll().text
    assert roller.faces == []
    assert (
        "4 needed, less 2 static, leaves 2"
        in roller.set(needed=4, tasks=["doors"]).roll("4 5").text
    )

    assert "Short by 4: 0 of 4" in roller.roll("2 3").text
    assert "Missed by 4: fatal" in roller.take("Accept").text

    reckoning = player.roller("reckoning", "contests").roll()
    player.reload()
    assert reckoning.outcome == "penalty"
    assert "Party Luck 1 against Bank 2" in reckoning.text
    assert "no amount of XP" in reckoning.text
    assert books() == ((1, 0), (0, 1), 2)
