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
  await app.tap("March · 31 days · Spring");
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
  await app.page.emulateMedia({ media: "print" });
  await expect(app.main).toContainText(/turn.* to stone|petrif/i, { useInnerText: true });
  await app.page.emulateMedia({ media: "screen" });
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
  await app.tap("Done", "Make a character of this class", "Gear");
  await expect(app.main).toContainText("Candle stub");
});

test("the credits link to the sources, and the ready-made classes show their licence", async ({ app }) => {
  await app.open("#/settings");
  await expect(app.main.getByRole("link", { name: "Sycarion Diversions" })).toHaveAttribute("href", "https://sycarion.com/");
  await expect(app.main.locator(".sources li").last()).toContainText("Antiche Leggende. In memory of Carlo “Glunky” Barletta");
  await app.tap("Content packs", "Ready-made classes");
  await expect(app.dialog).toContainText(/open game license/i);
});

test("an event that is half typed waits, and the clock can go past a weekly one", async ({ app }) => {
  await app.open("#/time");
  await app.tap("Schedule an event");
  await app.fill({ "What happens": "Market", "How often": "Every so many days" });
  await app.tap("Close", "Schedule an event");
  await expect(app.dialog.getByLabel("What happens")).toHaveValue("Market");
  await app.tap("Done", "Schedule an event");
  await expect(app.dialog.getByLabel("What happens")).toHaveValue("");
  await app.tap("Close", "Month");
  await app.fill({ "Stop for scheduled events": false });
  await app.tap(/^Go on to 1 April/);
  await expect(app.main).toContainText("1 April, year 1");
  await expect(app.news).toContainText("Market");
});

test("a note in which nothing is written is not kept", async ({ app }) => {
  await writeNote(app, {});
  await expect(app.main.locator(".list li")).toHaveCount(0);
  await writeNote(app, { Title: "Rumours" });
  await expect(app.main.locator(".list li")).toHaveCount(1);
});
