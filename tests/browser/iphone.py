"""Scripts that make Chromium behave as WebKit's sources say that an iPhone does."""

INSTALLED = "navigator.standalone = true;"
IN_SAFARI = "navigator.standalone = false;"

# Playwright's own calls count as taps in Chromium, so real ones are counted here.
_TAPS = """window.lastTap = -Infinity;
    addEventListener("pointerup", () => window.lastTap = performance.now(), true);
    window.justTapped = () => performance.now() - window.lastTap < 5000;"""

# As IDBConnectionToServer::connectionToServerLost: connections close, and for good no more open.
LOSABLE_STORAGE = """{
    const [open, connections] = [IDBFactory.prototype.open, []];
    let lost = false;
    IDBFactory.prototype.open = function (...given) {
        if (!lost) {
            const request = open.apply(this, given);
            request.addEventListener("success", () => connections.push(request.result));
            return request;
        }
        const words = "Connection to Indexed Database server lost. Refresh the page to try again";
        const request = new EventTarget();
        request.error = new DOMException(words, "UnknownError");
        setTimeout(() => request.onerror(new Event("error")));
        return request;
    };
    window.dropConnections = ({ forGood, silently }) => {
        lost = forGood;
        for (const each of connections.splice(0)) {
            each.close();
            if (!silently) each.dispatchEvent(new Event("close"));
        }
    };
}"""

# `refusals` names the errors that the next calls get.
SHARE_SHEET = f"""{_TAPS}
    Object.assign(window, {{ sent: [], refusals: [], calls: 0 }});
    navigator.canShare = ({{ files }}) => files.length > 0;
    navigator.share = async ({{ files }}) => {{
        calls++;
        const refusal = justTapped() ? refusals.shift() : "NotAllowedError";
        if (refusal) throw new DOMException("", refusal);
        for (const file of files) sent.push([file.name, await file.text()]);
    }};"""

WAKE_LOCK = f"""{_TAPS}
    Object.assign(window, {{ locks: [], refused: 0 }});
    window.held = () => locks.filter(lock => !lock.released).length;
    WakeLock.prototype.request = async () => {{
        if (!justTapped()) throw (refused++, new DOMException("", "NotAllowedError"));
        await new Promise(resolve => setTimeout(resolve));
        locks.push({{ released: false, async release() {{ this.released = true; }} }});
        return locks.at(-1);
    }};"""


def without_popover(page, server):
    """Safari 16 knows neither the methods, nor the attributes, nor the selector."""

    def unknown(exchange):
        exchange.body = exchange.body.replace(b"popover", b"unheard")
        exchange.reply()

    for files in ("*.html", "*.css"):
        server.fault(files, unknown)
    page.add_init_script(
        """for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"])
            delete HTMLElement.prototype[name];"""
    )


def add_notch(page, side, bottom):
    insets = {"left": side, "right": side, "bottom": bottom}
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
