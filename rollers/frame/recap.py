"""The end of an evening: how its game says that it came out, and what is worth retelling."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rollers.evening import Deed, Night, Retold, Verdict
from rollers.fields import Number
from rollers.frame.moments import Moment
from rollers.frame.screens import seats_of
from rollers.frame.staging import characters, evening_of, kept
from rollers.sheets import PLACE, TABLE, Sheet
from rollers.words import listed, number

if TYPE_CHECKING:
    from rollers.frame import messages

_HIGHLIGHTS = 3
_FEWEST_PLAYERS = 2
_PARTIAL = "This is what one device saw. The rest of the story is on the other phones."


def night_of(moment: Moment, log: Sequence[messages.Told]) -> Night:
    """A game is given no secret, so it can tell none."""
    game, table = moment.game, moment.table()
    here, party = characters(game, table), evening_of(game).party
    said = party.read(table) if party else (kept(moment, PLACE) or {}).get("players")
    lacks_gm = any(e.kind == TABLE for e in seats_of(game)) and TABLE not in table.sitting.seat
    elsewhere = bool(table.voices) or lacks_gm or len(here) < (said or _FEWEST_PLAYERS)
    return Night(table, here, elsewhere, [*_deeds(log)])


def recap(moment: Moment, request: messages.FinishRequest) -> messages.Recap:
    evening, night = evening_of(moment.game), night_of(moment, request["log"])
    verdict = _settled(evening.verdict(night), request["winners"])
    fate = evening.fate or _counters
    fates = [(each.name, fate(each, night)) for each in night.characters]
    return {
        "id": request["id"],
        "title": request["title"] or moment.game.title,
        "headline": verdict.headline or request["ending"] or "The evening is over",
        "line": verdict.line,
        "ending": request["ending"] if verdict.headline else "",
        "happened": [each["words"] for each in (kept(moment, PLACE) or {}).get("happened", ())],
        "story": request["story"],
        "fates": [
            {"name": name, "words": words}
            for name, words in (*fates, *verdict.others)
            if words is not None
        ],
        "highlights": _highlights(moment, night),
        "caveat": _PARTIAL if night.elsewhere else "",
    }


def _deeds(log: Sequence[messages.Told]) -> Iterator[Deed]:
    scene = 0
    for told in log:
        headline = told["headline"] if told["public"] is None else told["public"]
        yield Deed(told["title"], headline, [die["face"] for die in told["dice"]], scene)
        scene = told.get("scene", scene)


def _settled(verdict: Verdict, winners: Sequence[str]) -> Verdict:
    """Where the device cannot tell who won, it has the table's word, and says so."""
    if not (verdict.prize and winners):
        return verdict
    headline = f"{listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}"
    return verdict._replace(
        headline=headline, line=f"By the table’s own count, that is {verdict.prize}."
    )


def _counters(sheet: Sheet, night: Night) -> str:
    fields = night.table.fields_of(sheet.kind)
    shown = (e for e in fields if isinstance(e, Number) and e.place == "main" and not e.secret)
    counts = listed(f"{each.label} {number(sheet.get(each))}" for each in shown)
    return f"ends with {counts}" if counts else "was there"


def _highlights(moment: Moment, night: Night) -> list[messages.Highlight]:
    """The best of each scene comes before the second best of any, and nothing is told twice."""

    def plainly(deed: Deed, following: Deed) -> Retold:
        # Any other roll may be one that the GM made in private.
        ours = any(each.name in deed.title for each in night.characters)
        return Retold(sum(deed.faces) * (ours and following.title != deed.title), deed.in_full)

    retell, deeds = evening_of(moment.game).retell or plainly, night.deeds
    told = [retell(*pair) for pair in zip(deeds, [*deeds[1:], Deed("", "")], strict=False)]
    best: dict[str, int] = {}
    for at in sorted(range(len(told)), key=lambda at: (-told[at].renown, -at)):
        if told[at].renown > 0:
            best.setdefault(told[at].words, at)
    firsts = {deeds[at].scene: at for at in reversed(best.values())}.values()
    chosen = sorted(best.values(), key=lambda at: at not in firsts)[:_HIGHLIGHTS]
    return [{"scene": deeds[at].scene, "words": told[at].words} for at in sorted(chosen)]
