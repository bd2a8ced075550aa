"""Looking at, and tampering with, what the page has stored."""

import json

from tests.browser.player import settle

_OPEN = """const database = await new Promise(resolve => {
    indexedDB.open("tableside-tables").onsuccess = event => resolve(event.target.result);
});"""
FILL_STORAGE = """() => {
    window.realPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError"); };
}"""
FREE_STORAGE = "() => { IDBObjectStore.prototype.put = window.realPut; }"


def stored(page):
    """Every stored sheet and log entry, as the browser holds it."""
    settle(page)
    return page.evaluate(
        f"""async () => {{ {_OPEN}
        const all = name => new Promise(resolve => {{
            const request = database.transaction(name).objectStore(name).getAll();
            request.onsuccess = () => resolve(request.result);
        }});
        return {{ sheets: await all("sheets"), log: await all("log") }};
        }}"""
    )


def plant(page, game, records):
    """Put raw records, by id, among the sheets of the table that a game is played at."""
    page.evaluate(
        f"""async ([game, records]) => {{ {_OPEN}
        const transaction = database.transaction("sheets", "readwrite");
        const table = JSON.parse(localStorage[`tableside:table:${{game}}`]);
        for (const [id, record] of Object.entries(records))
            transaction.objectStore("sheets").put(record, [game, table, id]);
        await new Promise(resolve => transaction.oncomplete = resolve);
        }}""",
        [game, records],
    )


def downloaded(page, label):
    """The bytes that a button downloads."""
    with page.expect_download() as download:
        page.get_by_role("button", name=label, exact=True).first.click()
    return download.value.path().read_bytes()


def open_saves(page):
    if not page.url.endswith("tools/saves/"):
        page.goto("tools/saves/")
    settle(page)


def export(page):
    settle(page)
    open_saves(page)
    return json.loads(downloaded(page, "Export everything"))


def choose_file(page, data):
    open_saves(page)
    data = data if isinstance(data, bytes) else json.dumps(data).encode()
    file = {"name": "save.json", "mimeType": "application/json", "buffer": data}
    page.get_by_label("Import a file").set_input_files(file)


def confirm_import(page):
    page.locator("[data-import]").click()
    page.locator("[data-imported]", has_text="Imported.").wait_for()
