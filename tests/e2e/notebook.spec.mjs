import { keepANotebook, openHex, schedule, writeNote } from "./notebook.mjs";
import { expect, test } from "./table.mjs";

test("the clock stops for the baron's tax, goes on, and charges the month's upkeep", async ({ app }) => {
  await app.playIgor();
  await app.tap("Gear");
  await app.fill({ "Gold at home": 500, "Upkeep a month, in gp": 30 });
  await schedule(app, { "What happens": "The baron’s tax", Day: 10 });
  await app.tap("6", "Week");
  await expect(app.dialog).toContainText("The clock stops early");
  await app.tap("Go on to 10 March, year 1, 08:00");
  await expect(app.news).toContainText("It is time: The baron’s tax");
  await app.tap("Log", "Dealt with", "Clock");
  await expect(app.main).not.toContainText("It is time");
  await app.tap("Go on to 12 April, year 1, 08:00");
  await expect(app.dialog).toContainText(/1 April, year 1, 00:00\s*Igor\s*30 gp of upkeep/);
  await app.tap("Go on to 12 April, year 1, 08:00", /^Undo/);
  await expect(app.main.getByRole("heading", { name: "10 March, year 1, 08:00" })).toBeVisible();
});

test("a span that is too long is refused in the preview's place", async ({ app }) => {
  await app.open("#/time?count=9999");
  await app.tap("Week");
  await expect(app.news).toContainText("36,500 days");
  await expect(app.dialog).toHaveCount(0);
});

test("an edited calendar names every date, and outlasts the usual rules", async ({ app }) => {
  await app.open("#/time");
  await app.tap("Edit the calendar");
  await app.fill({ Year: 576, Day: 9 });
  await app.dialog.getByRole("textbox", { name: "Month 3", exact: true }).fill("Coldeven");
  await app.tap("Close", "Settings", "Searching a hex");
  await app.fill({ "Open land: Search target": 10 });
  await app.tap("Back to the usual rules");
  await app.open("#/time");
  await app.page.reload();
  await expect(app.main).toContainText("9 Coldeven, year 576, 08:00");
  await expect(app.main).toContainText("Spring");
});

test("notes and written lines are kept offline, and hidden from the players unless shared", async ({ app, page }) => {
  await app.loseSignal();
  await writeNote(app, { Title: "Rumours", Text: "The miller <b>lies</b>." });
  await writeNote(app, { Title: "Prices", Text: "Ale is dear.", "The players’ view shows it": true });
  await app.tap("What happened");
  await app.fill({ "Write a line": "Bargle is the baron" });
  await app.tap("Write");
  await page.reload();
  await expect(app.main).toContainText("Bargle is the baron");
  await app.tap("Notes");
  await expect(app.main).toContainText("The miller <b>lies</b>.");
  await app.tap(/Players’ view/);
  await expect(app.main.locator(".list b")).toHaveText(["Prices"]);
  expect(await app.download("Export as Markdown")).not.toContain("miller");
  await app.tap("What happened");
  await expect(app.main).not.toContainText(/Bargle|Rumours/);
});

test("the players see only the land around the party, and every hex has its number", async ({ app }) => {
  await keepANotebook(app);
  await openHex(app, "0505");
  await app.fill({ "Named place": "Dread Tower" });
  await app.open("#/hexes");
  await expect(app.main.locator(".place-names text")).toHaveText(["Hommel", "Dread Tower"]);
  await expect(app.main.locator(".hex-numbers").first()).toContainText("01010102");
  await app.tap(/Players’ view/);
  await expect(app.main.locator(".place-names text")).toHaveText(["Hommel"]);
  await app.tap("List");
  await expect(app.main.locator(".list .whole b")).toHaveText(["Hex 0101", "Hex 0102", "Hex 0201"]);
});

test("water bars the way until the group has a boat", async ({ app }) => {
  await keepANotebook(app);
  await openHex(app, "0102");
  await app.fill({ Terrain: "Lake" });
  await app.tap(/^Travel here/);
  await expect(app.news).toContainText("Water bars the way to hex 0102");
  await app.tap("Close");
  await app.fill({ "Has a boat": true });
  await openHex(app, "0102");
  await app.tap(/^Travel here/);
  await expect(app.main).toContainText("heading for 0102");
});

test("a domain lists the lair in its way, whose page says what a medusa can do", async ({ app }) => {
  await keepANotebook(app);
  await openHex(app, "0101");
  await app.tap("Add a lair");
  await app.dialog.getByRole("searchbox").fill("medusa");
  await app.tap(/^Medusa/);
  await expect(app.main).toContainText(/turn.* to stone|petrif/i);
  await app.tap("Back to the map");
  const domain = app.main.locator(".card", { has: app.page.getByRole("heading", { name: "Hommel" }) });
  await expect(domain).toContainText("Still to secure: 1");
  await domain.getByRole("link", { name: /^Medusa/ }).click();
  await app.tap("Cleared", "Back to the map");
  await expect(domain.getByRole("link")).toHaveCount(0);
});

test("an item can cost five silver, and be the kit of a homebrew class", async ({ app }) => {
  await app.open("#/library");
  await app.tap("Add your own", "Item");
  await app.fill({ Name: "Candle stub", "Cost (gp)": "5 sp" });
  await expect(app.main.getByLabel("Cost (gp)")).toHaveValue("0.5");
  await app.tap("Done");
  await app.open("#/library");
  await app.tap("Add your own", "Class", "Add to the kit");
  await app.main.getByRole("searchbox").fill("candle stub");
  await app.tap(/^Candle stub/);
  await app.fill({ Name: "Lamplighter" });
  await app.tap("Done", "Edit");
  await expect(app.main.locator(".card", { hasText: "Starting kit" })).toContainText(/Candle stub\s*0.5 gp/);
});

test("the credits link to the sources, and the ready-made classes show their licence", async ({ app }) => {
  await app.open("#/settings");
  await expect(app.main.getByRole("link", { name: "Sycarion Diversions" })).toHaveAttribute("href", "https://sycarion.com/");
  await expect(app.main.locator(".sources li").last()).toContainText("Antiche Leggende. In memory of Carlo “Glunky” Barletta");
  await app.tap("Content packs", "Ready-made classes");
  await expect(app.dialog).toContainText(/open game license/i);
});
