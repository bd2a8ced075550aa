/** Drawing an adventure's scenes as a whole: how far it has got, and the list to jump from. */

import { button, el } from "../ui/dom.js";
import { visitedAt } from "./adventure.js";
import { caption } from "./scene.js";

/** @import {Adventure, Place} from "../messages.js" */

/**
 * @param {Adventure} adventure
 * @param {number} now
 */
export function drawProgress({ scenes }, now) {
  const bars = scenes.map(({ act }, at) =>
    el("i", { "data-full": at < now, "data-opens": at > 0 && act !== scenes[at - 1].act }),
  );
  return el("div", { class: "scene-progress", "aria-hidden": "true" }, ...bars);
}

/**
 * @param {Adventure} adventure
 * @param {Place} place
 * @param {boolean} veiled Players are looking, so what is yet to come has no title.
 * @param {(scene: number) => unknown} jump
 */
export function drawContents({ scenes, ending }, place, veiled, jump) {
  const [now, visited] = [place.scene, visitedAt(place)];
  return [...scenes, ending].flatMap((scene, at) => {
    const [number, last] = [at + 1, scene === ending];
    const unseen = veiled && number > Math.max(...visited);
    const marks = { "aria-current": number === now && "step", "data-key": `jump ${number}` };
    const item = button("", () => jump(number), { ...marks, "data-jump": number });
    item.append(
      el("b", {}, last ? "" : `${number} `),
      el("span", { dir: "auto" }, !unseen ? scene.title : last ? "The ending" : "Still to come"),
      el("small", {}, number === now ? " Now" : visited.includes(number) ? " ✓" : ""),
    );
    const opens = scene.act && scene.act !== scenes[at - 1]?.act && !unseen;
    return opens ? [caption(scene.act), item] : item;
  });
}
