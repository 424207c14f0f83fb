import { expect, test } from "./table.mjs";

/** Twice on one spot of the glass, whatever comes to lie under it. */
async function doubleTap(app, control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  await app.page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 40 });
}

/** The same with a finger, whose taps a browser need not count. */
async function doubleTouch(app, control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const touch = () => app.page.touchscreen.tap(x + width / 2, y + height / 2);
  await touch();
  await touch();
}

const button = (place, name) => place.getByRole("button", { name, exact: true });

test("a double tap on Cast opens one dialog, and another there casts one spell", async ({ app }) => {
  await app.exampleParty();
  await app.tap(/^Ottavio/, "Magic");
  const casts = app.main.getByRole("button", { name: /^Cast / });
  await expect(button(app.main, "Cast Magic Missile")).toBeVisible();
  const before = await casts.count();
  await doubleTouch(app, button(app.main, "Cast Magic Missile"));
  await expect(app.page.locator("dialog[open]")).toHaveCount(1);
  await expect(casts).toHaveCount(before);
  await doubleTouch(app, button(app.dialog, /^Cast Magic Missile/));
  await expect(app.news).toContainText("Casts Magic Missile");
  await expect(casts).toHaveCount(before - 1);
  await expect(app.dialog).toHaveCount(0);
});

test("+ twice memorises the same spell twice", async ({ app }) => {
  await app.exampleParty();
  await app.tap(/^Ottavio/, "Magic", /^Memorise: /, "Forget Magic Missile", "Forget Sleep");
  await doubleTouch(app, button(app.main, "Memorise Sleep"));
  await expect(button(app.main, "Sleep 2 memorised")).toBeVisible();
  await expect(button(app.main, "Magic Missile 0 memorised")).toBeVisible();
});

test("a double tap on Delete for good deletes one thing", async ({ app }) => {
  await app.exampleParty();
  await app.tap(/^Igor/, "Sheet", "Move to the bin", /^Berta/, "Sheet", "Move to the bin", "Bin (2)");
  await doubleTouch(app, button(app.main, "Delete Berta for good"));
  await expect(app.dialog).toContainText("“Berta” will be gone");
  await expect(app.main).toContainText("Bin (2)");
  await doubleTouch(app, button(app.dialog, "Delete for good"));
  await expect(app.main).toContainText("Bin (1)");
  await expect(button(app.main, "Delete Igor for good")).toBeVisible();
  await expect(app.dialog).toHaveCount(0);
});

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
