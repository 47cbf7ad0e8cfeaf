import assert from "node:assert/strict";
import { test } from "node:test";
import { click, link, moves, newTab, open, phone, press, sees, tap } from "./support.js";

test("on a small phone a review shows its progress, a graph to tap, the evaluation and the lesson", async (t) => {
  const page = await open(t, link("gomoku", "expert", "a1,h8,a3,i8,a5,j8,o1,g8,f8,k8"), phone(320, 568));
  await click(page, "Look back");
  await sees(page, /Looking back over the game: [1-9]\d?%/);
  await sees(page, "The deciding move");
  const lesson = await page.locator("#coach").innerText();
  const [evaluation, coach, actions] = await Promise.all(["#evaluation", "#coach", "#actions"].map((part) => page.locator(part).boundingBox()));
  assert.ok(evaluation.y + evaluation.height <= coach.y && coach.y + coach.height <= actions.y);
  await tap(page.locator("#graph"), { position: { x: (await page.locator("#graph").boundingBox()).width * 0.88, y: 15 } });
  await sees(page, "Move 9 of 10");
  await press(page, "j");
  assert.equal(await page.locator("#coach").innerText(), lesson);
});

test("the cell that is marked better is tried", async (t) => {
  const page = await open(t, link("classic", "human", "a1,b1,b2,c3,a2,c2,a3"));
  await click(page, "Look back");
  await page.locator('[data-badge="better"]').click();
  assert.deepEqual(await moves(page), ["a1", "b2"]);
});

test("a lesson is played on the board, and another tab goes on from there", async (t) => {
  const page = await open(t, "", phone());
  await click(page, "Learn", "Win", "c1, empty");
  await sees(page, "That is three in a row.");
  const tab = await newTab(page.context());
  await click(tab, "Learn", "Win");
  await sees(tab, "Win: 2 of 3");
});

for (const [screen, options, boards] of [["a phone", phone(320, 568), 6], ["a projector", { viewport: { width: 1280, height: 720 } }, 21]]) {
  test(`minimax is stepped through on ${screen}`, async (t) => {
    const page = await open(t, "", options);
    await click(page, "Learn", "How the computer thinks", "Pruning", "Step");
    await press(page, ...Array(35).fill("ArrowRight"));
    await sees(page, "That cuts 2 untried moves.");
    assert.equal(await page.locator("#tree .picture").count(), boards);
    const [current, tree] = await Promise.all(["#tree g.current .frame", "#tree"].map((part) => page.locator(part).evaluate((one) => one.getBoundingClientRect().toJSON())));
    assert.ok(current.width > 28 && current.y >= tree.y && current.y + current.height <= tree.y + tree.height);
    await click(page, "Close");
    await sees(page, "Who starts?");
  });
}
