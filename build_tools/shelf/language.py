"""The language of a text, as far as its letters and its commonest words tell."""

import re
import unicodedata
from collections import Counter

from rollers.words import tidy

_RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}
# The first language of its script that has one of its own letters in the text, or else the last.
_BY_SCRIPT = {
    "ARABIC": {"ur": "ٹڈڑںے", "fa": "پچژگ", "ar": ""},
    "BENGALI": {"bn": ""},
    "CJK": {"ja": "のはをにが", "zh": ""},
    "CYRILLIC": {"be": "ў", "uk": "їєі", "sr": "ђћџ", "ru": ""},
    "DEVANAGARI": {"hi": ""},
    "GREEK": {"el": ""},
    "HANGUL": {"ko": ""},
    "HEBREW": {"he": ""},
    "HIRAGANA": {"ja": ""},
    "KATAKANA": {"ja": ""},
    "THAI": {"th": ""},
}
_BY_WORDS = {
    "en": "the and of to you is with your",
    "de": "der und das ist nicht mit ein zu",
    "es": "el los las y con una por del",
    "fr": "le les et des est une vous du",
    "it": "il di che è per della gli non",
    "nl": "het een van je niet met zijn voor",
    "pl": "się nie na jest z w że jak",
    "pt": "os não uma com você em ao é",
    "sv": "och att är som på för med ett",
}
_SAMPLE = 1500
_ENOUGH_WORDS = 3


def language_of(text: str, usual: str = "") -> str:
    """usual: the book's language, which holds for any page in the same script."""
    text = text[:_SAMPLE].lower()
    script = _script(text)
    if usual and (not script or script == _script_of(usual, script)):
        return usual
    if script in _BY_SCRIPT:
        known = _BY_SCRIPT[script].items()
        return next(name for name, own in known if not own or any(each in text for each in own))
    counts = Counter(re.findall(r"\w+", text))
    scores = {name: sum(counts[w] for w in words.split()) for name, words in _BY_WORDS.items()}
    best = max(scores, key=lambda name: scores[name])
    return best if scores[best] >= _ENOUGH_WORDS else "en"


def tag_in(setting: str) -> str:
    """A language's code as HTML takes it, or "" if this is none."""
    found = re.fullmatch(r"([a-z]{2,3})((?:-[a-z0-9]+)*)\.?", tidy(setting).replace("_", "-"), re.I)
    return found[1].lower() + found[2] if found else ""


def direction_of(language: str) -> str:
    return "rtl" if language.lower().partition("-")[0] in _RIGHT_TO_LEFT else "ltr"


def _script(text: str) -> str:
    scripts: Counter[str] = Counter()
    for letter, count in Counter(text).items():
        if letter.isalpha():
            scripts[unicodedata.name(letter, "").partition(" ")[0]] += count
    # A book in any script names its dice and its links in Latin letters.
    scripts["LATIN"] //= 2
    return max(+scripts, key=lambda name: scripts[name], default="")


def _script_of(language: str, otherwise: str) -> str:
    """A language that is not listed here was named by its author, and fits any page."""
    name = language.partition("-")[0]
    scripts = [script for script, names in _BY_SCRIPT.items() if name in names]
    if name in _BY_WORDS:
        return "LATIN"
    return otherwise if otherwise in scripts or not scripts else scripts[0]
