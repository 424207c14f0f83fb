import { readFileSync } from "node:fs";
import { expect, test } from "./table.mjs";

const fixture = (name) => readFileSync(new URL(`../fixtures/format-1/played/${name}`, import.meta.url), "utf8");
const { campaign } = JSON.parse(fixture("backup.json")).save;
/** Without the line that an import adds. */
const lines = (markdown) => markdown.replace(/- Import complete.\s*$/, "").split("\n").filter((line) => line.startsWith("- "));
/** As the release wrote it, but for one sentence: a stun no longer costs the round in which it lands as well. */
const released = fixture("log.md").replace("Is stunned for this round and 1 more.", "Is stunned for 1 round.");

async function opensWhole(app) {
  for (const { id, name } of campaign.characters.filter(({ name }) => name)) {
    await app.open(`#/character?id=${id}`);
    await expect(app.main.locator("h1")).toContainText(name);
  }
  await app.open("#/log");
  expect(lines(await app.download("Export as Markdown"))).toEqual(lines(released));
  await expect(app.warning).toHaveCount(0);
}

for (const [room, spare] of Object.entries({ "room to spare": 1_000_000, "storage nearly full": 100 })) {
  test(`what the release stored opens whole, with ${room}`, async ({ app, page }) => {
    await app.store(JSON.parse(fixture("local-storage.json")));
    await app.fillStorage(spare);
    await page.reload();
    await app.main.locator(".roster").waitFor();
    expect(Object.keys(await app.stored()).filter((key) => /\/part\/|\/save\/[01]$/.test(key))).toEqual([]);
    await page.reload();
    await opensWhole(app);
  });
}

test("the release's backup opens whole", async ({ app }) => {
  await app.import(fixture("backup.json"));
  await opensWhole(app);
});
