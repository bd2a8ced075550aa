"""What can be wrong with a booklet's leaves on paper."""

from tests.browser.player import settle

_FAULTS = """async () => {
    const all = (root, selector) => [...root.querySelectorAll(selector)];
    const faults = document.querySelector(".leaf") ? [] : ["it has no leaves"];
    dispatchEvent(new Event("beforeprint"));
    all(document, ".leaf").forEach((leaf, at) => {
        const fault = (what) => faults.push(`page ${at + 1}: ${what}`);
        const edges = leaf.getBoundingClientRect();
        for (const part of all(leaf, ":not(svg *)")) {
            const { bottom, right } = part.getBoundingClientRect();
            if (bottom > edges.bottom + 1 || right > edges.right + 1)
                fault(`${part.localName} runs off the edge`);
            if (!part.getClientRects().length) fault(`${part.localName} is not shown`);
            const { color, backgroundColor } = getComputedStyle(part);
            for (const colour of [color, backgroundColor])
                if (new Set(colour.match(/[\\d.]+/g).slice(0, 3)).size > 1) fault(colour);
        }
        if (leaf.querySelector("footer b").textContent != at + 1) fault("it is misnumbered");
        if (leaf.querySelector(".text > :is(h2, h3, h4):last-child")) fault("it ends in a heading");
        if (leaf.querySelector(".text:empty")) fault("it is blank");
        const signs = (root) => [...new Set(all(leaf, `${root} sup`).map((e) => e.textContent))];
        const marks = all(leaf, "sup[data-ruling]").map((mark) => mark.textContent);
        if (`${[...new Set(marks)]}` !== `${signs(".foot-notes")}`) fault("a footnote is lost");
        for (const link of all(leaf, "a:has(.page-number)")) {
            const target = document.querySelector(link.getAttribute("href"));
            const page = all(document, ".leaf").indexOf(target.closest(".leaf")) + 1;
            if (link.lastChild.textContent.match(/\\d+/)[0] != page) fault(link.textContent);
        }
    });

    // Every word of the page as it was built is still there, and in its order.
    const html = await (await fetch(location.href)).text();
    const built = new DOMParser().parseFromString(html, "text/html").querySelector(".booklet");
    const letters = (root) => {
        const added = ".endnotes, .foot-notes, footer, .page-number, sup, thead";
        for (const part of all(root, added)) part.remove();
        return root.textContent.replace(/\\s/g, "");
    };
    const shown = document.querySelector(".booklet").cloneNode(true);
    if (letters(built) !== letters(shown)) faults.push("the text has changed");
    return faults;
}"""


def faults_of_booklet(page):
    settle(page)
    page.set_viewport_size({"width": 710, "height": 970})
    page.emulate_media(media="print")
    return page.evaluate(_FAULTS)
