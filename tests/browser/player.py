"""A player's hands: driving rollers and sheets in a real page, by what a player sees.

    player = Player(page, "some-game")
    player.add_sheet("knight", "Sir Anvil", health=2)
    fight = player.roller("fight", "fighting")  # the first such roller on some-game/fighting/
    fight.set(who="Sir Anvil", toggles=["Hardcore"]).roll("5 3")
    fight.take("Call Bullshit", dice="5 2", caller="Sir Ember")
    assert player.sheet("Sir Anvil").read("health", "dice") == (2, 1)

Field names use `_` for `-`. A list or a toggle is chosen by its value or by words in its label.
Rows are a list of dicts.
"""

from playwright.sync_api import expect

from build_tools.project import CODE
from rollers.engine import find_action
from rollers.games import find_game

_TAPS = (CODE / "docs/assets/js/ui/taps.js").read_text(encoding="utf-8")
OWN_FIELD = "[data-field='{}']:not([data-field] *)"
REAL_DICE = """on => {
    localStorage[`${document.documentElement.dataset.storage}:real-dice`] = on;
}"""
# A page ignores a second tap for a moment. With this, that moment passes once the page has settled.
QUICK_THUMB = """{
    const [later, rests] = [setTimeout, new Map()];
    window.setTimeout = (run, delay, ...given) => {
        if (delay !== DOUBLE_TAP_MS) return later(run, delay, ...given);
        const timer = later(() => window.holdsRests || (rests.delete(timer) && run()), delay);
        rests.set(timer, run);
        return timer;
    };
    window.endRests = () => rests.forEach((run, timer) => rests.delete(timer) && run());
}""".replace("DOUBLE_TAP_MS", _TAPS.partition("DOUBLE_TAP_MS = ")[2].partition(";")[0])
SHOWN_IN_FIELD = """function shown(field) {
    const all = (root, selector) => [...root.querySelectorAll(selector)];
    const [{ kind }, box] = [field.dataset, field.querySelector("[name]")];
    if (kind === "switch") return box.checked;
    if (kind === "picks") return all(field, "input:checked").map(each => each.value);
    if (kind === "number") return box.value ? Number(box.value) : null;
    if ("chips" in field.dataset) return field.querySelector(":checked")?.value ?? "";
    if (kind !== "rows") return box.value;
    const cells = row => all(row, "[data-field]").map(each => [each.dataset.field, shown(each)]);
    return all(field, "ol > li").map(row => Object.fromEntries(cells(row)));
}"""


def settle(page):
    """Wait until the page has mounted, and no roll, form or save is still on its way."""
    page.wait_for_function(
        """() => !document.querySelector(`[data-updating], [data-waiting], [data-saving],
            [data-mounting], .roller form:not([data-live]), [data-sheets]:not([data-live])`)
            && (window.endRests?.(), true)"""
    )


def tap_twice(page, target):
    """Two touches at one spot, the second at the very moment that the first has been answered.

    The guard's timer is held meanwhile, so that a busy machine cannot part them.
    """
    target.evaluate("element => element.scrollIntoView({ block: 'center' })")
    target.evaluate(
        """async element => {
            const { x, y, width, height } = element.getBoundingClientRect();
            const click = { bubbles: true, cancelable: true, detail: 1 };
            const tap = () => document.elementFromPoint(x + width / 2, y + height / 2)
                .dispatchEvent(new MouseEvent("click", click));
            window.holdsRests = true;
            tap();
            do await new Promise(requestAnimationFrame);
            while (document.querySelector("[data-waiting], [data-updating]"));
            tap();
            window.holdsRests = false;
        }"""
    )
    settle(page)


def read_fields(root, names):
    fields = (root.locator(OWN_FIELD.format(name.replace("_", "-"))).first for name in names)
    values = tuple(field.evaluate(SHOWN_IN_FIELD) for field in fields)
    return values if len(values) > 1 else values[0]


def set_fields(root, values, *, in_row=False):
    for name, value in values.items():
        name = name.replace("_", "-")
        field = root.locator(f"[data-field='{name}']" if in_row else OWN_FIELD.format(name)).first
        field.evaluate("field => field.closest('details')?.setAttribute('open', '')")
        _set_field(field, value)
        settle(root.page)


def unfold(holder):
    """Open a sheet's row or long list of choices, if it is closed."""
    fold = holder.locator(":scope > .fold[aria-expanded=false]")
    if fold.count():
        fold.click()
    return holder


def _set_field(field, value):
    unfold(field)
    kind = field.get_attribute("data-kind")
    if kind == "switch":
        field.locator("input").set_checked(value)
    elif kind == "picks":
        boxes = field.locator("label")
        choices = boxes.evaluate_all("all => all.map(l => [l.control.value, l.textContent])")
        wanted = {_choose(choices, each) for each in value}
        for key, _ in choices:
            field.locator(f"input[value={key!r}]").set_checked(key in wanted)
            settle(field.page)
    elif kind == "rows":
        while field.locator("[data-remove-row]").count():
            unfold(field.locator("li").first).locator("[data-remove-row]").click()
        for row in value:
            field.locator("[data-add-row]").click()
            set_fields(field.locator("li").last, row, in_row=True)
    elif kind in ("pick", "who"):
        pick(field, value)
    else:
        field.locator("[name]").first.fill(str(value))


def pick(group, value):
    """Choose from the chips or the drop-down inside `group`."""
    if group.locator("select").count():
        select(group.locator("select"), value)
        return
    chips = group.locator(".toggle")
    choices = chips.evaluate_all("all => all.map(l => [l.control.value, l.textContent])")
    chosen = [key for key, _ in choices].index(_choose(choices, str(value)))
    chips.nth(chosen).locator("input").click()


def select(box, value):
    choices = box.evaluate("box => [...box.options].map(each => [each.value, each.text])")
    box.select_option(value=_choose(choices, str(value)))


def _choose(choices, wanted):
    exact = [key for key, label in choices if wanted in (key, label)]
    found = exact or [key for key, label in choices if wanted in label]
    assert found, f"{wanted!r} is not among {choices}"
    return found[0]


class Form:
    """A roller's form, or the form that an offer opened."""

    def __init__(self, element):
        self.element, self.page = element, element.page

    def set(self, **values):
        set_fields(self.element, values)
        return self

    def odds(self):
        """Exact chances as shown, by outcome id."""
        settle(self.page)
        return dict(
            self.element.locator(":scope > .odds li").evaluate_all(
                "all => all.map(li => [li.dataset.chance, li.querySelector('small').textContent])"
            )
        )

    @property
    def problem(self):
        return self.element.locator(":scope > .problem").inner_text()

    @property
    def blocked(self):
        """Whether its button is dimmed, because the rules would refuse."""
        return self.element.locator(":scope > [data-blocked]").count() > 0

    def read(self, *names):
        return read_fields(self.element, names)

    def choices(self, name):
        """The labels on a list."""
        field = self.element.locator(OWN_FIELD.format(name))
        return field.locator("option, .toggle:has([type=radio])").all_text_contents()

    def roll(self, dice=""):
        """Tap the button, after typing any real dice."""
        box = self.element.locator("[data-real-dice] input").first
        if dice or (box.count() and box.input_value()):
            box.evaluate("box => box.closest('details')?.setAttribute('open', '')")
            box.fill(dice)
        settle(self.page)
        self.element.locator(":scope > .primary").click(force=self.blocked)
        settle(self.page)
        return self


class Roller(Form):
    def __init__(self, element):
        super().__init__(element.locator("form"))
        self.output = element.locator("output")

    @property
    def outcome(self):
        return self.output.get_attribute("data-outcome")

    @property
    def text(self):
        return self.output.inner_text()

    @property
    def faces(self):
        return [
            int(each.replace("−", "-")) for each in self.output.locator(".die").all_inner_texts()
        ]

    @property
    def offers(self):
        """Their labels, without their prices."""
        offers = self.output.locator("[data-offer]")
        return offers.evaluate_all("all => all.map(each => each.firstChild.textContent)")

    def open(self, label):
        """Open the form of the offer whose label holds `label`."""
        form = self.page.locator("dialog[open] .asking")
        if not form.count():
            self._offer(label).click()
        settle(self.page)
        return Form(form)

    def take(self, label, /, dice="", **asked):
        """`dice` are tapped as real ones, which is the mode from then until they are read."""
        self.page.evaluate(REAL_DICE, bool(dice))
        form = self.open(label)
        if asked or form.element.count():
            form.set(**asked).roll()
        for face in dice.replace(",", " ").split():
            self.output.locator(f"[data-face='{face}']").click()
            settle(self.page)
        self.page.evaluate(REAL_DICE, False)
        return self

    def undo(self):
        self.output.get_by_role("button", name="Undo", exact=True).click()
        settle(self.page)
        return self

    def drop_steps(self):
        while (drops := self.output.locator("[data-drop]")).count():
            drops.first.click()
            settle(self.page)

    def _offer(self, label):
        assert any(label in each for each in self.offers), f"{label!r} not in {self.offers}"
        exact = [at for at, each in enumerate(self.offers) if each == label]
        found = exact or [at for at, each in enumerate(self.offers) if label in each]
        return self.output.locator("[data-offer]").nth(found[0])


class Row:
    def __init__(self, element):
        self.element = element

    def set(self, **values):
        set_fields(self.element, values, in_row=True)
        return self


class Card:
    def __init__(self, element):
        self.element = element

    def set(self, **values):
        set_fields(self.element, values)
        return self

    def read(self, *names):
        """What the card shows in these fields: one value, or a tuple of several."""
        return read_fields(self.element, names)

    def row(self, name, nth):
        """One row of a list, opened."""
        rows = self.element.locator(OWN_FIELD.format(name))
        rows.evaluate("rows => rows.closest('details')?.setAttribute('open', '')")
        return Row(unfold(rows.locator("li").nth(nth)))

    def plus(self, label):
        self.element.get_by_role("button", name=f"{label} plus 1").click()
        settle(self.element.page)
        return self

    @property
    def notes(self):
        return self.element.locator(".notes").inner_text()

    def press(self, label):
        self.element.evaluate("card => card.querySelector('details')?.setAttribute('open', '')")
        self.element.get_by_role("button", name=label, exact=True).click()
        settle(self.element.page)


class Player:
    def __init__(self, page, game, sheets="table"):
        """`sheets` names the game's page that holds its sheets and its log."""
        self.page, self.game, self.sheets = page, game, sheets

    def go(self, name="index"):
        """Open one of the game's pages, unless it is already open."""
        path = f"{self.game}/" if name == "index" else f"{self.game}/{name}/"
        if not self.page.url.partition("#")[0].endswith(f"/{path}"):
            settle(self.page)
            self.page.goto(path)
        settle(self.page)
        return self

    def reload(self):
        settle(self.page)
        self.page.reload()
        settle(self.page)

    def roller(self, action, page_name=None, nth=0):
        """A roller on the named page, or on its rule's; by default, on the page in view."""
        if page_name == "rule":
            page_name = find_action(find_game(self.game), action).at.partition("#")[0]
        if page_name:
            self.go(page_name)
        name = f"{self.game}/{action}"
        element = self.page.locator(f".roller[data-place^='{name}?']").nth(nth)
        if element.get_attribute("data-shut") is not None:
            element.locator(".roll-it").click()
            settle(self.page)
        return Roller(element)

    def add_sheet(self, kind, name=None, /, example="", **values):
        adder = self.go(self.sheets).page.locator(f"[data-add='{kind}']")
        count = self.page.locator(".card").count()
        pick(adder, example)
        adder.locator("button").click()
        expect(self.page.locator(".card")).to_have_count(count + 1)
        settle(self.page)
        key = self.page.evaluate("() => document.activeElement.closest('.card').dataset.sheet")
        card = Card(self.page.locator(f"[data-sheet='{key}']"))
        card.set(**({"name": name} if name is not None else {}), **values)
        card.element.locator("details").evaluate("more => more.open = false")
        self.dismiss_notices()
        return card

    def sheet(self, name="table"):
        """A card on the page of sheets, by its name; by default, the table's own."""
        self.go(self.sheets)
        if name == "table":
            return Card(self.page.locator("[data-sheet=table]"))
        return Card(self.page.get_by_role("region", name=name, exact=True))

    def undo(self):
        """Undo the game's last log entry, from the page of sheets."""
        self.go(self.sheets).page.locator("[data-undo]").first.click()
        settle(self.page)

    def log(self):
        """The log's rows, newest first."""
        return self.go(self.sheets).page.locator("[data-log] li").all_inner_texts()

    def dismiss_notices(self):
        settle(self.page)
        while self.page.get_by_role("button", name="Dismiss").count():
            self.page.get_by_role("button", name="Dismiss").first.click()
