"""A scene of Badass Knight Posse, played offline on a phone with real dice."""

import pytest

from tests.browser.player import Player

CLASSES = {"Sir Anvil": "Black Knight", "Sir Ember": "Red Knight", "Sir Halo": "Paladin"}


class Posse(Player):
    def state(self, name):
        """A knight as Health/dice/actions."""
        return "/".join(map(str, self.sheet(name).read("health", "dice", "actions")))

    def health(self, name):
        return int(self.sheet(name).read("health"))

    @property
    def party(self):
        return [self.state(name) for name in CLASSES]

    @property
    def storyteller(self):
        return int(self.sheet().notes.removeprefix("The storyteller has ").split()[0])

    @property
    def act_and_scene(self):
        return tuple(map(int, self.sheet().read("act", "scene")))

    def assert_survives_a_reload(self):
        def everything():
            self.go("table")
            return self.party, self.page.locator(".card .notes, output").all_inner_texts()

        before = everything()
        self.reload()
        assert everything() == before


@pytest.fixture
def posse(offline_page):
    player = Posse(offline_page, "knight-posse")
    for name, knight in CLASSES.items():
        player.add_sheet("knight", name, knight=knight)
    return player


def test_death_rez_and_loot(posse):
    posse.sheet().set(act=2, scene=3)
    posse.sheet("Sir Ember").set(health=1, loot=[{"name": "Spare grail"}])
    posse.add_sheet("creature", example="Dragon")
    assert (posse.health("Dragon"), posse.storyteller) == (6, 9)

    fight = posse.roller("fight", "dice").set(who="Sir Ember", foe="Dragon", foe_edges=["Wrecking"])
    assert "Lose 3 v 5" in fight.roll("3 4").text
    assert (posse.state("Sir Ember"), posse.storyteller) == ("0/2/2", 8)
    assert "Ghost" in posse.sheet("Sir Ember").notes

    rez = posse.roller("rez", "death").set(knight="Black Knight").roll("3")
    assert "1 Health, as a Zombie" in rez.text
    assert "a 3 would give 2 Health" in rez.text
    assert posse.party == ["3/2/2", "1/2/2", "3/3/3"]
    assert posse.sheet("Sir Ember").notes.startswith("Zombie, once a Red Knight: +2 when attacked")
    assert posse.sheet("Sir Ember").read("loot") == []

    posse.undo()
    assert posse.party == ["3/3/3", "0/2/2", "3/3/3"]
    assert "Ghost" in posse.sheet("Sir Ember").notes
    assert "Loot (1)" in posse.sheet("Sir Ember").notes

    posse.roller("rez", "death").set(knight="Paladin").roll("3")
    assert posse.party == ["3/3/3", "2/2/2", "3/2/2"]
    assert posse.sheet("Sir Ember").read("zombie", "loot") == (False, [])

    rez = posse.roller("rez", "death").take("Call Bullshit", dice="2 5", who="Sir Anvil")
    assert "The Rez stands" in rez.text
    assert (posse.party, posse.storyteller) == (["3/2/3", "2/2/2", "3/1/2"], 8)
    assert "Call on a Rez used" in posse.sheet("Sir Anvil").notes

    ending = posse.roller("end-scene", "dice").roll()
    ending.take("Vote for Loot", dice="4 2 6", leaders=list(CLASSES))
    assert "Loot (1)" in posse.sheet("Sir Halo").notes

    posse.roller("end-scene", "dice").take("Start Act 3")
    assert posse.act_and_scene == (3, 1)
    assert (posse.party, posse.storyteller) == (["3/3/3", "2/3/3", "3/3/3"], 9)
    assert "Call on a Rez used" in posse.sheet("Sir Anvil").notes

    rows = posse.roller("standings", "loot").roll().output.locator("tbody tr").all_inner_texts()
    assert [row.split()[1:3] for row in rows] == [["Halo", "1"], ["Anvil", "0"], ["Ember", "0"]]
    posse.assert_survives_a_reload()
