import { ITALIAN } from "./italian.mjs";
import { button, chips, draft, fighter, meet, results, typeFaces } from "./referee.mjs";
import { App, expect, test } from "./table.mjs";

test.beforeEach(({ app }) => app.exampleParty());

async function find(app, item) {
  await app.tap("Buy or find");
  await app.fill({ "Search by name": item });
  await app.tap(`Take: ${item}`, "Close");
}

test("a prepared encounter goes from the editor to the shared treasure", async ({ app, page }) => {
  await draft(app, "Room 14", ["Goblin", 3, "7, 5, 3"], ["Ogre", 1, 19]);
  await app.tap(/^Treasure/);
  await app.fill({ Gold: 120, Notes: "The ogre is asleep." });
  await app.tap("A gem or other");
  await app.fill({ "What it is": "Ruby", "Worth of each (gp)": 500 });
  await app.tap("Into the treasure", "Add an item");
  await app.fill({ "Search by name": "potion of healing" });
  await app.tap(/^Potion of Healing.*Classic/, "Done");
  await expect(app.main).toContainText("Goblin ×3, Ogre ×1");

  await page.reload();
  await app.tap("Start Room 14");
  await expect(app.main).toHaveJSProperty("scrollTop", 0);
  await expect(app.main).toContainText("The ogre is asleep.");
  await expect(chips(app)).toHaveText([/7\/7/, /5\/5/, /3\/3/, /Ogre 19\/19/]);
  await app.tap("They flee", /^Ogre 19/, "Damage", "19", "End the fight");
  await expect(app.dialog).toContainText("The beaten are worth");
  await expect(app.dialog).not.toContainText("This was their lair");
  await app.tap("End it, and share the XP");
  await expect(app.main.locator(".encounters")).toContainText("Won");
  await app.tap("Party");
  await expect(app.main.getByLabel("Gold", { exact: true })).toHaveValue("120");
  await expect(app.main).toContainText(/Ruby.*Potion of Healing/);
});

test("the next room joins a fight that is under way", async ({ app }) => {
  await draft(app, "Room 2", ["Ogre", 1, 19]);
  await app.tap("Done");
  await meet(app, ["Goblin", 2, 4]);
  await app.tap("Roll initiative", "Prepared encounters");
  await expect(app.main.locator(".encounters li")).toHaveText([/Room 2/]);
  await app.tap("Start Room 2");
  await expect(chips(app)).toHaveText([/4\/4/, /4\/4/, /Ogre 19\/19/]);
  await expect(app.main.getByText("Prepared encounters")).toHaveCount(0);
});

test("dungeon turns burn a torch, bring wanderers and call for rest", async ({ app }) => {
  await app.tap("Use my own dice", "Party", "Tables", "Add a table");
  await app.fill({ Name: "Cellars", Rows: "1-3 1d6 goblins, arguing\n4-6 A cold draught" });
  await app.tap("Add the table", "Party", "Fight");
  await app.fill({ "Wandering monsters": "Cellars" });
  await app.tap("Light a torch", /^Igor/, /^Next turn/);
  const turn = app.main.getByRole("button", { name: /^Next turn/ });
  await expect(turn).toContainText("Turn 1 · light for 50 min");

  await app.tap(/^Torch · Igor/);
  await app.fill({ "Time left": 1, Unit: "Turn" });
  await app.tap("Set the time", /^Next turn/);
  await app.roll(6);
  await expect(app.news).toContainText(/The light goes out.*No wandering monsters/);
  await expect(turn).toContainText("Turn 2 · no light");

  await app.tap(/^Next turn/, /^Next turn/);
  await app.roll(6);
  await app.tap(/^Next turn/, "Rest is due");
  await app.roll(1, 2, 4);
  await expect(app.main).toContainText("Wandering monsters: Goblin ×4");
  await app.tap(/^Next turn/, "Fight them");
  await expect(chips(app)).toHaveCount(4);
});

test("four goblins on Lince are one handful of d20s", async ({ app }) => {
  await meet(app, ["Goblin", 5, 4]);
  await app.tap("Use my own dice", "Gang up", "4", /^Lince/);
  await typeFaces(app, 3, 15, 2, 21);
  await expect(app.dialog.getByRole("alert")).toContainText("21");
  await typeFaces(app, 3, 15, 2, 15);
  await app.roll(2, 3);
  await expect(fighter(app, "Lince")).toContainText("6/11");
  await expect(results(app)).toContainText("Attacks that miss: 2.");
  await expect(button(app.main, "The band attacks Yet to act: 1")).toBeVisible();
});

test("a potion is drunk from Gear", async ({ app }) => {
  await app.tap("Use my own dice", /^Igor/, "Damage", "16", "Gear");
  await find(app, "Potion of Healing");
  await app.tap("Drink: Potion of Healing", /^Drink Potion of Healing/);
  await app.roll(6);
  await expect(app.news).toContainText(/Drinks Potion of Healing.*Heals 7: now 12 HP/);
  await expect(app.main.getByRole("button", { name: /^Drink/ })).toHaveCount(0);
});

test("a wand is used from Gear until its charges are gone", async ({ app }) => {
  await meet(app, ["Ogre", 1, 20]);
  await app.tap("Use my own dice", "Characters", /^Ottavio/, "Gear");
  await find(app, "Wand of Cold");
  const use = ["Use: Wand of Cold", "Use Wand of Cold on Ogre"];
  await app.tap(...use);
  await app.roll(1, 1, ...Array(6).fill(2), 1);
  await expect(app.news).toContainText(/Charges left: 1.*Takes 12 damage: 8 HP left/);
  await app.tap(...use);
  await expect(app.dialog.getByRole("alert")).toContainText("already acted");
  await app.tap("Overrule");
  await app.roll(...Array(6).fill(2), 20);
  await expect(app.news).toContainText(/Charges left: 0.*Takes 6 damage: 2 HP left/);
  await expect(app.main).toContainText("0 charges");
});

test("an improvised trap hurts and blinds those who fail, for as long as it was given", async ({ app }) => {
  await meet(app, ["Goblin", 3, 7]);
  await app.tap("Roll initiative", "Use my own dice", "Improvise an effect", "All 3: Goblin", /^Lince/);
  await app.fill({ Damage: "1d6", "Save against": "Breath", Condition: "Blind", Lasts: 1, "Counted in": "Round" });
  await app.tap("Halves", "Apply the effect on 4 targets");
  await app.roll(4);
  await typeFaces(app, 1, 20, 1, 1);
  await expect(chips(app)).toHaveText([/3\/7.*Blind/, /5\/7\s*$/, /3\/7.*Blind/]);
  await expect(fighter(app, "Lince")).toContainText(/7\/11.*Blind/);
  await expect(results(app)).toContainText("It lasts 1 round.");
  await app.tap("Use my own dice", "Next round", "Next round");
  await expect(app.main.locator(".sides")).not.toContainText("Blind");
});

test("a homebrew spell is given an effect, learnt and cast", async ({ app }) => {
  await app.tap("Library", "Add your own", "Spell");
  await app.fill({ Name: "Frost Nails" });
  await app.tap("Arcane", "Add an effect");
  await app.fill({ "Aimed at": "Several targets", Damage: "2d4", Element: "Cold", "Save against": "Spells", Condition: "Held" });
  await app.tap("Done");
  await expect(app.main).toContainText("2d4 damage (Cold)");

  await app.tap("Characters", /^Ottavio/, "Magic", "Learn a spell");
  await app.fill({ "Search by name": "frost nails" });
  await app.tap("Learn Frost Nails", "Close", /^Memorise: /, "Forget Sleep", "Memorise Frost Nails");
  await meet(app, ["Goblin", 2, 7]);
  await app.tap("Use my own dice", "Ottavio: Cast or use", /^Frost Nails/, "Cast Frost Nails on 2 targets");
  await app.roll(2, 3);
  await typeFaces(app, 1, 20);
  await expect(chips(app)).toHaveText([/2\/7.*Held/, /7\/7\s*$/]);
});

test("the absent neither fight nor share, and one who stayed out can be brought in", async ({ app }) => {
  await app.tap("Party", /^Lince AC/, "Absent tonight", "Close");
  await meet(app, ["Goblin", 6, 4]);
  await app.tap(/^Berta \d/, "Not in this fight", "Close");
  await expect(app.main.locator(".fighter .whole")).toHaveText([/Igor/, /Ottavio/]);
  await app.tap("Bring in Berta", "They flee", "End the fight", "End it, and share the XP");
  await expect(app.news).toContainText(/for 30 XP.*Igor.*Berta.*Ottavio/);
  await expect(app.news).not.toContainText("Lince");
});

test.describe("in Italian", () => {
  test.use({ locale: "it-IT" });

  test("goblins are put to sleep offline, and it is undone", async ({ app, page }) => {
    const said = (phrase) => ITALIAN[phrase];
    await app.loseSignal();
    await page.reload();
    await app.tap(said("Party"), said("Fight"), said("Add monsters"));
    await app.fill({ [said("Search by name")]: "4 goblin" });
    await app.tap(/^Goblin 1/, said("Use my own dice"), `Ottavio: ${said("Cast or use")}`, /^Sonno/, /^Lancia Sonno/);
    await app.roll(1, 2, 1, 1, 1, 1);
    const sleepers = chips(app).filter({ hasText: said("Asleep") });
    await expect(sleepers).toHaveCount(3);
    await expect(results(app)).toContainText(said("Falls asleep."));

    await app.tap(said("Undo"));
    await expect(sleepers).toHaveCount(0);
    await app.tap(said("Redo"));
    await expect(sleepers).toHaveCount(3);
    await page.reload();
    await expect(sleepers).toHaveCount(3);
  });
});

test("the draft of an encounter outlasts its tab", async ({ app, page, context, site }) => {
  await draft(app, "Room 9", ["Ogre", 1, 19]);
  await page.close();
  const later = await new App(await context.newPage(), site).open("#/fight");
  await expect(later.main).toContainText("Room 9");
});

test("a thrown spear is picked up, and a flaming sword is put out", async ({ app }) => {
  await app.tap("Characters", /^Igor/, "Gear", "Buy or find");
  for (const name of ["Spear", "Sword +1, Flaming"]) {
    await app.fill({ "Search by name": name });
    await app.tap(`Take: ${name}`);
  }
  await app.tap("Close", "Play", /^Spear.*thrown/i, "Roll the attack", "Pick up: Spear ×1");
  await expect(app.main.getByRole("button", { name: /^Pick up/ })).toHaveCount(0);
  await app.tap(/^Sword \+1, Flaming/);
  await expect(app.main).toContainText("trolls");
  await app.fill({ Alight: false });
  await expect(app.main).not.toContainText("trolls");
});
