"""A phone with a seat on it, played by tapping only what its screen shows."""

import json

from rollers.fields import Values
from rollers.frame import screens
from tests.play import Play


class Phone(Play):
    """`taps` counts every tap, but not those on the faces of real dice."""

    def __init__(self, game, *other_readings):
        super().__init__(game, *other_readings)
        self.selected, self.keeps, self.taps = {}, set(), 0
        self._selections, self._shared = {}, set()

    def seat(self, sheet_id):
        """Take a seat, or switch to it. The GM's is "table"."""
        self.sit(sheet_id, *(each for each in self.play["seat"] if each != sheet_id))
        self._put_result_away()
        return self

    def sit(self, *sheet_ids):
        """Each seat keeps its own selection, apart from what they share."""
        self._selections[self.screen_seat] = self.selected
        shared = {name: value for name, value in self.selected.items() if name in self._shared}
        super().sit(*sheet_ids)
        self.selected = self._selections.get(self.screen_seat, {}) | shared

    @property
    def screen_seat(self):
        return [*self.play["seat"], ""][0]

    def join(self, *names):
        """Say who is at the table on other phones."""
        self.edit("table", company=list(names))
        return self

    @property
    def screen(self):
        """With More and each menu as they are once opened."""
        screen = json.loads(json.dumps(screens.describe(self.moment, self.selected)))
        if screen:
            moment = self.moment._replace(screen=screen["seat"])
            screen["more"] = screens.allowed(moment, screen["more"])
            for tap in (each["tap"] for each in screen["meters"] if "menu" in each["tap"]):
                tap["menu"] = screens.allowed(moment, tap["menu"])
        return screen

    @property
    def result(self):
        """The open roll, while it has the screen's place."""
        roll = self.play["open"]
        return None if roll is None or roll.get("done") else roll

    @property
    def said(self):
        """What the result says to call out."""
        return self.result.get("say", "")

    @property
    def pieces(self):
        screen = self.screen
        rows = [{"pieces": screen["next"]}] if self.result else screen["rows"]
        return [*screen["meters"], *(piece for row in rows for piece in row["pieces"])]

    def legal(self):
        return [(offer, step) for offer, step in super().legal() if not offer.get("main")]

    def piece(self, label):
        return _only(label, self.pieces, lambda each: each["label"])

    def go(self, faces=(), /, **asked):
        """Tap the main button, which also stands under a result."""
        assert not self.screen["blocked"], self.screen["blocked"]
        return self._start(self.screen["go"], faces, asked)

    def done(self):
        """Tap Back under a result, which brings back the whole screen."""
        assert self.result
        self.taps += 1
        self._put_result_away()
        return self

    def tap(self, label, faces=(), /, **asked):
        """Tap a choice of the result, an owed step's, or a piece. Each asked value is a tap too."""
        choices = [each for each in self.legal() if self.result or each[1]]
        pieces = [each for each in self.pieces if each["tap"]]
        found = _only(label, [*choices, *pieces], _label)
        if isinstance(found, tuple):
            offer, step = found
            # With no result in view, the steps that are owed are behind one tap.
            self.taps += 1 + (not self.result) + _form_taps(offer, asked)
            inputs = {name.replace("_", "-"): value for name, value in asked.items()}
            assert set(inputs) <= set(offer["asks"])
            return self.choose_offer(offer, step, faces, inputs)
        if "start" in found["tap"]:
            return self._start(found["tap"]["start"], faces, asked)
        self.taps += 1
        self.selected |= found["tap"].get("select", {})
        if {"select", "add"} & {*found["tap"]}:
            self._put_result_away()
        self.keeps |= set(found["tap"].get("keeps", ()))
        self._shared |= set(found["tap"]["select"] if found["tap"].get("shared") else ())
        if "add" in found["tap"]:
            self.commands += 1
            self.records[f"added-{self.commands}"] = found["tap"]["add"]
        return self

    def menu(self, meter, label, faces=(), /, **asked):
        """Tap a meter, then one of its rules."""
        self.taps += 1
        return self._start(_only(label, self.piece(meter)["tap"]["menu"], _label), faces, asked)

    def more(self, label, faces=(), /, **asked):
        """Tap More, then one of the rarer things."""
        assert not self.result, "Put the result away first."
        self.taps += 1
        return self._start(_only(label, self.screen["more"], _label), faces, asked)

    def _start(self, offer, faces, asked):
        self.taps += 1 + _form_taps(offer, asked)
        inputs = {name.replace("_", "-"): value for name, value in asked.items()}
        assert set(inputs) <= set(offer["asks"])
        (action,) = [each for each in self.game.actions if each.id == offer["action"]]
        shown = Values().written(f for f in action.fields if f.required and f.name in offer["asks"])
        command = {"do": "start", "action": action.id, "inputs": shown | offer["sets"] | inputs}
        result = self.send(command | {"answers": offer.get("answers", {})}, faces)
        self.selected = {name: self.selected[name] for name in self.selected if name in self.keeps}
        return result

    def _put_result_away(self):
        if self.play["open"]:
            self.play["open"]["done"] = True


def _form_taps(offer, asked):
    return len(asked) + 1 if offer["asks"] else 0


def _label(found):
    return (found[0] if isinstance(found, tuple) else found)["label"]


def _only(label, things, label_of):
    """The one thing with just this label or, failing that, with a label that holds it."""
    exact = [each for each in things if label_of(each) == label]
    found = exact or [each for each in things if label in label_of(each)]
    assert len(found) == 1, f"{label!r} among {[*map(label_of, things)]}"
    return found[0]
