import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { expect, test } from "./table.mjs";

const picker = (app) => app.page.getByLabel("Import a file").first();

/** Without the last entry of its log, if that only tells of the import. */
function campaignIn(text, { imported } = {}) {
  const { campaign } = JSON.parse(text).save;
  if (imported) expect(campaign.log.at(-1).open.pop().lines).toMatchObject([{ event: "imported" }]);
  return campaign;
}

async function backUpParty(app) {
  await app.exampleParty();
  await app.tap(/^Igor/, "Damage", "4", "Sheet");
  await app.fill({ Notes: "Deve 3 mo a Niccolò.\n“Più tardi” 🎲" });
  return app.backUp();
}

async function paste(app, text) {
  await app.tap("Paste a link or text");
  await app.paste("Link or exported text", text);
  await app.tap("Preview");
}

async function expectRestored(app, backup, give) {
  await app.page.evaluate(() => localStorage.clear());
  await app.page.reload();
  await give();
  await app.tap("Replace everything here", /^Igor/);
  await app.hasHitPoints(17, 21);
  expect(campaignIn(await app.backUp(), { imported: true })).toEqual(campaignIn(backup));
}

test("an export restores the party, from a file or from pasted text", async ({ app }) => {
  const backup = await backUpParty(app);
  await expect(picker(app)).not.toHaveAttribute("accept");
  await expectRestored(app, backup, () => app.pick(backup));
  await expectRestored(app, backup, () => paste(app, backup));
});

test("a BOM, CRLF, new indentation and a wrong extension make no difference", async ({ app }) => {
  const backup = await backUpParty(app);
  const mangled = `\ufeff${JSON.stringify(JSON.parse(backup), null, "\t")}\n`.replaceAll("\n", "\r\n");
  await expectRestored(app, backup, () => app.pick(mangled, "backup.jpg", "image/jpeg"));
  await expectRestored(app, backup, () => paste(app, mangled));
});

test("a bad file is refused with its reason, and nothing changes", async ({ app }) => {
  const backup = await backUpParty(app);
  const before = await app.stored();
  for (const [reason, text] of Object.entries({
    "not a whole JSON document": backup.slice(0, backup.length / 2),
    "not a Six Twenties export": '{"characters":[]}',
    "Line 1 of that file is not UTF-8": Buffer.from('{"six-twenties":2,"character":{"name":"Niccolò"}}', "latin1"),
    "Ada › level: That can be": '{"six-twenties":2,"save":{"campaign":{"characters":[{"name":"Ada","level":5000}]}}}',
    "This should be": `{"six-twenties":2,"save":{"campaign":{"name":${"[".repeat(100_000)}${"]".repeat(100_000)}}}}`,
    "saved in format 999": JSON.stringify({ ...JSON.parse(backup), "six-twenties": 999 }),
  })) {
    await app.pick(text);
    await expect(app.news.getByRole("alert")).toContainText(reason);
    await expect(app.dialog).toHaveCount(0);
  }
  mkdirSync(test.info().outputDir, { recursive: true });
  const huge = test.info().outputPath("huge.json");
  writeFileSync(huge, backup);
  truncateSync(huge, 100_000_001);
  await picker(app).setInputFiles(huge);
  await expect(app.news.getByRole("alert")).toContainText("larger than the limit of 100 MB");
  expect(await app.stored()).toEqual(before);
  expect(await app.backUp()).toBe(backup);
});

test("markup in a name stays text", async ({ app, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const staysText = async (place) => {
    await expect(place).toContainText(markup);
    await expect(page.locator("img[onerror]")).toHaveCount(0);
  };
  await app.tap("Type in a character", /^Ascending from 20/);
  await app.fill({ Name: markup, Class: markup, Weapon: markup, Damage: "1d6", "Full HP": 8 });
  await staysText(app.main);
  await app.tap("Ready to play", "Sheet");
  await app.fill({ Notes: markup });
  await app.tap("Play");
  await staysText(app.main);
  await app.pick(await app.backUp());
  await staysText(app.dialog);
  await app.tap("Replace everything here");
  await staysText(app.main.locator(".roster"));
  for (const address of ["#/log", `#/dice?roll=${encodeURIComponent(markup)}`]) {
    await app.open(address);
    await staysText(app.main);
  }
});

test("the release keeps to its content security policy, and to its own site", async ({ app, page, site, context }) => {
  const [requests, violations] = [[], []];
  context.on("request", (request) => requests.push(request.url()));
  await page.exposeFunction("violated", (directive) => violations.push(directive));
  await page.addInitScript(() => {
    addEventListener("securitypolicyviolation", (event) => window.violated(event.violatedDirective));
  });
  await page.reload();
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/'unsafe-|https?:|\*/);

  await app.pick(await backUpParty(app));
  await app.tap("Replace everything here");
  for (const tab of await page.locator("#nav").getByRole("link").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-current");
  }
  await app.open("#/dice");
  await app.tap("3d6");
  await expect(app.news).toContainText("3d6");
  expect(violations).toEqual([]);
  expect(requests).toContain(site.url);
  expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
});
