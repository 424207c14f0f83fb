import { expect, test } from "./table.mjs";

/** Twice on one spot of the glass, whatever comes to lie under it. */
async function doubleTap(app, control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  await app.page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 40 });
}

test("a double tap restores one thing from the bin", async ({ app }) => {
  await app.exampleParty();
  await app.tap(/^Igor/, "Sheet", "Move to the bin", /^Berta/, "Sheet", "Move to the bin", "Bin (2)");
  await doubleTap(app, app.main.getByRole("button", { name: "Restore" }).first());
  await expect(app.main).toContainText("Bin (1)");
});

test("a double tap does not fall through a closing dialog", async ({ app, page }) => {
  await app.playIgor();
  const address = page.url();
  await app.tap("Damage", "More than 20", "4");
  await doubleTap(app, app.dialog.getByRole("button", { name: "Damage" }));
  await app.hasHitPoints(17, 21);
  expect(page.url()).toBe(address);
  await expect(app.dialog).toHaveCount(0);
});

test("a double tap on a stepper counts twice", async ({ app }) => {
  await app.open("#/attack");
  await doubleTap(app, app.main.getByRole("button", { name: "Level bonus: one more" }));
  await expect(app.main.getByLabel("Level bonus", { exact: true })).toHaveValue("2");
});
