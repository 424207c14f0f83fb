import { devices } from "@playwright/test";
import { expect, test } from "./table.mjs";

test.describe("on an iPhone", () => {
  test.use({ userAgent: devices["iPhone 15"].userAgent });

  test("the install notice stays on every screen, until the app is installed", async ({ app, page }) => {
    const notice = page.getByText("Install the app, or Safari may delete your characters.");
    await app.tap("How");
    await expect(app.dialog).toContainText("Add to Home Screen");
    await app.tap("Close", "Dice");
    await page.reload();
    await app.main.getByText("History").scrollIntoViewIfNeeded();
    await expect(notice).toBeInViewport();
    await page.addInitScript(() => (navigator.standalone = true));
    await page.reload();
    await app.main.locator("h1").waitFor();
    await expect(notice).toHaveCount(0);
  });
});

test("persistent storage is asked for once there is something to keep", async ({ app, page }) => {
  await page.evaluate(() => {
    navigator.storage.persist = async () => (globalThis.asked = true);
  });
  await app.exampleParty();
  expect(await page.evaluate(() => globalThis.asked)).toBe(true);
  await app.tap("Settings");
  await expect(app.main).toContainText("has agreed not to clear them");
});

test("an evening's changes bring a reminder, and a backup's age is shown", async ({ app, page }) => {
  await app.exampleParty();
  await expect(app.main).toContainText("No backup yet");
  await app.tap("Dice");
  const d6 = page.getByRole("button", { name: "d6", exact: true });
  for (let rolls = 0; rolls < 38; rolls++) await d6.dispatchEvent("click");
  await expect(app.main).not.toContainText("not in any backup");
  await d6.click();
  await expect(app.main).toContainText("40 changes are not in any backup");
  await Promise.all([page.waitForEvent("download"), app.tap("Back up")]);
  await app.tap("It is saved");
  await expect(app.main).not.toContainText("not in any backup");
  await page.clock.setFixedTime(Date.now() + 9 * 86_400_000 + 5_000);
  await app.tap("Characters");
  await expect(app.main).toContainText("Last backup: 9 days ago");
});

test("a cancelled download, a failed share and a copy are not backups", async ({ app, page }) => {
  await page.evaluate(() => {
    navigator.share = () => Promise.reject(new DOMException("No.", "NotAllowedError"));
    navigator.clipboard.writeText = async () => {};
  });
  await app.exampleParty();
  await app.tap("Settings", "Export a file", "It is not", "Copy as text");
  await expect(app.news).toContainText("It is not a backup");
  await app.main.getByRole("button", { name: "Send…" }).click();
  await expect(app.news).toContainText("would not send it");
  await page.reload();
  await expect(app.main).toContainText("No backup yet");
});

test("the screen can be kept awake, from one visit to the next", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => ((globalThis.awake = true), { release: () => (globalThis.awake = false) });
  });
  await app.tap("Settings");
  await app.fill({ "Keep the screen awake": true });
  await page.reload();
  await page.waitForFunction(() => globalThis.awake);
  await app.fill({ "Keep the screen awake": false });
  await expect.poll(() => page.evaluate(() => globalThis.awake)).toBe(false);
});
