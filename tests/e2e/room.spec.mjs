import { expect, test } from "./table.mjs";

const ENTRIES = 1000;
const stepsIn = (backup) => JSON.parse(backup).save.campaign.log.flatMap(({ open }) => open.map(({ step }) => step));

test.beforeEach(async ({ app }) => {
  await app.exampleParty();
  const backup = JSON.parse(await app.backUp());
  const entry = (step) => ({ step, lines: [{ time: 0, event: { damaged: { amount: step, left: 0 } } }] });
  const page = (_, number) => ({ open: Array.from({ length: 200 }, (_, line) => entry(number * 200 + line + 1)) });
  backup.save.campaign.log = Array.from({ length: ENTRIES / 200 }, page);
  await app.page.evaluate(() => localStorage.clear());
  await app.page.reload();
  await app.import(JSON.stringify(backup));
});

test("on full storage, play goes on and none of the log is dropped", async ({ app, page }) => {
  await app.fillStorage();
  await app.tap(/^Igor/, "Damage", "4");
  await expect(app.warning).toHaveCount(0);
  await page.reload();
  await app.hasHitPoints(17, 21);
  expect(stepsIn(await app.backUp())).toEqual(Array.from({ length: ENTRIES + 2 }, (_, place) => place + 1));
});

test("the app warns at 80% of the room, and deletes old log only when it is told to", async ({ app, page }) => {
  const warning = page.getByText(/Storage is filling up: 8\d%/);
  await app.store({ sibling: "x".repeat(1_900_000) });
  await page.reload();
  await app.main.locator(".roster").waitFor();
  await expect(page.getByText("Storage is filling up")).toHaveCount(0);
  await app.store({ sibling: "x".repeat(2_000_000) });
  await page.reload();
  await expect(warning).toBeVisible();

  await app.tap("Make room");
  await app.dialog.getByText("Export first").waitFor();
  expect(stepsIn(await app.download("Export a file"))).toHaveLength(ENTRIES + 1);
  await app.tap("It is saved", "Delete the older half");
  await expect(app.dialog).toContainText("The oldest 500 lines");
  await app.tap("Delete for good");
  await page.reload();
  expect(stepsIn(await app.backUp())[0]).toBe(501);
});
