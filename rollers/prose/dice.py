"""Dice in a sentence: the whole sum or product, or nothing."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from rollers.notation.parse import parse
from rollers.words import NUMBER_WORDS, InputError

_GAP = "[ \u00a0\u2009\u202f]"
_DIE = r"\d{0,4}[dD](?:\d{1,5}|%|F)|(?:\d{0,2}[WwкК]|\d{1,2}T)(?:100|20|12|10|8|6|4)"
_UNIT = r"(?i:hp|gp|sp|cp|ft)\b"
# An exclamation mark that ends a sentence explodes no dice.
_RULES = rf"(?:(?!{_UNIT}|s\b)[a-wyzA-WYZ]+\d*|[<>]=?\d+|!(?!!? *(?:$|\n|[A-Z\"”])))*"
_DICE = re.compile(rf"(?:{_DIE}){_RULES}")
_FIRST_DIE = re.compile(rf"(?:(?<![\w#@.%])|(?<=\dx))(?:{_DIE})|\b[Rr]oll{_GAP}?\+")
# Most text has no dice, and a pattern that starts on a digit or a sign says so quickest.
_ANY_DIE = re.compile(rf"[\d%F+](?:(?<=[dDWwкКT].)|(?<=oll\+)|(?<=oll{_GAP}\+))")
_START = re.compile(r"(?<![\w.,])[\w]|\(")
_SIGN = re.compile(rf"({_GAP}*)([-+−–×*/÷]|[xX](?![^\W\dd]))({_GAP}*)")
_NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+(?!\d)|\d+")
_MORE_DIGITS = re.compile(rf"[.,]\d|[½¼¾]|{_GAP}000\b")
_WHOSE = re.compile(r"(?:your|their|his|her|its|the) ")
_WORDS = re.compile(r"[^\W\d_]+(?: [^\W\d_]+){0,2}(?![\w'’])")
_OF_A_STAT = re.compile(r" (?i:modifier|mod|bonus|rating|rank|score)\b")
_ENDS_A_PHRASE = re.compile(r" *(?:$|[\n.,;:)+]|(?:and|to|vs|against|with|instead)\b)")
# After a dash, such a number starts a price or a list of results.
_NO_OPERAND = re.compile(rf"[-–]\d|[:+](?!\S)| ?(?:{_UNIT}|gold|coins?\b)")
_GOES_ON = re.compile(rf"(?:[\w)]{_GAP}[+×*x−]{_GAP}|[\w)][+×*])$")
_COUNTED = re.compile(rf"(?i:\d|\b(?:{'|'.join([*NUMBER_WORDS][1:12])})){_GAP}$")
_TO_ROLL = re.compile(rf"(?i:\b(?:rolls?|an?)){_GAP}$")
_NO_END = re.compile(r"[=\d_]|\.\d|s\b")
_OR_ANOTHER = re.compile(r" or \+?[A-Z][^\W\d_]+\b(?! [A-Z])")
_IN_WORDS = re.compile(r"( )(plus|minus|times)( )(?=\d)")
_SIGNS = {"plus": "+", "minus": "-", "times": "×"}
_ADDS = re.compile(r"(?:,? (?:and |then |and then )?(?:adds?|adding|plus)|\. (?:Then a|A)dd) ")
_KEEPS = re.compile(
    r",? (?:and |then |and then )?(?:(?:keep|tak|us)(?:e|ing)?|(drop|discard)(?:p?ing)?) the "
    r"(high|low)e(?:st|r)(?: (?:die|result|roll|value))?(?= *(?:$|[\n.:;)]))"
)
_SEVERAL = re.compile(r"([2-9])[dD]\d+")
_TO_ELSEWHERE = re.compile(r" to (?!it\b|the (?:roll|result|total))")
ADJUSTS = re.compile(
    r"\b(?:(?:add(?:s|ing)?|plus|minus|subtract\w*) (?:your|their|his|her|its|half|twice"
    r"|(?:an?|any|the) [\w'’ ]{0,40}(?:bonus|modifier|level|score)|the number|\d+ (?:if|for|per))"
    r"|modified by|(?:keep|tak|drop|discard|us)\w* (?:the )?(?:\w+ )?(?:high|low)e(?:st|r))",
    re.IGNORECASE,
)
"""Words that can only mean that the total is not that of the dice."""
_GOES_ON_IN_WORDS = re.compile(
    rf",? \(?(?:and |then )*{ADJUSTS.pattern}| (?:times|multiplied by|divided by) (?:your|the|\d)"
    r"|(?:(?: \w+)? per |/)(?:\w+ )?level\b"
)
_SOME_NUMBER_OF = re.compile(r"\b(?:number of|pool of|as many) $")
_LOOK_BACK = 40
_MOST_BRACKETS = 3


class Habits(NamedTuple):
    """stats: the book's names for them, in lower case. dice: what "roll+Nerve" rolls, if known."""

    stats: Collection[str] = ()
    dice: str = ""


class Written(NamedTuple):
    """Where dice stand in a text. formula: their notation, with {0} for the first of `stats`."""

    start: int
    end: int
    formula: str
    stats: tuple[str, ...] = ()


def may_hold_dice(text: str) -> bool:
    return bool(_ANY_DIE.search(text))


def dice_in(text: str, habits: Habits, *, label: bool = False) -> Iterator[Written]:
    """label: the text heads a table, so D6 is a die, and not a room on a map."""
    at = 0
    while die := _FIRST_DIE.search(text, at):
        earlier = (
            each.start() for each in _START.finditer(text, max(at, die.start() - _LOOK_BACK))
        )
        for start in earlier:
            total = _Sum(text, habits, min(start, die.start()))
            if total.end > die.start() or start >= die.start():
                break
        else:
            total = _Sum(text, habits, die.start())
        at, before = max(total.end, die.end()), text[max(0, total.start - _LOOK_BACK) : total.start]
        bare = text[total.start].isalpha() and die[0][-1] != "+" and total.start == die.start()
        if not total.clear or _GOES_ON.search(before) or (bare and _COUNTED.search(before)):
            continue
        lone_capital = bare and die[0][0] != "d" and total.end == die.end()
        if lone_capital and not (label or _TO_ROLL.search(before)):
            continue
        if is_one_roll(total.formula.format(*"1" * len(total.stats))):
            dice = Written(total.start, total.end, total.formula, tuple(total.stats))
            at = (dice := _with_what_is_added(text, _with_what_is_kept(text, dice), habits)).end
            yield dice


def is_whole(text: str, dice: Written) -> bool:
    """Whether the words around these dice leave their total as it is."""
    before = text[max(0, dice.start - _LOOK_BACK) : dice.start]
    return not (_GOES_ON_IN_WORDS.match(text, dice.end) or _SOME_NUMBER_OF.search(before))


def _with_what_is_kept(text: str, dice: Written) -> Written:
    """As in "2d6 and keep the highest", or "4d6, drop the lowest"."""
    several, keeps = _SEVERAL.fullmatch(dice.formula), _KEEPS.match(text, dice.end)
    if not (several and keeps):
        return dice
    drops, end = keeps.groups()
    rule = "kh" if (end == "high") != bool(drops) else "kl"
    count = int(several[1]) - 1 if drops else 1
    return dice._replace(end=keeps.end(), formula=f"{dice.formula}{rule}{count}")


def _with_what_is_added(text: str, dice: Written, habits: Habits) -> Written:
    """As in "2d6 and add your Nerve", but not "d6 plus poison"."""
    adds = _ADDS.match(text, dice.end)
    stat = adds and stat_at(text, adds.end(), habits, sure=True)
    if not (adds and stat) or _TO_ELSEWHERE.match(text, stat[1]):
        return dice
    name, end = stat
    if name.islower() and name not in habits.stats and not text.startswith("your ", adds.end()):
        return dice
    return Written(dice.start, end, f"{dice.formula} + {{{len(dice.stats)}}}", (*dice.stats, name))


def stat_at(text: str, at: int, habits: Habits, *, sure: bool) -> tuple[str, int] | None:
    """A stat's name, and where it ends. sure: a word here can only be a stat."""
    whose = _WHOSE.match(text, at)
    found = _WORDS.match(text, start := whose.end() if whose else at)
    words = found[0].split(" ") if found else []
    names = [" ".join(words[:count]) for count in range(len(words), 0, -1)]
    name = next((each for each in names if each.lower() in habits.stats), "")
    if not name and sure:
        capitals = (each for each in names if all(word[0].isupper() for word in each.split()))
        ends = words and _ENDS_A_PHRASE.match(text, start + len(words[0]))
        name = next(capitals, words[0] if ends else "")
    if not name:
        return None
    end = start + len(name)
    for pattern in (_OR_ANOTHER, _OF_A_STAT):
        end = more.end() if (more := pattern.match(text, end)) else end
    return text[start:end].replace("+", ""), end


@lru_cache(maxsize=1024)
def is_one_roll(notation: str) -> bool:
    try:
        read = parse(notation)
    except InputError:
        return False
    return not (read.comment or read.separate)


class _Sum:
    """What can be read from `start`. It is not `clear` if it goes on in words that cannot be."""

    def __init__(self, text: str, habits: Habits, start: int, depth: int = 0) -> None:
        self.text, self.habits, self.depth = text, habits, depth
        self.start = self.end = start
        self.formula, self.clear = "", True
        self.stats: list[str] = []
        self._kinds: list[str] = []
        if self._operand(start, ""):
            self._rest()
        else:
            self.clear = False

    def _rest(self) -> None:
        while sign := _SIGN.match(self.text, self.end) or _IN_WORDS.match(self.text, self.end):
            before, mark, after = sign.groups()
            mark = _SIGNS.get(mark, mark)
            following = self.text[sign.end() : sign.end() + 1]
            if mark in "/÷":
                self.clear &= not following.isdigit() or bool(_DICE.match(self.text, sign.end()))
                return
            if self._is_punctuation(sign):
                return
            formula = self.formula
            self.formula += f"{' ' * bool(before)}{mark}{' ' * bool(after)}"
            if not self._operand(sign.end(), mark):
                self.formula = formula
                self.clear &= mark in "-–" or (mark == "*" and not before)
                return

    def _is_punctuation(self, sign: re.Match[str]) -> bool:
        """As in "d4–d12", "3 – 2d6 wolves" and "Damage +1d6"."""
        before, mark, after = sign.groups()
        dice = _DICE.match(self.text, sign.end())
        if mark in "-–" and dice:
            return dice[0][0] in "dD" if self._kinds[-1] == "dice" else bool(before)
        return self._kinds == ["stat"] and (mark != "+" or bool(before and not after))

    def _operand(self, at: int, sign: str) -> bool:
        text = self.text
        if found := _DICE.match(text, at):
            return self._take("dice", found[0], found.end())
        if found := _NUMBER.match(text, at):
            fraction = _MORE_DIGITS.match(text, found.end())
            listing = sign in ("-", "–") and _NO_OPERAND.match(text, found.end())
            self.clear &= not (fraction or listing)
            return self._take("number", found[0], found.end())
        if text.startswith("(", at):
            return self._bracket(at)
        if not sign and text[at : at + 4].lower() == "roll":
            joined = re.match(rf"{_GAP}?\+{_GAP}?[^\W\d]", text[at + 4 : at + 8])
            rolls = self.habits.dice and joined and not _DICE.match(text, at + 3 + joined.end())
            return bool(rolls) and self._take("dice", self.habits.dice, at + 4)
        if stat := stat_at(text, at, self.habits, sure=sign == "+") or self._opening_stat(at, sign):
            self.stats.append(stat[0])
            return self._take("stat", f"{{{len(self.stats) - 1}}}", stat[1])
        return False

    def _opening_stat(self, at: int, sign: str) -> tuple[str, int] | None:
        word = None if sign else re.match(r"[^\W\d_]+", self.text[at : at + _LOOK_BACK])
        return (word[0], at + word.end()) if word and word[0][0].isupper() else None

    def _bracket(self, at: int) -> bool:
        """Only one that groups a sum within a larger one. Any other is the sentence's own."""
        if self.depth == _MOST_BRACKETS:
            return False
        inner = _Sum(self.text, self.habits, at + 1, self.depth + 1)
        closed = inner.clear and self.text.startswith(")", inner.end)
        sign = _SIGN.match(self.text, inner.end + 1)
        if not (
            closed and (self.formula or (len(inner._kinds) > 1 and sign and sign[2] not in "-–"))
        ):
            return False
        places = (f"{{{len(self.stats) + each}}}" for each in range(len(inner.stats)))
        formula = inner.formula.format(*places)
        self.stats += inner.stats
        return self._take("bracket", f"({formula})", inner.end + 1)

    def _take(self, kind: str, formula: str, end: int) -> bool:
        self._kinds.append(kind)
        self.formula, self.end = self.formula + formula, end
        self.clear &= kind != "dice" or not _NO_END.match(self.text, end)
        return True
