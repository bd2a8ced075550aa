/** The Saves page: export everything, and bring in a file or a shared link after a preview. */

import { button, el } from "../ui/dom.js";
import { exportEverything } from "./export.js";
import { drawPreview } from "./import.js";
import { pageSignal } from "../ui/navigation.js";
import { ask } from "../python/python.js";
import { base64, SHARE_MARK } from "./share.js";

/** @param {HTMLElement} element */
export function mount(element) {
  const picker = el("input", { type: "file", name: "file" });
  const problem = el("p", { class: "problem", role: "alert" });
  const preview = el("div", { class: "import", "aria-live": "polite" });

  const open = async (/** @type {object} */ source) => {
    preview.replaceChildren(el("p", {}, "Reading…"));
    const answer = await ask({ op: "saves.read", ...source });
    problem.textContent = answer.error ? `${answer.error.message} Nothing was imported.` : "";
    preview.replaceChildren(...(answer.error ? [] : [await drawPreview(answer)]));
  };
  const openLink = () => {
    if (!location.hash.startsWith(SHARE_MARK)) return;
    const link = location.hash.slice(SHARE_MARK.length);
    history.replaceState(null, "", location.pathname);
    void open({ link });
  };
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    // Past the limit, only the size goes to Python, which words the refusal.
    const fits = file.size <= Number(element.dataset.saves);
    const source = { size: file.size, file: fits ? await base64(file).catch(() => "") : "" };
    // Or choosing the same file again would fire no event.
    picker.value = "";
    await open(source);
  });
  addEventListener("hashchange", openLink, { signal: pageSignal() });

  element.append(
    el(
      "div",
      { class: "toolbar" },
      button("Export everything", exportEverything, { class: "primary" }),
    ),
    el("p", {}, "The backup is private: it holds every secret on every sheet."),
    el("label", { class: "field" }, el("span", { class: "label" }, "Import a file"), picker),
    problem,
    preview,
  );
  openLink();
}
