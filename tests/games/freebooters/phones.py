"""The same fighters on one device or on a phone each, driven only by taps and by what is said."""

import re

from rollers.games.freebooters import GAME
from rollers.games.freebooters.rules.rolls import BAND_WORDS
from tests.games.freebooters.party import DICE
from tests.seats import Phone

DUTIFUL, HEAD_ON = ("Duty", "Finesse"), ("Directly", "Force")
SELFISH, SMALL = ("Myself", "Directly"), ("Duty", "Force")

# A question's heading, and the words that answer it.
HEARD = {
    r"(\w+)’s opening": r"I open with (\d+)",
    r"Tied on \d+: (\w+)’s tie-break": r"My tie-break is (\d+)",
    r"(\w+)’s Momentum": r"I have (\w+) Momentum",
    r"(?:Whom does |(?=\w+’s \d+: tap))(\w+)": r"([\w ]+): beat",
    r"What does (\w+) say": r"(I’m out|I lose the round|I gain Momentum|I win outright)",
    r"For the Roster: what do (\w+)’s": r"make (\d+)",
}


def phone(*who, readings=()):
    """A phone that holds these sheets, and plays the first."""
    one = Phone(GAME, *readings)
    for each in who:
        one.add(each, "character", **DICE[each])
    return one.seat(who[0])


def pick(one, forms):
    for form in forms:
        one.tap(next(each for each in labels(one) if form in each and ":" not in each))
    return one


def at_screen(one):
    return one.done() if one.result else one


def labels(one):
    return [piece["label"] for piece in one.pieces]


def meters(one):
    return {each["label"]: each["value"] for each in one.screen["meters"]}


class Group:
    """Every tap is followed by all the hearing that it calls for."""

    def __init__(self, *who, apart, readings=()):
        self.apart, self.said, self.heard = apart, {each: [] for each in who}, set()
        shared = phone(*who, readings=readings)
        self.own = {each: phone(each, readings=readings) if apart else shared for each in who}
        self.phones = [*dict.fromkeys(self.own.values())]
        for name, one in self.own.items() if apart else ():
            one.join(*(each.title() for each in who if each != name))

    @property
    def taps(self):
        return sum(each.taps for each in self.phones)

    def each(self, field):
        return [one.values(who)[field] for who, one in self.own.items()]

    def headlines(self):
        return {each.told["headline"] for each in self.phones}

    def choose(self, who, forms):
        """On their own seat, which takes no tap to reach on a phone of their own."""
        pick(self.own[who] if self.apart else self.own[who].seat(who), forms)
        return self

    def pick_up(self, number, **faces):
        first = next(iter(faces))
        if not self.apart:
            self.own[first].seat(first)
            return self._tap(first, "menu", "Round", "Pick up", _joined(faces), round=number)
        for who, one in self.own.items():
            one.menu("Round", "Pick up", round=number)
            self.said[who].append(one.said)
        for who, one in self.own.items():
            for _ in range(len(self.own) - 2):
                self._hear(who, one)
            assert self._hear(who, one, faces[who])
        return self._listen()

    def open(self, **faces):
        if self.apart:
            for who in faces:
                self.said[who].append(self.own[who].go(faces[who]).say)
            return self._listen()
        first = next(iter(faces))
        if not self.own[first].owed:
            self.own[first].seat(first)
        return self._tap(first, "go", _joined(faces))

    def challenge(self, who, *targets):
        return self._tap(who, "tap", targets[0].title() if len(targets) == 1 else "Both")

    def respond(self, who, faces, forms=()):
        pick(self.own[who], forms)
        self._tap(who, "go", faces)
        self.said = {each: [] for each in self.said}
        return self

    def concede(self, name):
        for one in self.phones:
            if "Concede" in one.offers:
                one.tap("Concede")
                one.tap(name)
        return self

    def _tap(self, who, how, *values, **asked):
        self.said[who].append(getattr(self.own[who], how)(*values, **asked).say)
        return self._listen()

    def _listen(self):
        while self.apart and [who for who, one in self.own.items() if self._hear(who, one)]:
            pass
        # A phone that sits an exchange out has yet to answer who was challenged.
        self.said = {
            who: [e for e in said[-1:] if ": beat" in e] for who, said in self.said.items()
        }
        self.heard = set()
        return self

    def _hear(self, who, one, faces=()):
        if "wins the tie with" in [*one.owed, ""][0]:
            return self._hear_the_tie(one)
        for asks, words in HEARD.items():
            asked = re.match(asks, [*one.owed, ""][0])
            speaker = asked and asked[1].lower()
            found = re.findall(words, " ".join(self.said[speaker])) if asked else ()
            if found and f"wait for {found[-1]}’s result" in one.owed[0]:
                return self._hear_the_end(who, one, found[-1].lower())
            if found and (who, speaker, words) not in self.heard:
                self.heard.add((who, speaker, words))
                self.said[who].append(_tap_heard(one, found[-1], faces).say)
                return True
        return False

    def _hear_the_tie(self, one):
        said = " ".join(words for each in self.said.values() for words in each)
        for offer, step in one.legal():
            words = (
                f"{offer['group']} {offer['label']}" if offer["sets"]["who"] else "Both dice tie"
            )
            if re.search(rf"{words}\b", said):
                one.taps += 1
                return one.choose_offer(offer, step)
        return None

    def _hear_the_end(self, who, one, target):
        said = " ".join(self.said[target])
        found = [each.short for each in BAND_WORDS.values() if each.call in said]
        if found:
            self.heard.add((who, target, HEARD[r"What does (\w+) say"]))
            self.said[who].append(one.tap(found[0]).say)
        return bool(found)


def _tap_heard(one, words, faces):
    label = "None" if words == "no" else words
    if label in one.offers:
        return one.tap(label, faces)
    if label.isdigit():
        return one.tap("Another number", high=label)
    return one.tap("Both of them")


def _joined(faces):
    return [face for each in faces.values() for face in each]
