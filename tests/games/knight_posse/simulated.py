"""The nine scenes of The Dragon's Bar Tab, played as its page assumes."""

from functools import cache

from rollers.games.knight_posse import GAME, data
from rollers.games.knight_posse.reference import starter
from rollers.games.knight_posse.rules.roll_off import LOSE, WIN
from rollers.games.knight_posse.sheet import HEALTH, STRENGTH
from tests.games.simulation import rolls_of

GIVES_IN_AT, IF_CAUGHT, MONKS_HEALTH = 3, 2, 3
PAGE_SAYS = (
    f"He gives in at {GIVES_IN_AT} Health or less",
    f"he holds out until {IF_CAUGHT}",
    f"with {MONKS_HEALTH} Health",
)


def _sheets(knight_has_a_die, storyteller_has_a_die):
    spent = 0 if storyteller_has_a_die else data.DICE_EACH
    return {
        "table": {"kind": "table", "values": {"players": 1, "spent": spent}},
        "knight": {"kind": "knight", "values": {"name": "Sir X", "dice": int(knight_has_a_die)}},
        "foe": {"kind": "creature", "values": {"name": "Foe"}},
    }


def _blow(result):
    return result.outcome, result.fields["damage"]


@cache
def fight(foe_bonus, attacked, *dice_held):
    inputs = {"bonus": data.EDGE, "foe_bonus": foe_bonus, "attacked": attacked}
    return rolls_of(GAME, "fight", _blow, _sheets(*dice_held), who="knight", foe="foe", **inputs)


@cache
def fire():
    return rolls_of(GAME, "dragon-fire", lambda result: result.fields["damage"])


@cache
def call(knight_has_a_die):
    """A tie is rolled again for free, so it is drawn again."""
    sheets, inputs = _sheets(knight_has_a_die, True), {"foe": "knight", "foe_bonus": data.EDGE}
    return rolls_of(GAME, "bullshit", lambda result: result.outcome, sheets, **inputs)


class Knight:
    def __init__(self):
        self.health, self.dice = data.KNIGHT_HEALTH, data.DICE_EACH


class Story:
    def __init__(self, luck, size):
        self.luck, self.knights = luck, [Knight() for _ in range(size)]
        self.pool = self.whole_pool = size * data.DICE_EACH
        self.scene, self.deaths = 0, 0

    @property
    def living(self):
        return [each for each in self.knights if each.health > 0]

    def next_scene(self):
        """The monk raises the dead, and dice come back."""
        self.scene += 1
        back = data.DICE_BACK if self.scene % data.SCENES_IN_ACT else data.DICE_EACH
        self.pool = min(self.whole_pool, self.pool + back * len(self.knights))
        for each in self.knights:
            each.dice = min(data.DICE_EACH, each.dice + back)
            if each.health <= 0:
                each.health, self.deaths = MONKS_HEALTH, self.deaths + 1

    def spend(self, knight):
        knight.dice, self.pool = max(0, knight.dice - 1), max(0, self.pool - 1)

    def clash(self, knight, foe_bonus, *, attacked=False):
        """Gives the Health that the foe loses."""
        outcome, damage = self.luck.draw(fight(foe_bonus, attacked, knight.dice > 0, self.pool > 0))
        self.spend(knight)
        knight.health -= damage * (outcome == LOSE)
        return damage * (outcome == WIN)

    def gets_away_with_it(self):
        """The storyteller calls a deed, which the knight with the most dice has done."""
        if not self.pool:
            return True
        knight, outcome = max(self.knights, key=lambda each: each.dice), ""
        while outcome not in (WIN, LOSE):
            outcome = self.luck.draw(call(knight.dice > 0))
        self.spend(knight)
        return outcome == LOSE

    def beats(self, foe, *, copies=1, flattered=False, gives_in_at=0):
        """Knights keep a die back until an act's last scene. One foe strikes after each round."""
        bonus = -data.EDGE if flattered else data.EDGE * bool(foe.values[STRENGTH])
        healths = [foe.by_players.get(len(self.knights), foe.values)[HEALTH] - gives_in_at] * copies
        kept = (self.scene + 1) % data.SCENES_IN_ACT > 0

        def wound(damage):
            healths[-1] -= damage
            if healths[-1] <= 0:
                healths.pop()

        for _ in range(data.ACTIONS_EACH):
            attackers = [each for each in self.living if each.dice > kept]
            for knight in attackers:
                if healths:
                    wound(self.clash(knight, bonus))
            if attackers and healths and self.living and self.pool:
                target = self.luck.choice(self.living)
                if foe is starter.GULP:
                    target.health, self.pool = target.health - self.luck.draw(fire()), self.pool - 1
                else:
                    wound(self.clash(target, bonus, attacked=True))
        return not healths


def evening(luck, size):
    story = Story(luck, size)

    def scene(result):
        story.next_scene()
        return result

    scene(story.beats(starter.VALET, copies=size))
    scene(story.gets_away_with_it())
    charge = scene(story.beats(starter.CHARGE))
    eel = scene(story.beats(starter.EEL))
    pardoned = story.gets_away_with_it()
    story.knights[0].health -= not pardoned
    story.next_scene()
    doris = scene(story.beats(starter.DORIS, flattered=pardoned))
    if not story.gets_away_with_it():
        story.clash(story.knights[0], 0, attacked=True)
    story.next_scene()
    paper_gone = scene(story.gets_away_with_it() and story.gets_away_with_it())
    gives_in_at = GIVES_IN_AT if paper_gone else IF_CAUGHT
    gulp = story.beats(starter.GULP, gives_in_at=gives_in_at)
    wiped_out = not story.living
    story.next_scene()
    return {
        "They beat Sir Charge": charge,
        "They beat the Eel": eel,
        "They stop the hanging": pardoned,
        "They beat Big Doris": doris,
        "They lose the promise": paper_gone,
        "Gulp gives in": gulp,
        "Gulp kills them all": wiped_out,
        "Deaths in an evening": story.deaths,
    }
