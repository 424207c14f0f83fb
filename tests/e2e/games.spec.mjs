// Characters of each game: typed in from paper, rolled in one tap, and made step by step.
import { ELF, RANGER, WIZARD, chooseRecipe, fillInPaper, rollCharacter, typeIn } from "./making.mjs";
import { expect, test } from "./table.mjs";

const findings = (app) => app.main.locator(".findings");
const field = (app, label) => app.main.getByLabel(label, { exact: true }).first();
const saved = async (app) => JSON.parse(await app.backUp()).save;

/** A sheet, how it is headed, the faces of its trained dice, and the hit points that they come to. */
const TRAINEES = [
  [RANGER, /Ranger.*6/, [5, 4, 4, 4, 4, 4, 4], 50],
  [ELF, /Fighter\/Magic-User.*4\/5/, [6, 6, 6, 6, 3, 3, 3, 3, 3], 30],
  [WIZARD, /Wizard.*5/, [4, 4, 4, 4, 4], 30],
];

for (const [paper, calling, faces, trained] of TRAINEES) {
  test(`a ${paper.fields.Class} is typed in, drained, and trains intensively`, async ({ app }) => {
    const full = paper.fields["Full HP"];
    await typeIn(app, paper);
    await expect(app.main.locator(".subtitle")).toContainText(calling);
    await app.hasHitPoints(full, full);

    await app.tap("Use my own dice", "Drain", /^Save against/);
    await app.roll(1);
    await app.hasHitPoints(full * 0.9, full * 0.9);

    await app.tap("Use my own dice", "Train", /^Pay .*Intensive/, "Finish at once");
    await app.roll(...faces);
    await app.tap("Play");
    await expect(app.main.locator("[data-hp]").last()).toHaveText(String(trained * 0.9));
    await app.open("#/log");
    await expect(app.main).toContainText(/intensive training/i);
  });
}

test("the preview counts Strength and specialisation, and says where the gold goes", async ({ app }) => {
  await fillInPaper(app, RANGER);
  await expect(findings(app)).toContainText("Ranger: found in the library.");
  await expect(findings(app)).toContainText(/Long sword: THAC0 \d+, damage 1d8 ?\+ ?6, 1d12 ?\+ ?6 against large foes/);
  await expect(findings(app)).toContainText("left at home");
  await expect(field(app, "To hit")).toHaveAttribute("placeholder", "+3");
  await app.fill({ Class: "Cavalier" });
  await expect(findings(app)).toContainText(/Cavalier: .*kept as typed/);
});

test("AC 3 with THAC0 17 is questioned, and then becomes the campaign's way", async ({ app }) => {
  const fields = { Name: "Odo", Class: "Fighter", Level: 4, "Full HP": 22, "Armour class": 3, "Attack bonus": 17 };
  await fillInPaper(app, { answers: [/^Ascending from 20/], fields });
  await app.tap("Read them as descending");
  await expect(field(app, "THAC0")).toHaveValue("17");
  await expect(findings(app)).toContainText(/AC 3 descending, 17 ascending.*THAC0 17, attack bonus \+3/);
  await app.tap("Ready to play");
  await expect(app.main).toContainText(/AC 3\s*Critted/);
});

test("the form outlasts a reload, and stores nothing until it is right", async ({ app, page }) => {
  await fillInPaper(app, { answers: ELF.answers, fields: { ...ELF.fields, Level: "4/5/6" } });
  await page.reload();
  await expect(field(app, "Name")).toHaveValue("Lirael");
  await app.tap("Ready to play");
  await expect(field(app, "Level")).toBeFocused();
  await expect(field(app, "Level")).toHaveAttribute("aria-invalid", "true");
  await app.tap("Characters");
  await expect(app.main.locator(".welcome")).toBeVisible();
});

const RECIPES = [
  [{ Game: "Classic (B/X)", "Class from the library": "Magic-User" }, /Magic-User/],
  [{ Game: "First edition", Race: "Dwarf", "Class from the library": "Fighter/Thief" }, /Dwarf.*Fighter\/Thief/],
  [{ Game: "Fifth edition", Race: "Elf", "Class from the library": "Wizard" }, /Elf.*Wizard/],
  [{ Game: "Antiche Leggende", "Class from the library": "Ladro (thief)" }, /Ladro/],
];

for (const [choices, calling] of RECIPES) {
  test(`${choices.Game}: a character is rolled in one tap`, async ({ app }) => {
    await rollCharacter(app, { ...choices, Level: 3 });
    await expect(app.main.locator("h1")).toHaveText(/\S+ \S+/);
    await expect(app.main.locator(".subtitle")).toContainText(calling);
  });

  test(`${choices.Game}: step by step keeps the choices, and cannot end early`, async ({ app }) => {
    await chooseRecipe(app, choices);
    await app.tap("Go step by step", "Ready to play");
    await expect(app.news.getByRole("alert")).toBeVisible();
    await expect(findings(app)).toContainText("Roll or type the hit points.");
    await app.tap("Roll hit points", "Roll gold", "Take a starting set", "Roll a name");
    await expect(findings(app)).toHaveCount(0);
    await app.tap("Ready to play");
    await expect(app.main.locator("[data-hp]")).toHaveCount(2);
    await expect(app.main.locator(".subtitle")).toContainText(calling);
    expect((await saved(app)).campaign.characters).toHaveLength(1);
  });
}

test("a magic-user cannot start with 8 HP, nor a dwarf with Constitution 5 unless the referee allows it", async ({ app }) => {
  await chooseRecipe(app, { "Class from the library": "Magic-User" });
  await app.tap("Go step by step");
  await app.fill({ Name: "Bombur", Constitution: 5, "Full HP": 8 });
  await expect(findings(app).locator("li")).toHaveCount(1);
  await app.tap("Ready to play");
  await expect(app.main.locator("h1")).toHaveText("New character");

  await app.tap("Dwarf (scores too low)");
  await expect(app.news).toContainText("Constitution");
  await app.tap("Overrule", "Roll hit points");
  await expect(app.main).toContainText("The referee has allowed this");
  await app.fill({ Constitution: 4 });
  await expect(findings(app)).toContainText("Constitution");
  await app.tap("Ask the referee to allow it", "Overrule", "Roll hit points", "Ready to play");
  await expect(app.main.locator("h1")).toHaveText("Bombur");
});

test("a character who is left half made is out of the campaign, and can be carried on with", async ({ app, page }) => {
  await chooseRecipe(app, {});
  await app.tap("Go step by step");
  await app.fill({ Strength: 17 });
  await page.reload();
  await expect(field(app, "Strength")).toHaveValue("17");
  await app.tap("Characters");
  await expect(app.main.locator(".welcome")).toBeVisible();
  await app.tap("Carry on with it");
  await expect(field(app, "Strength")).toHaveValue("17");
  await app.tap("Characters", "Discard it");
  await expect(app.main).not.toContainText(/half made|Nameless|Bin \(/);
});
