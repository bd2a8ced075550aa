import assert from "node:assert/strict";
import { test } from "node:test";

import { inWords } from "../../docs/assets/js/turn/result.js";

const TOLD = {
  title: "Look-up",
  headline: "Rank 3",
  dice: [],
  steps: [],
  changed: [],
  public: null,
};
const GRID = { caption: "Feats", head: ["", "US", "Metric"], rows: [["Lifts", "1 ton", "900 kg"]] };

test("a copied result names each figure of its table", () => {
  assert.equal(inWords(TOLD, GRID), "Look-up\nRank 3\nFeats\nLifts · US: 1 ton · Metric: 900 kg");
});

test("a result with secrets is copied without its table", () => {
  assert.equal(inWords({ ...TOLD, public: "Rank 3" }, GRID), "Look-up\nRank 3");
});
