"""All that passes between the page and Python, as JSON, defined once.

mypy checks the bridge against it, tsc checks the page against typings made from it, and an import
checks a file against it. A roll only names these types, so a phone never waits for this module.
"""

from typing import Literal, NotRequired, TypedDict

from rollers.fields import Json

Inputs = dict[str, Json]


class Die(TypedDict):
    sides: int
    face: int
    label: NotRequired[str]
    note: NotRequired[str]
    tone: NotRequired[str]


class HeldDie(TypedDict):
    """A draw of luck, as in `rollers.dice.Held`, and the side that it waits for once undone."""

    sides: int
    face: int
    hand: str


class Change(TypedDict):
    """One value of one sheet, before and after. With no key, they are whole sheets or null."""

    sheet: str
    key: str | None
    before: NotRequired[Json]
    after: NotRequired[Json]


class Shown(TypedDict):
    """A change as the log tells it."""

    sheet: str
    field: str
    before: str | int | float
    after: str | int | float
    secret: NotRequired[bool]


class Told(TypedDict):
    """What happened. `public` stands in for the headline wherever a secret must not show.

    scene: it took an adventure to this scene, or with 0 out of it.
    """

    title: str
    headline: str
    public: str | None
    dice: list[Die]
    steps: list[str]
    changed: list[Shown]
    scene: NotRequired[int]


class Grid(TypedDict):
    caption: str
    head: list[str]
    rows: list[list[str]]


class Cited(TypedDict):
    id: str
    reading: str
    instead: str


class Offer(TypedDict):
    """With no action, it reads the open roll's faces again or, with `by`, answers a script.

    answers: for the script that it starts, by question.
    by: the key of the side that would be answering.
    heard: that side is on another phone.
    standsIn: it plays that side here instead.
    sit: the choices are secret, and it only passes the device to this seat.
    """

    label: str
    group: str
    action: str
    button: str
    sets: Inputs
    asks: list[str]
    throws: bool
    price: NotRequired[str]
    main: NotRequired[bool]
    answers: NotRequired[Inputs]
    by: NotRequired[str]
    heard: NotRequired[bool]
    standsIn: NotRequired[bool]
    sit: NotRequired[str]


class OpenRoll(TypedDict):
    """The newest result: enough to draw it, and to read its faces again.

    place: the part of a page that shows it.
    real: its faces were typed in.
    reused: some of its luck had been held.
    readings: the other readings that the table took when it was thrown.
    effect: all that it has done to the sheets so far.
    kept: the inputs that say what was rolled, from which its form starts.
    done: the player has put it away, and the screen has its place back.
    seat: the seat whose screen it was made on, or "". Only that seat may see its secrets.
    offers: a script's suggestions, which cannot be found again from its faces.
    """

    id: str
    place: str
    action: str
    inputs: Inputs
    real: bool
    reused: bool
    readings: list[str]
    effect: list[Change]
    kept: Inputs
    say: NotRequired[str]
    done: NotRequired[bool]
    seat: NotRequired[str]
    offers: NotRequired[list[Offer]]
    told: Told
    outcome: str
    tone: str
    at: str
    grid: Grid | None
    rulings: list[Cited]


class Entry(TypedDict):
    """One line of a transcript: who answered which question, where in the script, and how.

    Work that was said to nobody has no `ask`.
    """

    by: str
    ask: str
    at: str
    value: Json


class Line(TypedDict):
    by: str
    text: str


class OwnDie(TypedDict):
    by: str
    sides: int
    face: int
    label: str
    note: str
    tone: str


class Story(TypedDict):
    """As in `rollers.frame.story`."""

    title: str
    outcome: str
    headline: str
    lines: list[Line]
    dice: list[OwnDie]
    rulings: list[str]


class Stopped(TypedDict):
    """All that a script needs to go on.

    seat: the seat whose screen began it, or "".
    gm: the GM's seat was on this phone then.
    notes: what each side here keeps to itself.
    at, say: where it stopped, and what it said last.
    seal: without the one that fits its inputs, answers and notes, it can only be dropped.
    """

    action: str
    inputs: Inputs
    readings: list[str]
    seat: str
    gm: bool
    transcript: list[Entry]
    notes: Inputs
    story: Story
    at: str
    say: str
    seal: NotRequired[int]


class Step(TypedDict):
    """What the rules still demand after the roll whose id is `roll`. Any offer settles it.

    stopped: it is a script that waits. Its offers are found anew each time, and listed with
        `about`, which says what it is part of, and the `seats` that can answer.
    optional: it is only an offer, which lapses once its `seat` moves on.
    """

    id: str
    roll: str
    title: str
    offers: list[Offer]
    seat: NotRequired[str]
    optional: NotRequired[bool]
    stopped: NotRequired[Stopped]
    about: NotRequired[str]
    seats: NotRequired[list[str]]


class Play(TypedDict):
    """A table, apart from its sheets and its log. The seat lists sheets, latest played first."""

    seat: list[str]
    open: OpenRoll | None
    owed: list[Step]
    held: list[HeldDie]


class Choices(TypedDict):
    """What is legal now. `waiting` counts the owed steps that queue behind those listed."""

    offers: list[Offer]
    owed: list[Step]
    waiting: int


class Start(TypedDict):
    """Start an action.

    sheet: the one whose counter was tapped.
    seat: the one whose play screen sends it.
    typed: the faces of real dice.
    """

    do: Literal["start"]
    place: str
    action: str
    inputs: Inputs
    answers: NotRequired[Inputs]
    sheet: NotRequired[str]
    seat: NotRequired[str]
    typed: NotRequired[str]
    real: NotRequired[bool]


class Choose(TypedDict):
    """Take an offer of the open roll, or of an owed step. `inputs` answer what it asks."""

    do: Literal["choose"]
    place: str
    offer: Offer
    step: NotRequired[str]
    seat: NotRequired[str]
    inputs: NotRequired[Inputs]
    typed: NotRequired[str]
    real: NotRequired[bool]


class AtTable(TypedDict):
    game: str
    play: Play


class TurnRequest(AtTable):
    id: str
    command: Start | Choose


class Turn(TypedDict):
    """What a command does. `thrown` are the site's own dice, of which `used` had been held."""

    open: OpenRoll
    changes: list[Change]
    owes: list[Step]
    settles: list[str]
    thrown: list[HeldDie]
    used: list[HeldDie]
    choices: Choices


class RemovalRequest(AtTable):
    sheet: str


class Removal(TypedDict):
    """`settles` are the owed steps that cannot be done without the sheet."""

    told: Told
    changes: list[Change]
    settles: list[str]


class PreviewRequest(AtTable):
    """`inputs` are those that the player has set, and `draw` names controls that the page lacks.

    purpose: a replay has its dice down, and the lab finds its own odds.
    offer, step, seat: the choice that opened it, the step that holds that, and the screen's seat.
    real: the form has a box for real dice, which wants a hint.
    """

    action: str
    inputs: Inputs
    draw: list[str]
    purpose: Literal["roll", "replay", "lab"]
    offer: NotRequired[Offer]
    step: NotRequired[str]
    seat: NotRequired[str]
    chips: NotRequired[bool]
    real: NotRequired[bool]


class Chance(TypedDict):
    id: str
    label: str
    tone: str
    percent: str
    fraction: str


class Preview(TypedDict):
    """`filled` are the fields that a sheet decides. `blocked` says why it cannot be done now."""

    values: Inputs
    filled: list[str]
    controls: dict[str, Json]
    odds: list[Chance]
    blocked: str
    hint: str


class NewSheet(TypedDict):
    kind: str
    values: Inputs


class Tap(TypedDict, total=False):
    """One of these, or none.

    keeps: the selected values that outlast a roll.
    shared: they are selected for every seat.
    menu: what a meter offers first, beside the sheet that it would `show`.
    """

    select: Inputs
    keeps: list[str]
    shared: bool
    start: Offer
    add: NewSheet
    show: str
    make: str
    menu: list[Offer]


class Piece(TypedDict):
    """As in `rollers.pieces`."""

    kind: str
    label: str
    tap: Tap
    value: str
    note: str
    on: bool | None
    pips: list[int]
    sides: int
    dim: bool
    secret: bool


class Row(TypedDict):
    heading: str
    columns: int
    pieces: list[Piece]


class SeatHere(TypedDict):
    id: str
    name: str


class Screen(TypedDict):
    """`seats` are all those on this phone, and `blocked` says why `go` cannot be done.

    more: as with a menu, the rules have yet to say which of these are legal.
    """

    seat: str
    name: str
    line: str
    seats: list[SeatHere]
    meters: list[Piece]
    rows: list[Row]
    go: Offer
    chance: str
    blocked: str
    more: list[Offer]
    next: list[Piece]


class ScreenRequest(AtTable):
    selected: Inputs


class Offers(TypedDict):
    offers: list[Offer]


class MenuRequest(AtTable, Offers):
    seat: str


class Card(TypedDict):
    """One seat on the board. Its pieces are public, and cannot be tapped."""

    seat: str
    name: str
    line: str
    meters: list[Piece]
    pieces: list[Piece]


class Board(TypedDict):
    cards: list[Card]


class Seated(TypedDict):
    """Null while no seat is taken."""

    screen: Screen | None


class Role(TypedDict):
    """A name in a scene's cast, from `least` players up: `count`, or one for each player `past`."""

    name: str
    count: int
    past: int | None
    least: int


class Block(TypedDict):
    """Its kind is "aloud", "notes" or "secret". Each node is `[tag, attributes, *children]`."""

    kind: str
    nodes: list[Json]


class PlannedScene(TypedDict):
    cast: list[Role]


class Fork(TypedDict):
    """What is asked as a scene ends. Each choice is a sentence, in which "{who}" needs a name."""

    question: str
    choices: list[str]


class Scene(PlannedScene):
    title: str
    act: str
    blocks: list[Block]
    forks: list[Fork]


class Member(NewSheet):
    """As in `rollers.reference`."""

    name: str
    role: str
    numbers: str
    by_players: dict[str, Inputs]


class Adventure(TypedDict):
    """`notes` go with every scene. `endings` are the ways in which the `ending` can go."""

    title: str
    scenes: list[Scene]
    notes: list[Scene]
    ending: Scene
    endings: list[Scene]
    members: list[Member]
    players: list[int]


class Plan(TypedDict):
    """All that the rules need of an adventure. Its last scene is the ending."""

    title: str
    scenes: list[PlannedScene]
    members: list[Member]
    players: list[int]


class Extra(NewSheet):
    """A sheet out of play: the part called `name`, or else a foe that was made up in `scene`."""

    id: str
    name: str
    scene: int


class ForkAnswer(TypedDict):
    """To a scene's fork, counted from 0. With no choice, it takes an earlier answer back."""

    scene: int
    fork: int
    choice: str
    who: str


class Happened(ForkAnswer):
    words: str


class Place(TypedDict):
    """Where a table is in an adventure.

    began, entered: the ids of the log entries that started it, and that led to this scene.
    players: 0 while it is unknown.
    ending: the title of the one that was chosen.
    parts: for each sheet of the scene's cast, the part that it plays.
    wings: the sheets that wait for another scene.
    happened: the outcomes that were chosen, in the order of their scenes.
    visited: the scenes that have been in play.
    """

    adventure: str
    began: str
    entered: str
    scene: int
    players: int
    ending: str
    parts: dict[str, str]
    wings: list[Extra]
    happened: NotRequired[list[Happened]]
    visited: NotRequired[list[int]]


class Move(TypedDict):
    """With no plan, the adventure is put away. `opens`: an evening begins, after one that ended."""

    adventure: str
    plan: Plan | None
    scene: NotRequired[int]
    players: NotRequired[int]
    ending: NotRequired[str]
    answer: NotRequired[ForkAnswer]
    opens: NotRequired[bool]


class MoveRequest(AtTable, Move):
    id: str


class CastCard(TypedDict):
    """One of the cast: a card, and then what can be done with them.

    scaled: the numbers that the party's size has changed, in words.
    """

    sheet: str
    member: str
    scaled: str
    pieces: list[Piece]


class InScene(TypedDict):
    """`ends` is the game's rule for ending the scene. `counts`: it needs the party's size.

    opposed: a foe is still standing. over: the game's own rule has closed this scene already.
    names: the players that this device knows of.
    """

    cast: list[CastCard]
    moves: list[Piece]
    ends: Offer | None
    counts: bool
    opposed: bool
    over: bool
    names: list[str]


class NightRequest(AtTable):
    """`log` is the evening's, oldest first."""

    log: list[Told]


class Closing(TypedDict):
    """As a `Verdict` in `rollers.evening`. `names` are those who may have won the prize."""

    headline: str
    line: str
    rule: Offer | None
    prize: str
    names: list[str]


class Finish(TypedDict):
    """`story` is what was read aloud at the ending. `winners` are by the table's word."""

    title: str
    ending: str
    story: list[str]
    winners: list[str]
    log: list[Told]


class FinishRequest(AtTable, Finish):
    id: str


class Fate(TypedDict):
    name: str
    words: str


class Highlight(TypedDict):
    scene: int
    words: str


class Recap(TypedDict):
    """An evening for the group's chat. `id` is that of the log entry that finished it."""

    id: str
    title: str
    headline: str
    line: str
    ending: str
    happened: NotRequired[list[str]]
    story: list[str]
    fates: list[Fate]
    highlights: list[Highlight]
    caveat: str


class PrepRequest(TypedDict):
    """A page of a GM's own Markdown, parsed. Each node is `[tag, attributes, *children]`."""

    nodes: list[Json]


class PrepTable(TypedDict):
    title: str
    button: Json


class PrepPage(TypedDict):
    """`nodes` are the whole page, ready to draw. `problems` say what does not roll or run."""

    nodes: list[Json]
    tables: list[PrepTable]
    adventure: Adventure | None
    problems: list[str]


class DraftRequest(TypedDict):
    """Without `values`, a whole new character. `put` has what was typed or chosen, by line."""

    game: str
    values: NotRequired[Inputs]
    put: dict[str, str]
    roll: list[str]


class Option(TypedDict):
    id: str
    label: str


class DraftLine(TypedDict):
    """As in `rollers.making`.

    typed: it can be typed over. used: another is worked out from it. secret: Hide covers it.
    """

    id: str
    label: str
    words: str
    typed: bool
    fixed: bool
    used: bool
    options: list[Option]
    note: str
    secret: bool


class Draft(TypedDict):
    sheet: NewSheet
    lines: list[DraftLine]
    warnings: list[str]
    ruling: str
    ours: bool


class IdeaRequest(TypedDict):
    game: str
    idea: str


class Idea(TypedDict):
    """ours: Tableside made it up, and not the game's author."""

    ours: bool
    label: str
    words: str
    sheet: NotRequired[NewSheet]


class NotesRequest(TypedDict):
    game: str
    ids: list[str]
    seat: NotRequired[list[str]]


class Notes(TypedDict):
    lines: list[str]
    warnings: list[str]


class SheetNotes(TypedDict):
    """In the order asked for."""

    notes: list[Notes]


class TrayRequest(TypedDict):
    expression: str
    typed: str


class BookRequest(TypedDict):
    """tables: as a page's `data-rolls` has them. stats: what was typed for those asked."""

    tables: Json
    game: str
    seat: list[str]
    stats: dict[str, str]
    typed: str
    apart: NotRequired[bool]


class BookRoll(TypedDict):
    """rows: the one that came up, or one for each column. chances: for a move, every row's.

    sum: the notation and its total, unless more was rolled than that.
    """

    told: Told
    sum: list[str]
    text: str
    rows: list[int]
    chances: list[str]
    columns: int


class BookAnswer(TypedDict):
    """asks: the stat that no sheet here gives."""

    asks: NotRequired[str]
    rolled: NotRequired[BookRoll]


class Typed(TypedDict):
    expression: str


class KeyRequest(Typed):
    key: str


class Hint(TypedDict):
    """Which real dice to type, and in what order."""

    hint: str


class Wanted(TypedDict):
    """A real die that has yet to be read."""

    sides: int
    label: str
    lowest: int


class Fault(TypedDict):
    """A refusal, and the input or the character at fault."""

    message: str
    field: str
    position: NotRequired[int]
    wanted: NotRequired[list[Wanted]]


class Question(TypedDict, total=False):
    """A question of the odds lab: dice, or an action with its game's sheets."""

    dice: str
    game: str
    action: str
    inputs: Inputs
    readings: list[str]
    measure: str
    sheets: dict[str, Json]


Sweep = TypedDict("Sweep", {"input": str, "label": str, "from": int | str, "to": int | str})


class LabForm(TypedDict):
    """`dropped` says why some inputs were left out."""

    controls: dict[str, list[Json]]
    inputs: Inputs
    dropped: list[str]
    readings: Json
    measure: Json
    sweeps: list[Sweep]


class LinkRequest(TypedDict):
    question: Question
    sweep: Sweep | None


class Link(TypedDict):
    """All that another phone needs to ask the same question. `secret`: it tells a secret."""

    inputs: Inputs
    sheets: dict[str, Json]
    secret: bool


class CompareRequest(TypedDict):
    questions: list[Question | None]
    sweep: NotRequired[Sweep | None]
    quick: NotRequired[bool]


class LabNote(TypedDict, total=False):
    lines: list[str]
    error: Fault


class Comparison(TypedDict):
    """`long`: it would have delayed a roll, so nothing was worked out."""

    long: bool
    notes: list[LabNote]
    figures: list[Json]


class SavedTable(Play):
    """`alias`: the id by which other phones know a first table. `away`: it has been put away."""

    game: str
    id: str
    name: str
    alias: NotRequired[str]
    away: NotRequired[bool]


class SavedSheet(TypedDict):
    """A sheet with no `table` joins the one in use. `partial`: it leaves other values alone."""

    game: str
    table: NotRequired[str]
    id: str
    kind: str
    version: int
    revision: int
    values: Inputs
    partial: NotRequired[bool]


class SavedEntry(Told):
    game: str
    table: str
    id: str
    time: str


class ReadRequest(TypedDict, total=False):
    """A file in base64 with its size, or a shared link's fragment."""

    file: str
    size: int
    link: str


class InviteRequest(TypedDict):
    link: str


class Invite(TypedDict):
    """A checked invite. `values` start the table's own sheet.

    players: the kinds of sheet that players sit down with.
    common: the fields that every phone should agree on. One that `values` lacks is at its start.
    """

    game: str
    id: str
    name: str
    values: Inputs
    players: list[str]
    common: list[str]


class SheetPairs(TypedDict):
    """Each pair is a sheet of this phone, and the one from a file that would replace it."""

    pairs: list[list[SavedSheet]]


class Differences(TypedDict):
    changed: list[list[Shown]]


class ReadSave(TypedDict):
    """A checked file in today's format. `labels` names each sheet."""

    tables: list[SavedTable]
    sheets: list[SavedSheet]
    log: list[SavedEntry]
    labels: list[str]
