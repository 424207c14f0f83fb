import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeWorker } from "../../scripts/site/worker.mjs";
import { expect, test } from "./table.mjs";

const ITALIAN_SRD = "packs/srd-it.json";
const ABOLETH = "#/library?id=srd/monster-aboleth";

/** Publishes the site as `--italian-srd` does, with one monster renamed to tell the two packs apart. */
async function withItalianSrd(site, { broken = false } = {}) {
  const folder = test.info().outputPath("site");
  cpSync(site.folder, folder, { recursive: true });
  const pack = JSON.parse(readFileSync(join(folder, "packs/srd.json"), "utf8"));
  pack.monsters.find(({ id }) => id === "srd/monster-aboleth").name = ["Aboleth", "Aboleth tradotto"];
  writeFileSync(join(folder, ITALIAN_SRD), broken ? "{" : JSON.stringify(pack));
  const page = readFileSync(join(folder, "index.html"), "utf8").replace(" data-italian-srd", "");
  writeFileSync(join(folder, "index.html"), page.replace('<html lang="en"', "$& data-italian-srd"));
  await writeWorker(folder, [ITALIAN_SRD]);
  site.folder = folder;
}

test("a first-edition campaign loads its own pack, and not the fifth edition's", async ({ app, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url().split("/").pop()));
  await app.open("#/settings");
  await app.fill({ Game: "First edition" });
  await expect.poll(() => asked).toContain("1e.json");

  await Promise.all([page.waitForResponse("**/packs/1e.json"), page.reload()]);
  await expect(page.getByLabel("Game", { exact: true }).locator(":checked")).toHaveText("First edition");
  expect(asked).not.toContain("srd.json");
});

test("going back to the usual rules resets the DC, and keeps the game", async ({ app, page }) => {
  await app.open("#/settings");
  await app.fill({ Game: "Fifth edition" });
  await app.tap("Death, fights and time");
  await app.fill({ "DC of a save by ability": 15 });
  await app.tap("Back to the usual rules");
  await expect(page.getByLabel("DC of a save by ability")).toHaveValue("13");
  await expect(page.getByLabel("Game", { exact: true }).locator(":checked")).toHaveText("Fifth edition");
});

test("the rules compare the games, and lead to the class calculator", async ({ app, page }) => {
  await app.open("#/rules");
  await app.tap(/^The games underneath/);
  await expect(app.main.getByRole("row", { name: /^First edition/ })).toContainText("Petrification");
  await app.tap("Work out a class’s figures");
  await expect(page).toHaveURL(/#\/class/);
});

test("the SRD is swapped when the language becomes Italian", async ({ page, site }) => {
  await withItalianSrd(site);
  await page.goto(site.url + ABOLETH);
  await expect(page.locator("main h1")).toHaveText("Aboleth");
  await page.goto(`${site.url}#/settings`);
  await page.getByRole("button", { name: "Italiano" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "it");
  await page.goto(site.url + ABOLETH);
  await expect(page.locator("main h1")).toHaveText("Aboleth tradotto");
});

test.describe("in Italian", () => {
  test.use({ locale: "it-IT" });

  test("the Italian SRD is kept for offline use before it is first read", async ({ page, site }) => {
    await withItalianSrd(site);
    await page.goto(site.url);
    await expect.poll(() => page.evaluate(async (file) => Boolean(await caches.match(file)), ITALIAN_SRD)).toBe(true);
    site.stop();
    await page.goto(site.url + ABOLETH);
    await expect(page.locator("main h1")).toHaveText("Aboleth tradotto");
  });

  test("the English SRD serves when the Italian one cannot be read", async ({ page, site }) => {
    await withItalianSrd(site, { broken: true });
    await page.goto(site.url + ABOLETH);
    await expect(page.locator("main h1")).toHaveText("Aboleth");
  });
});
