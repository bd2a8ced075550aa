"""What a script can stop and ask, and the answers that it is given."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar, cast

from rollers.fields import Field, Json, Number, Option, Pick, Switch, read_values
from rollers.words import number, slug

T = TypeVar("T")

_MOST_LISTED_NUMBERS = 13


class Several(Field[T]):
    """An answer in parts, such as a total and whether it is a crit.

    make: a `NamedTuple` with one member for each of `parts`, in their order.
    """

    def __init__(self, make: Callable[..., T], *parts: Field[Any]) -> None:
        super().__init__("", "", make(*(each.default for each in parts)))
        self.make, self.parts = make, parts

    def read(self, raw: Json) -> T:
        values = read_values(self.parts, raw)
        return self.make(*(values[each] for each in self.parts))

    def write(self, value: T) -> Json:
        pairs = zip(self.parts, cast("Sequence[Any]", value), strict=True)
        return {field.name: field.write(each) for field, each in pairs}


class Choice(NamedTuple):
    """One answer to tap. Where several may choose, `{name}` in a label saves a prefix.

    price: what it costs or gives, in a few words.
    group: a heading that choices of one sort share.
    asks: parts of the answer to fill in first. `options` lists what their open picks offer.
    theirs: its label on a phone that only hears it. `{name}` stands for whoever chose.
    same_as: an action and its inputs. Starting that from the chooser's screen takes this choice.
        With no label, that is the only way to take it.
    main: a seat's main button is that start, so only a roller shows this choice. With no `same_as`,
        that goes for a phone that hears it too, whose seat starts a smaller rule instead.
    carries: further parts of the answer, which that start may bring although a tap asks for none.
    """

    label: str
    value: Any
    price: str = ""
    group: str = ""
    asks: Sequence[Field[Any]] = ()
    options: Mapping[Field[Any], Sequence[Option]] = {}
    theirs: str = ""
    same_as: tuple[str, Mapping[Field[Any], Any]] | None = None
    main: bool = False
    carries: Sequence[Field[Any]] = ()


class Asked(NamedTuple):
    """What a stopped script is waiting for, as a screen sees it."""

    title: str
    choices: Sequence[Choice]


class Question(Generic[T]):
    """Something that one side knows or chooses, and that other phones must be told.

    id: permanent, because a stopped rule is stored with it.
    ask: the heading over its choices. `{name}` stands for whoever answers.
    field: what an answer is.
    choices: the answers to tap. By default, all that a pick, a switch or a short range can hold.
    words: what to say aloud for an answer. By default, its choice's label. "" says nothing.
    listen: the heading on a phone that only hears it, if that differs.
    another: the label of one more choice, which opens a form for any other answer.
    stand_in: the label of one more choice, which plays the other side here, with no sheet.
    secret: its choices show only on the seat of whoever answers.
    """

    def __init__(
        self,
        id: str,
        ask: str,
        field: Field[T],
        choices: Sequence[Choice] | None = None,
        *,
        words: Callable[[T], str] | None = None,
        listen: str = "",
        another: str = "",
        stand_in: str = "",
        secret: bool = False,
    ) -> None:
        self.id, self.ask, self.field, self.listen = id, ask, field, listen or ask
        self.parts: Sequence[Field[Any]] = field.parts if isinstance(field, Several) else (field,)
        self.choices = _all_of(field) if choices is None else choices
        self.another, self.stand_in, self.secret, self._words = another, stand_in, secret, words

    def read(self, raw: Mapping[str, Json]) -> T:
        """For the frame: the answer that `write` gave this JSON for."""
        if isinstance(self.field, Several):
            return cast(T, self.field.read(raw))
        return read_values(self.parts, raw)[self.field]

    def write(self, value: T) -> dict[str, Json]:
        """For the frame: an answer as JSON, by the names of its parts."""
        written = self.field.write(value)
        return written if isinstance(self.field, Several) else {self.field.name: written}

    def words(self, value: T, choices: Sequence[Choice] = ()) -> str:
        if self._words:
            return self._words(value)
        labels = (each.label for each in (*choices, *self.choices) if each.value == value)
        return next(labels, "") or self.field.show(value)


class Reply(NamedTuple):
    """An answer on its way into a script.

    question: its question's id. Without one, it answers whichever is next, by a choice's `label`.
    values: the answer, as `Question.write` gives it. None takes the stand-in.
    by: the key of whoever answers, where several may.
    guess: it was given without sight of the question, which is asked if it is not a choice there.
    waits: it is no answer. The question is asked, even if it has only one choice.
    """

    question: str = ""
    values: Mapping[str, Json] | None = {}
    by: str | None = None
    label: str = ""
    guess: bool = False
    waits: bool = False


def replies(answers: Mapping[Question[Any], Any]) -> list[Reply]:
    """For `Resumed.answers`, where they stand beside other replies."""
    return [Reply(question.id, question.write(value)) for question, value in answers.items()]


def typed_reply(text: str) -> Reply:
    """A choice's label, then any "; input=value"."""
    pieces = text.split(";")
    label = ";".join(each for each in pieces if "=" not in each)
    values = (each.split("=", 1) for each in pieces if "=" in each)
    return Reply("", {slug(name): value.strip() for name, value in values}, None, label.strip())


class Cue(NamedTuple):
    """Where a script starts from.

    stopped: what was stored when it last stopped, as `rollers.frame.messages.Stopped`.
    discreet: the game has secrets, so a result holds only those of the seat that sees it.
    catching_up: it is only finding its place, for a roll whose changes are on the sheets already.
    """

    stopped: Json = None
    replies: Sequence[Reply] = ()
    discreet: bool = False
    catching_up: bool = False


def _all_of(field: Field[Any]) -> list[Choice]:
    if isinstance(field, Pick):
        return [Choice(label, key) for key, label in field.options]
    if isinstance(field, Switch):
        return [Choice("Yes", True), Choice("No", False)]
    if isinstance(field, Number) and field.high - field.low < _MOST_LISTED_NUMBERS:
        return numbers(range(field.low, field.high + 1))
    return []


def numbers(values: Sequence[int]) -> list[Choice]:
    """A choice for each of these numbers."""
    return [Choice(number(each), each) for each in values]
