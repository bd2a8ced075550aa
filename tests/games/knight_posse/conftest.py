import pytest

from rollers.games.knight_posse import GAME
from tests.play import Play


class Posse(Play):
    def state(self, knight):
        """A knight as Health/dice/actions."""
        return "{health}/{dice}/{actions}".format_map(self.values(knight))

    def edit(self, sheet_id, **values):
        """Set values by hand, as the sheet's own counters do."""
        kind = self.table.sheet(sheet_id).kind
        record = self.records.setdefault(sheet_id, {"kind": kind, "values": self.values(sheet_id)})
        record["values"] |= {name.replace("_", "-"): value for name, value in values.items()}

    @property
    def storyteller(self):
        """The dice that the storyteller has left, as the table's card says it."""
        table = self.table
        return int(table.kinds["table"].describe(table.shared, table)[0].split()[3])

    @property
    def offers(self):
        return [offer.label for offer in self.last.result.offers]

    def undo(self):
        self.records = self.before


@pytest.fixture
def bare():
    """A table with no saved sheets."""
    return Posse(GAME)


@pytest.fixture
def posse():
    """Three knights at the start of a Story."""
    play = Posse(GAME)
    play.add("anvil", "knight", name="Sir Anvil", knight="black-knight")
    play.add("ember", "knight", name="Sir Ember", knight="red-knight")
    play.add("halo", "knight", name="Sir Halo", knight="paladin")
    return play
