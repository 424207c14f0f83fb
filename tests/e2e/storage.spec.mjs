import { App, expect, test } from "./table.mjs";

const HEAD = "six-twenties/save/1-a";
const SPARE = `${HEAD}+`;

const keysOf = async (app, pattern) => Object.keys(await app.stored()).filter((key) => pattern.test(key)).sort();

async function lose(app, pattern) {
  await app.page.evaluate((keys) => keys.forEach((key) => localStorage.removeItem(key)), await keysOf(app, pattern));
  await app.page.reload();
}

async function restore(app, text) {
  await app.import(text);
  await app.tap(/^Igor/);
}

test("an unreadable save is announced and kept, and the good copy is used", async ({ app, page }) => {
  await app.playIgor();
  const [head] = await keysOf(app, /\/save\//);
  const broken = (await app.stored())[head].slice(0, 200);
  await app.store({ [head]: broken });
  await page.reload();
  await expect(app.warning).toContainText("could not be read");
  await app.tap("Damage", "4");

  await page.reload();
  await app.hasHitPoints(17, 21);
  const downloaded = await app.download("Download it");
  expect(JSON.parse(downloaded).stored[head]).toBe(broken);
  expect((await app.stored())[head]).toBe(broken);
  await app.tap("Discard…", "Discard it for good");
  await page.reload();
  await app.hasHitPoints(17, 21);
  await expect(app.warning).toHaveCount(0);

  await lose(app, /./);
  await restore(app, downloaded);
  await app.hasHitPoints(17, 21);
});

for (const [keys, pattern, news] of [
  ["both heads", /\/save\//, "pieced together"],
  ["the log", /\/log\//, "A page of a log is missing"],
  ["a row of the map", /\/map\/\d+\/3$/, "Part of a map is missing"],
  ["every character's first copy", /\/data\/.*\/character\//, "nothing is lost"],
]) {
  test(`the loss of ${keys} is announced, and the party is whole`, async ({ app, page }) => {
    await app.exampleParty();
    await app.tap("Party", "Map", "Generate a region", "Characters", /^Igor/, "Damage", "4");
    await lose(app, pattern);
    await expect(app.warning).toContainText(news);
    await app.hasHitPoints(17, 21);
    await app.tap("Understood", "Characters");
    await page.reload();
    await expect(app.main.locator(".roster").getByRole("link")).toHaveCount(4);
    await expect(app.warning).toHaveCount(0);
  });
}

test("with no good copy, a new game overwrites nothing", async ({ app, page }) => {
  const broken = { [HEAD]: '{"six-twenties":2,"li', [SPARE]: "not JSON" };
  await app.store(broken);
  await page.reload();
  await app.playIgor();
  await page.reload();
  await app.hasHitPoints(21, 21);
  await expect(app.warning).toContainText("could not be read");
  expect(await app.stored()).toMatchObject(broken);
});

test("a save from a newer version is left untouched", async ({ app, page }) => {
  const newer = { [HEAD]: '{"six-twenties":999}', [SPARE]: '{"six-twenties":999}', "six-twenties/part/1.0": "[1]" };
  await app.store(newer);
  await page.reload();
  await app.playIgor();
  await expect(app.warning).toContainText(/Not saving.*newer version/);
  const saved = Object.entries(await app.stored()).filter(([key]) => !key.includes("/device/"));
  expect(Object.fromEntries(saved)).toEqual(newer);
});

function blockStorage() {
  const get = () => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
  Object.defineProperty(window, "localStorage", { get });
}

for (const [fault, cause] of Object.entries({
  "blocks storage": (app) => app.page.addInitScript(blockStorage),
  "storage is full": (app) => app.fillStorage(),
})) {
  test(`“${fault}”: the app runs, says so, and still exports`, async ({ app, page, site, browser }) => {
    await cause(app);
    await page.reload();
    await app.playIgor();
    await app.tap("Damage", "4");
    await expect(app.warning).toContainText(new RegExp(`Not saving.*${fault}`));

    const elsewhere = new App(await browser.newPage(), site);
    await restore(elsewhere, await app.download("Export"));
    await elsewhere.hasHitPoints(17, 21);
    await elsewhere.page.close();
  });
}

test("all that the app stores bears its name, and a sibling site's data is untouched", async ({ page, site }) => {
  const sibling = { save: "theirs", "other-game/save/0": "{" };
  await page.goto(`${site.url}icon.svg`);
  await new App(page, site).store(sibling);
  await page.evaluate(async () => (await caches.open("other-game")).put("/other-game/", new Response("theirs")));

  const app = await new App(page, site).open();
  await app.playIgor();
  await app.tap("Use my own dice", "Settings", "Dark", "Italiano");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const foreign = Object.entries(await app.stored()).filter(([key]) => !key.startsWith("six-twenties"));
  expect(Object.fromEntries(foreign)).toEqual(sibling);
  expect(await page.evaluate(() => caches.keys())).toEqual(["other-game", expect.stringMatching(/^six-twenties/)]);
  expect(await page.evaluate(async () => (await caches.match("/other-game/")).text())).toBe("theirs");
});

test("two tabs edit in turn, and both edits survive", async ({ app, page, site, context }) => {
  await app.playIgor();
  const other = await new App(await context.newPage(), site).open(new URL(page.url()).hash);
  await other.tap("Damage", "4");
  await app.hasHitPoints(17, 21);
  await page.bringToFront();
  await app.tap("Damage", "2");
  await other.hasHitPoints(15, 21);
  await other.page.reload();
  await other.hasHitPoints(15, 21);
});

test("two tabs that save at the same instant both keep their changes", async ({ app, page }) => {
  await app.playIgor();
  const before = await app.stored();
  await app.tap("Damage", "4");
  const first = await app.stored();
  // The second tab has not seen the first one's keys when it writes its own.
  await page.evaluate(() => localStorage.clear());
  await app.store(before);
  await app.open("#/");
  await page.reload();
  await app.tap("Type in a character", /^Ascending from 20/);
  await app.fill({ Name: "Ada", "Full HP": 8 });
  await app.tap("Ready to play");
  await app.store(Object.fromEntries(Object.entries(first).filter(([key]) => !(key in before))));

  await page.reload();
  await app.open("#/");
  await expect(app.main.locator(".roster")).toContainText(/Igor.*17\/21.*Ada/);
  await expect(app.warning).toHaveCount(0);
});

test("a tab that missed the news is refused, and loses nothing", async ({ app, page, site, context }) => {
  await app.playIgor();
  await page.addInitScript(() => {
    for (const name of ["storage", "visibilitychange"]) {
      addEventListener(name, (event) => event.stopImmediatePropagation(), true);
    }
  });
  await page.reload();
  const other = await new App(await context.newPage(), site).open(new URL(page.url()).hash);
  await other.tap("Damage", "4");
  await other.hasHitPoints(17, 21);
  await expect.poll(() => app.stored()).toEqual(await other.stored());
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
    await app.playIgor();
    await app.tap("Damage", "4");
    await app.hasHitPoints(17, 21);
    await crash(app);
    await expect(app.dialog.getByRole("alert")).toContainText("Something went wrong");
    const rescued = await app.download("Export everything");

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
