import { appendFileSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeWorker } from "../../scripts/site/worker.mjs";
import { expect, test } from "./table.mjs";

const ADDED = "data/added.txt";

const newVersion = (page) => page.locator("#new-version");
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Publishes a version with a marked page and one more file. */
async function deploy(site) {
  const folder = test.info().outputPath("site");
  cpSync(site.folder, folder, { recursive: true });
  appendFileSync(join(folder, "index.html"), '<template id="new-version"></template>');
  writeFileSync(join(folder, ADDED), "new");
  await writeWorker(folder);
  site.folder = folder;
}

async function runsOffline(app) {
  await app.loseSignal();
  await app.page.reload();
  await app.hasHitPoints(17, 21);
}

test.beforeEach(async ({ app, page }) => {
  await app.exampleParty();
  await app.tap(/^Igor/, "Damage", "4");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
});

test("a new version waits for Update, then keeps the data and drops the old cache", async ({ app, page, site }) => {
  const [old] = await cacheNames(page);
  await page.evaluate(() => caches.open("other-game"));
  await deploy(site);
  // An installed app looks for news when it comes to the front.
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  const notice = page.getByText("A new version is ready.");
  await expect(notice).toBeVisible();
  await page.reload();
  await expect(notice).toBeVisible();
  await expect(newVersion(page)).toHaveCount(0);

  await app.tap("Update");
  await expect(newVersion(page)).toHaveCount(1);
  await app.hasHitPoints(17, 21);
  await expect(notice).toHaveCount(0);
  await expect.poll(() => cacheNames(page)).toEqual(["other-game", expect.stringMatching(/^six-twenties/)]);
  expect(await cacheNames(page)).not.toContain(old);
  await runsOffline(app);
  await expect(newVersion(page)).toHaveCount(1);
});

test("Update asks first while changes are not being saved", async ({ app, page, site }) => {
  // With no second copies left to give up.
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => key.includes("/copy/") && localStorage.removeItem(key)));
  await app.fillStorage();
  await app.tap("Party", "Map", "Generate a region", "Prepare a lair", /^Acolyte/);
  await expect(app.warning).toContainText("Not saving");
  await deploy(site);
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await app.tap("Update");
  await expect(app.dialog).toContainText("loses every change");
  expect(JSON.parse(await app.download("Export")).save.campaign.region.prepared).toHaveLength(1);
  await expect(newVersion(page)).toHaveCount(0);
  await app.tap("Update anyway");
  await expect(newVersion(page)).toHaveCount(1);
});

test("an update in the middle of a fight comes back to the same fight", async ({ app, page, site }) => {
  await app.tap("Party", "Fight", "Type one in", "Into the fight", "Roll initiative");
  const fight = await app.main.locator(".screen").innerText();
  await deploy(site);
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await app.tap("Update");
  await expect(newVersion(page)).toHaveCount(1);
  await expect(app.main.locator(".screen")).toHaveText(fight, { useInnerText: true });
  await app.tap("Next round");
  await expect(app.main).toContainText("Round 2");
});

for (const [fault, spoil] of Object.entries({ missing: rmSync, stale: (file) => writeFileSync(file, "old") })) {
  test(`a deploy with a ${fault} file is not taken, and the old version runs offline`, async ({ app, page, site }) => {
    await deploy(site);
    spoil(join(site.folder, ADDED));
    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const ended = new Promise((resolve) => {
        const watch = () => (registration.installing.onstatechange = ({ target }) => resolve(target.state));
        if (registration.installing) watch();
        else registration.onupdatefound = watch;
      });
      await registration.update();
      return ended;
    });
    expect(outcome).toBe("redundant");
    await runsOffline(app);
    await expect(newVersion(page)).toHaveCount(0);
    await expect(page.getByText("A new version is ready.")).toHaveCount(0);
  });
}

test("a cache that a sibling site deletes is filled again on the next visit", async ({ app, page }) => {
  const [name] = await cacheNames(page);
  const files = () =>
    page.evaluate(async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url).sort(), name);
  const before = await files();
  await page.evaluate((name) => caches.delete(name), name);
  await page.reload();
  await app.hasHitPoints(17, 21);
  await expect.poll(files).toEqual(before);
  await runsOffline(app);
});
