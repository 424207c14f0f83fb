import { App, expect, test } from "./table.mjs";

const row = (app, name) => app.main.getByRole("listitem").filter({ hasText: name });

async function restore(app, name) {
  await app.open("#/");
  await app.page.reload();
  await app.tap(/^Bin \(/);
  await row(app, name).getByRole("button", { name: "Restore" }).click();
}

async function addMonster(app, name) {
  await app.tap("Library", "Add your own", "Monster");
  await app.fill({ Name: name });
  await app.tap("Library");
}

async function sharePack(app) {
  await app.tap("Share Homebrew");
  const file = await app.download("Export a file");
  await app.tap("Close");
  return file;
}

async function found(app, words) {
  await app.open(`#/library?q=${words}`);
  return app.main.getByRole("link", { name: new RegExp(`^${words}`) });
}

test("a character comes back from the bin, even after a reload", async ({ app }) => {
  await app.playIgor();
  await app.tap("Damage", "4", "Sheet", "Move to the bin");
  await expect(app.main.locator(".roster")).not.toContainText("Igor");
  await restore(app, "Igor");
  await app.tap(/^Igor/);
  await app.hasHitPoints(17, 21);
});

test("a double tap removes no campaign, and a removed one comes back whole", async ({ app }) => {
  await app.playIgor();
  await app.tap("Damage", "4", "Party", "Map", "Generate a region", "Party");
  await app.fill({ "This campaign": "Marches" });
  const { campaign } = JSON.parse(await app.backUp()).save;
  await app.tap("Party", "Begin another campaign", "Begin another campaign");
  await app.main.getByRole("button", { name: "Remove Marches" }).dblclick();
  expect(JSON.parse(await app.backUp()).save.others).toHaveLength(2);
  await app.tap("Party", "Remove Marches", "Move to the bin", "Log");
  await expect(app.main).not.toContainText("Igor");

  await restore(app, "Marches");
  const back = JSON.parse(await app.backUp()).save.campaign;
  expect(back).toMatchObject({ characters: campaign.characters, region: campaign.region });
  await app.tap("Party", "Log");
  await expect(app.main).toContainText("Takes 4 damage");
});

test("what a backup replaces goes to the bin, though it has no characters", async ({ app, browser, site }) => {
  const other = await new App(await browser.newPage(), site).open();
  await other.exampleParty();
  const backup = await other.backUp();
  await addMonster(app, "Bog horror");
  await app.tap("Party", "Map", "Generate a region", "Settings");
  await app.pick(backup);
  await expect(app.dialog.locator(".primary")).toHaveText("Add it as another campaign");
  await app.tap("Replace everything here");

  await restore(app, "Homebrew");
  await expect(row(app, "Campaign 1")).toHaveCount(1);
  await expect(await found(app, "Bog horror")).toHaveCount(1);
});

test("two referees' homebrew sits side by side, and a new version changes only its own pack", async ({ app, browser, site }) => {
  const friend = await new App(await browser.newPage(), site).open();
  await addMonster(friend, "Zog the hag");
  await addMonster(app, "Zog the horror");
  await app.import(await sharePack(friend), "Add to the library");
  await addMonster(friend, "Zog the imp");
  await app.import(await sharePack(friend), "Replace the one here");
  await expect(await found(app, "Zog")).toHaveText([/horror.*Homebrew$/, /hag.*Homebrew 2/, /imp.*Homebrew 2/]);
});
