// The pages where a sheet is typed: games, classes, scores, gear and training.
import { expect, test } from "./table.mjs";

const field = (app, label) => app.main.getByLabel(label, { exact: true });

async function openSheet(app) {
  await app.playIgor();
  await app.tap("Sheet");
}

/** Igor, as a fighter of the first edition. */
async function firstEdition(app) {
  await openSheet(app);
  await app.tap("Game, race and alignment");
  await field(app, "Game").selectOption({ index: 1 });
  await field(app, "Class from the library").selectOption("1e/class-fighter");
}

test("only the first edition takes a Strength of 18/76, and shows what its tables give", async ({ app }) => {
  await firstEdition(app);
  await app.fill({ Strength: "18/76" });
  await expect(field(app, "Strength")).toHaveValue("18/76");
  const figures = app.main.locator(".score").first().getByRole("button");
  await expect(figures.nth(0)).toContainText("+2");
  await expect(figures.nth(1)).toContainText("+4");

  await app.fill({ Strength: 16, Game: "Classic (B/X)" });
  await expect(app.main.getByRole("button", { name: "Strength modifier: +2" })).toBeVisible();
  await app.fill({ Strength: "18/76" });
  await expect(field(app, "Strength")).toHaveAttribute("aria-invalid", "true");
});

test("a second class has its own level and XP, and is trained when it is due", async ({ app }) => {
  await firstEdition(app);
  await app.fill({ Race: "Elf", "Add a class": "Thief" });
  await app.fill({ Level: "4/2", XP: "9000/3000" });
  await expect(app.main.getByText("Level 2 · 3,000 XP")).toBeVisible();

  await app.tap("Train");
  const classes = app.main.getByRole("group", { name: "Class to train" }).getByRole("button");
  await expect(classes).toHaveText(["Thief 2: ready", "Fighter 4"]);
  await expect(app.main.getByText(/how to reach level 3/)).toBeVisible();

  await app.tap("Sheet");
  await app.main.getByRole("button", { name: "Leave this class" }).last().click();
  await expect(field(app, "Level")).toHaveValue("4");
});

test("a weapon takes its bonus from its name, and says what it comes to", async ({ app }) => {
  await openSheet(app);
  await app.fill({ Strength: 16 });
  await app.tap("Gear", "Write one in");
  await app.fill({ Name: "Sword +1", Kind: "Weapon", Damage: "1d8/1d12" });
  await expect(app.dialog).toContainText("+3 to hit, besides class and level, and 1d8+3 damage");
  await expect(app.dialog).toContainText("Against large foes: +3 and 1d12+3");

  await app.dialog.getByRole("group", { name: "Damage rolled" }).getByRole("button", { name: "Just as typed" }).click();
  await expect(app.dialog).toContainText("+3 to hit, besides class and level, and 1d8 damage");
});

test("gold that stops movement is pointed out where it is typed", async ({ app }) => {
  await openSheet(app);
  await app.fill({ Gold: 5000 });
  const warning = app.main.getByText(/too heavy to move with/);
  await expect(warning).toBeVisible();
  await app.tap("Gear", "Leave the gold at home");
  await expect(warning).toBeHidden();
});

test("armour with no price is taken, and never bought", async ({ app }) => {
  await firstEdition(app);
  await app.tap("Gear", "Buy or find");
  await app.fill({ "Search by name": "elfin chain" });
  await expect(app.dialog.getByRole("button", { name: "Take: Elfin chain" })).toBeVisible();
  await expect(app.dialog.getByRole("button", { name: "Buy: Elfin chain" })).toHaveCount(0);
});
