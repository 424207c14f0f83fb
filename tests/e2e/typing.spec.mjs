// Fields as a thumb meets them: by tapping from one to the next.
import { expect, test } from "./table.mjs";

async function type(app, entries) {
  for (const [label, text] of Object.entries(entries)) {
    const field = (await app.front()).getByLabel(label, { exact: true }).first();
    await field.click();
    await app.page.keyboard.press("ControlOrMeta+a");
    await app.page.keyboard.type(text);
  }
}

const igor = async (app) => JSON.parse(await app.backUp()).save.campaign.characters[0];

test("an item that is written in keeps every field, and Done works at the first tap", async ({ app }) => {
  await app.playIgor();
  await app.tap("Gear", "Write one in");
  await type(app, { Name: "Idol", "Cost (gp)": "500" });
  await app.tap("Done");
  await expect(app.dialog).toHaveCount(0);
  expect((await igor(app)).gear.at(-1).item).toMatchObject({ name: "Idol", cost: 50_000 });
});

test("a number is taken with its unit and separators, and a refused one stays, marked", async ({ app }) => {
  await app.playIgor();
  await app.tap("Sheet");
  await type(app, { Gold: "6,200 gp", Strength: "18/76", Name: "Ivan" });
  const strength = app.main.getByLabel("Strength", { exact: true });
  await expect(strength).toHaveValue("18/76");
  await expect(strength).toHaveAttribute("aria-invalid", "true");
  await expect(app.news).toContainText("There is no exceptional Strength in this character’s game");
  await expect(app.main.getByLabel("Gold", { exact: true })).toHaveValue("6200");

  await type(app, { Strength: "18", Gold: "0,500", Name: "Ivo" });
  await expect(strength).not.toHaveAttribute("aria-invalid");
  await expect(app.news).toContainText("“0,500” is not a whole number");
  await app.page.reload();
  await expect(app.main.getByLabel("Gold", { exact: true })).toHaveValue("6200");
});

test("a number that the rules correct is shown as it was taken", async ({ app }) => {
  await app.playIgor();
  await app.tap(/^Maximum 21/);
  await type(app, { "Current HP": "99" });
  await app.page.keyboard.press("Tab");
  await expect(app.dialog.getByLabel("Current HP", { exact: true })).toHaveValue("21");
});

test("no roll is made while a field holds text that was refused", async ({ app }) => {
  await app.playIgor();
  await type(app, { Situational: "+2x" });
  await app.tap("Roll the attack");
  await expect(app.news).toContainText("“+2x” is not a whole number");
  await expect(app.main.getByLabel("Situational", { exact: true })).toBeFocused();
});

test("Done on a refused table keeps the text, and says why", async ({ app }) => {
  await app.tap("Library", "Add your own", "Class");
  await type(app, { Name: "Ranger", "Table of levels": "lots of XP" });
  await app.tap("Done");
  await expect(app.main.getByLabel("Table of levels")).toHaveValue("lots of XP");
  await expect(app.news.getByRole("alert")).toBeVisible();
});

test("backing out leaves nothing behind", async ({ app }) => {
  await app.playIgor();
  const { gear } = await igor(app);
  await app.tap("Characters", "Type in a character", "Characters", /^Igor/, "Gear", "Write one in", "Close");
  await app.tap("Library", "Add your own", "Monster", "Hit dice: one more", "Library");
  const { save } = JSON.parse(await app.backUp());
  expect(save.campaign.characters).toHaveLength(4);
  expect(save.campaign.characters[0].gear).toEqual(gear);
  expect([save.homebrew, save.bin]).toEqual([undefined, undefined]);
});
