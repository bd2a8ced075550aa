"""Every page, for everyone: axe, small screens, large text, keyboards, no scripts, and paper."""

import re

import pytest
from playwright.sync_api import expect

from build_tools.project import CODE
from rollers.games import find_game, game_ids
from tests.browser.player import Player, settle

SECTIONS = [*game_ids(), "the rest"]
AXE = CODE / "node_modules/axe-core/axe.min.js"
RUN_AXE = """async () => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
OVERFLOW = "() => document.documentElement.scrollWidth - document.documentElement.clientWidth"
# Links and dice inside a sentence are exempt, as they are in WCAG.
SMALL_TARGETS = """() => [...document.querySelectorAll(`button:not([data-dice]), select,
        summary, .toggle, input:not([type=checkbox]), nav a, .button`)]
    .filter(each => each.checkVisibility())
    .filter(each => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map(each => each.outerHTML.slice(0, 120))"""
# `said` gathers each change to whatever a screen reader would read out unasked.
LISTEN = """() => {
    window.said = [];
    const live = ":is([aria-live], output, [role=alert], [role=status]):not([aria-live=off])";
    new MutationObserver(changes => {
        const changed = changes.map(({ target }) => target.closest ? target : target.parentElement);
        for (const region of new Set(changed.map(each => each?.closest(live))))
            if (region?.textContent) said.push(region.textContent);
    }).observe(document.body, { childList: true, subtree: true, characterData: true });
}"""
OPENERS = {
    "a sheet": "[data-add] button",
    "its editor": ".card:last-child summary",
    "a roller": "[data-shut] > .roll-it",
    "a result": "[data-roller]:not([data-shut]) [type=submit]",
}


def axe_faults(page):
    """What axe finds on the page as it stands, in the light theme and in the dark."""
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    found = []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        found += page.evaluate(RUN_AXE)
    return found


def pages_of(site, section):
    paths = [file.relative_to(site).as_posix() for file in sorted(site.rglob("*.html"))]
    owner = {path: path.split("/")[0] for path in paths}
    return [
        path.removesuffix("index.html")
        for path in paths
        if (owner[path] if owner[path] in SECTIONS else "the rest") == section
    ]


def open_in_use(page, path):
    """Open a page with a sheet, a result and a preview showing. Returns those that it has."""
    page.goto(path)
    settle(page)
    opened = set()
    for name, opener in OPENERS.items():
        if page.locator(opener).count():
            page.locator(opener).first.evaluate("element => element.click()")
            settle(page)
            opened.add(name)
    page.evaluate(
        "() => document.querySelectorAll('details').forEach(folded => folded.open = true)"
    )
    if page.locator("main a[data-term]").count():
        page.locator("a[data-term]:visible").first.focus()
        expect(page.locator(".preview")).to_be_visible()
        opened.add("a preview")
    return opened


@pytest.mark.parametrize("section", SECTIONS)
def test_every_page_passes_axe_in_both_themes_and_fits_a_small_screen(new_context, site, section):
    context = new_context(reduced_motion="reduce", viewport={"width": 320, "height": 568})
    page, faults, paths, opened = context.new_page(), [], pages_of(site, section), set()
    for path in paths:
        opened |= open_in_use(page, path)
        found = page.evaluate(SMALL_TARGETS) + axe_faults(page)
        for size in ("100%", "200%"):
            page.evaluate("size => document.documentElement.style.fontSize = size", size)
            found += [f"scrolls sideways at {size}"] * (page.evaluate(OVERFLOW) > 0)
        faults += [f"{path}: {each}" for each in found]
    assert not faults, "\n".join(faults)
    assert paths
    assert opened >= ({*OPENERS, "a preview"} if section in game_ids() else set())


def test_the_dialogs_and_the_contents_pass_axe(new_context):
    page = new_context(reduced_motion="reduce").new_page()
    page.goto("bastard/?q=luck")
    page.locator("[data-hit]").first.wait_for()
    for opener, shown in [(None, "#search"), ("Rules", "#contents"), ("Dice", "dialog[open]")]:
        if opener:
            page.locator(".bar").get_by_role("button", name=opener).click()
        expect(page.locator(shown)).to_be_visible()
        assert axe_faults(page) == []
        page.keyboard.press("Escape")
    page.locator("[data-open-pins]").click()
    expect(page.locator(".pins")).to_be_visible()
    assert axe_faults(page) == []


@pytest.mark.parametrize("game", game_ids())
def test_a_result_appears_beside_the_roll_button_and_moves_nothing(page, game):
    roller = Player(page, game).roller(find_game(game).actions[0].id, "rule")
    button = roller.element.locator("[type=submit]")
    button.evaluate("button => button.scrollIntoView({ block: 'end' })")
    before = button.bounding_box()
    button.tap()
    expect(roller.output.locator(".headline")).to_be_in_viewport(ratio=0.9)
    settle(page)
    assert button.bounding_box() == before


def test_with_the_keyboard_open_no_bar_covers_the_field_in_use(new_context):
    page = new_context(viewport={"width": 320, "height": 280}).new_page()
    Player(page, "bastard").add_sheet("character", "Soot").element.locator("summary").click()
    for box in page.locator(".card input[type=text]").all():
        box.focus()
        assert box.evaluate(
            """box => {
                const { x, y, width, height } = box.getBoundingClientRect();
                return document.elementFromPoint(x + width / 2, y + height / 2) === box;
            }"""
        )


@pytest.mark.parametrize("colours", ["none", "active"])
def test_a_fight_by_keyboard_is_announced_once_a_roll_and_keeps_its_focus(new_context, colours):
    page = new_context(forced_colors=colours, reduced_motion="reduce").new_page()
    player = Player(page, "knight-posse")
    player.add_sheet("knight", "Sir Anvil")
    fight = player.roller("fight", "rule")
    fight.element.locator("summary").press("Enter")
    page.evaluate(LISTEN)
    roll = fight.element.get_by_role("button", name=find_game("knight-posse").actions[0].button)
    for _ in range(2):
        fight.element.get_by_role("textbox", name="Real dice").fill("4 4")
        roll.press("Enter")
        settle(page)
        expect(roll).to_be_focused()
    first, second = page.evaluate("() => said")
    assert first == second
    assert "A tie" in first

    fight.output.get_by_role("button", name="Undo").press("Enter")
    assert fight.element.evaluate("form => form.contains(document.activeElement)")
    player.go("table")
    minus = page.get_by_role("button", name="Sir Anvil: Health minus 1")
    minus.press("Space")
    settle(page)
    expect(minus).to_be_focused()
    expect(page.get_by_role("textbox", name="Sir Anvil: Health")).to_have_value("2")


@pytest.mark.parametrize("scripts", ["off", "missing"])
def test_without_scripts_the_rules_read_and_no_button_is_dead(new_context, server, scripts):
    server.drop("*.js")
    page = new_context(java_script_enabled=scripts == "missing").new_page()
    page.goto("badass-city/")
    expect(page.get_by_text("This roller needs JavaScript")).to_be_visible()
    page.goto("badass-city/moves/")
    expect(page.locator("button:visible")).to_have_text(["Rules"])
    page.get_by_role("button", name="Rules").click()
    page.locator("#contents").get_by_role("link", name="Bulletproof Blues").click()
    expect(page.locator("h1")).to_have_text("Bulletproof Blues")
    page.goto("bulletproof-blues/benchmarks/")
    expect(page.locator("#table-benchmarks tbody tr:visible")).to_have_count(2 * 14)
    expect(page.locator("button:visible")).to_have_text(["Rules"])


@pytest.mark.parametrize("game", game_ids())
@pytest.mark.parametrize("name", ["cheat-sheet", "starter"])
def test_a_cheat_sheet_and_a_starter_print_on_two_sides(page, game, name):
    Player(page, game).go(name)
    for fold in page.locator(".spoilers > summary").all():
        fold.click()
    assert page.locator(".spoilers:not([open])").count() == 0
    for paper in ("A4", "Letter"):
        assert 1 <= len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) <= 2
