import { readFile } from "node:fs/promises";
import { App, expect, test } from "./table.mjs";

const HEAD = "six-twenties/save/0";
const SPARE = "six-twenties/save/1";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const store = (page, entries) => page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
const warning = (app) => app.page.locator("#notices").getByRole("alert");

async function playIgor(app) {
  await app.exampleParty();
  await app.tap(/^Igor/);
  await app.hasHitPoints(21, 21);
}

async function download(app, button) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.tap(button)]);
  return readFile(await file.path(), "utf8");
}

async function restore(app, text) {
  await app.open("#/settings");
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await app.page.getByLabel("Import a file").first().setInputFiles(file);
  await expect(app.dialog.or(app.news.getByRole("alert"))).toContainText("This backup holds");
  await app.tap("Replace everything here", /^Igor/);
}

/** Another site on the same origin takes all the room that is left. */
function fillStorage(page) {
  return page.evaluate(() => {
    let text = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("sibling", text + "x".repeat(size));
        text += "x".repeat(size);
      } catch {
        // Try half as much.
      }
    }
  });
}

test("an unreadable save is announced and kept, and the good copy is used", async ({ app, page }) => {
  await playIgor(app);
  const broken = (await stored(page))[HEAD].slice(0, 200);
  await store(page, { [HEAD]: broken });
  await page.reload();
  await expect(warning(app)).toContainText("could not be read");
  await app.tap("Damage", "4");

  await page.reload();
  await app.hasHitPoints(17, 21);
  expect(await download(app, "Download it")).toContain(broken);
  expect((await stored(page))[HEAD]).toBe(broken);
  await app.tap("Discard…", "Discard it for good");
  await page.reload();
  await app.hasHitPoints(17, 21);
  await expect(warning(app)).toHaveCount(0);
});

test("with no good copy, a new game overwrites nothing", async ({ app, page }) => {
  const broken = { [HEAD]: '{"six-twenties":1,"sa', [SPARE]: "not JSON" };
  await store(page, broken);
  await page.reload();
  await playIgor(app);
  await page.reload();
  await app.hasHitPoints(21, 21);
  await expect(warning(app)).toContainText("could not be read");
  expect(await stored(page)).toMatchObject(broken);
});

test("a save from a newer version is left untouched", async ({ app, page }) => {
  const newer = { [HEAD]: '{"six-twenties":999}', [SPARE]: '{"six-twenties":999}', "six-twenties/part/1.0": "[1]" };
  await store(page, newer);
  await page.reload();
  await playIgor(app);
  await expect(warning(app)).toContainText(/Not saving.*newer version/);
  const saved = Object.entries(await stored(page)).filter(([key]) => !key.includes("/device/"));
  expect(Object.fromEntries(saved)).toEqual(newer);
});

function blockStorage() {
  const get = () => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
  Object.defineProperty(window, "localStorage", { get });
}

for (const [fault, cause] of Object.entries({
  "blocks storage": (page) => page.addInitScript(blockStorage),
  "storage is full": fillStorage,
})) {
  test(`“${fault}”: the app runs, says so, and still exports`, async ({ app, page, site, browser }) => {
    await cause(page);
    await page.reload();
    await playIgor(app);
    await app.tap("Damage", "4");
    await expect(warning(app)).toContainText(new RegExp(`Not saving.*${fault}`));

    const elsewhere = new App(await browser.newPage(), site);
    await restore(elsewhere, await download(app, "Export"));
    await elsewhere.hasHitPoints(17, 21);
    await elsewhere.page.close();
  });
}

test("when storage fills up, the oldest of the log goes and the characters stay", async ({ app, page }) => {
  await app.exampleParty();
  await app.tap("Settings");
  const backup = JSON.parse(await download(app, "Export a file"));
  const [[entry]] = backup.save.log.pages;
  const logPage = (_, n) => Array.from({ length: 50 }, (_, line) => ({ ...entry, step: n * 50 + line + 1 }));
  backup.save.log.pages = Array.from({ length: 20 }, logPage);
  await restore(app, JSON.stringify(backup));

  await fillStorage(page);
  await app.tap("Damage", "4");
  await app.hasHitPoints(17, 21);
  await expect(warning(app)).toHaveCount(0);
  await page.reload();
  await app.hasHitPoints(17, 21);
  await app.tap("Settings");
  const { save } = JSON.parse(await download(app, "Export a file"));
  const names = ({ campaign }) => campaign.characters.map(({ name }) => name);
  expect(names(save)).toEqual(names(backup.save));
  const steps = save.log.pages.flat().map(({ step }) => step);
  expect(steps[0]).toBeGreaterThan(1);
  expect(steps.slice(-3)).toEqual([1000, 1001, 1002]);
});

test("all that the app stores bears its name, and a sibling site's data is untouched", async ({ page, site }) => {
  const sibling = { save: "theirs", "other-game/save/0": "{" };
  await page.goto(`${site.url}icon.svg`);
  await store(page, sibling);
  await page.evaluate(async () => (await caches.open("other-game")).put("/other-game/", new Response("theirs")));

  const app = await new App(page, site).open();
  await playIgor(app);
  await app.tap("Use my own dice", "Settings", "Dark", "Italiano");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const foreign = Object.entries(await stored(page)).filter(([key]) => !key.startsWith("six-twenties"));
  expect(Object.fromEntries(foreign)).toEqual(sibling);
  expect(await page.evaluate(() => caches.keys())).toEqual(["other-game", expect.stringMatching(/^six-twenties/)]);
  expect(await page.evaluate(async () => (await caches.match("/other-game/")).text())).toBe("theirs");
});

test("two tabs edit in turn, and both edits survive", async ({ app, page, site, context }) => {
  await playIgor(app);
  const other = await new App(await context.newPage(), site).open(new URL(page.url()).hash);
  await other.tap("Damage", "4");
  await app.hasHitPoints(17, 21);
  await page.bringToFront();
  await app.tap("Damage", "2");
  await other.hasHitPoints(15, 21);
  await other.page.reload();
  await other.hasHitPoints(15, 21);
});

test("a tab that missed the news is refused, and loses nothing", async ({ app, page, site, context }) => {
  await playIgor(app);
  await page.addInitScript(() => {
    for (const name of ["storage", "visibilitychange"]) {
      addEventListener(name, (event) => event.stopImmediatePropagation(), true);
    }
  });
  await page.reload();
  const other = await new App(await context.newPage(), site).open(new URL(page.url()).hash);
  await other.tap("Damage", "4");
  await other.hasHitPoints(17, 21);
  await expect.poll(() => stored(page)).toEqual(await stored(other.page));
  await page.bringToFront();
  await app.hasHitPoints(21, 21);

  // The message must outlast the keypad, whose closing is reported a frame later.
  await page.evaluate(() => addEventListener("close", () => (window.keypadClosed = true), true));
  await app.tap("Damage", "2");
  await page.waitForFunction(() => window.keypadClosed);
  await expect.soft(app.news.getByRole("alert")).toContainText("Another tab");
  await app.hasHitPoints(17, 21);
  await app.tap("Damage", "2");
  await other.hasHitPoints(15, 21);
});

test.describe("the recovery screen exports a file that imports again", () => {
  async function survives(page, site, crash) {
    // Not the fixture, which would count the crash as a failure.
    const app = await new App(page, site).open();
    await playIgor(app);
    await app.tap("Damage", "4");
    await app.hasHitPoints(17, 21);
    await crash(app);
    await expect(app.dialog.getByRole("alert")).toContainText("Something went wrong");
    const rescued = await download(app, "Export everything");

    await page.unrouteAll();
    await page.evaluate(() => localStorage.clear());
    await app.tap("Start again");
    await app.main.locator(".welcome").waitFor();
    await restore(app, rescued);
    await app.hasHitPoints(17, 21);
  }

  test.use({ serviceWorkers: "block" });

  test("after a panic", ({ page, site }) =>
    survives(page, site, async (app) => {
      await page.evaluate(() => {
        crypto.getRandomValues = () => {
          throw new Error("No randomness.");
        };
      });
      await app.tap("Damage", "1");
    }));

  test("when the wasm does not load", ({ page, site }) =>
    survives(page, site, async () => {
      await page.route("**/*.wasm", (route) => route.abort());
      await page.reload();
    }));
});
