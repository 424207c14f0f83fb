import { expect, test } from "./table.mjs";

/** Taps the centre of a hex on the drawn map. */
async function tapHex(page, column, row) {
  const drawing = page.locator("#hexes svg[style]");
  const zoom = await drawing.evaluate((svg) => svg.clientWidth / svg.viewBox.baseVal.width);
  await drawing.click({ position: { x: (column * 30 + 6) * zoom, y: (2 * row + ((column + 1) % 2)) * 17 * zoom } });
}

test("a referee stocks a hex, splits the party, finds a lair, clears it and tames its young", async ({ app, page }) => {
  await app.exampleParty();
  await app.loseSignal();
  await app.tap("Use my own dice", "Party", "Map", "Start blank", "Paint", "Hills");
  await tapHex(page, 3, 2);
  await page.getByRole("button", { name: "Map", exact: true }).click();
  await tapHex(page, 3, 2);
  await app.tap("Stock this hex");
  await app.roll(1);
  await expect(app.dialog).toContainText("Hills · Wild · Hidden: 2");
  await app.fill({ Notes: "A secret <well>" });

  // The referee has a better idea than the dice, so that the story can go on to cubs.
  await app.tap(/^Remove/, /^Remove/, "Add a lair");
  await app.fill({ "Search by name": "griffon" });
  await app.tap(/^Griffon \d.*Classic/, /^Numbers/);
  await app.fill({ "How many": 1 });
  await app.tap("Done", /^Young/);
  await app.fill({ "How many": 2 });
  await app.tap("Done", "Back to the map", "Players’ view");
  await tapHex(page, 3, 2);
  await expect(app.dialog).not.toContainText(/Griffon|Hidden|Notes/);
  await app.tap("Put the party here", "Players’ view", "Split: Group 1");
  await expect(app.main).toContainText(/Group 1.*Igor, Berta.*Group 2.*Ottavio, Lince/);

  await app.tap("Search for a watch");
  await app.roll(16, 12, 17, 12);
  await expect(app.news).toContainText(/Igor, Berta.*Nothing found.*Ottavio, Lince.*Lair found: Griffon/);
  await expect(app.main).toContainText("1 March, year 1, 12:00 · 1 of 3 watches spent");

  await app.tap("Dismiss", /^Griffon Found/, "Fight the occupants", /^Griffon \d+\//);
  await app.fill({ "Hit points": 0 });
  await app.tap("Close", "End the fight", "End it, and share the XP");
  await expect(app.news).toContainText(/Lair cleared: Griffon.*Hex 0302 is secured/);

  await app.tap("Dismiss", "Tame a young one", "Igor");
  await app.roll(3, 3);
  await expect(app.news).toContainText("Gains a companion: Griffon (young)");
  await app.tap("Characters", /^Igor/, /^Griffon \(young\) 3 HD/, "Teach a trick (20 days)", "Come");
  await app.tap("Party", "Clock", "3", "Week", /^Go on to/);
  await expect(app.news).toContainText("Griffon (young) learns “Come”");

  await page.reload();
  await app.tap("Map", "List");
  await app.fill({ "Hex, as 0312, or place": "0302" });
  await app.tap(/^Hex 0302 Hills · Wild · Cleared: 1 · 2 watches searched · Secured/);
  await expect(page.getByLabel("Notes")).toHaveValue("A secret <well>");
});

test("the map zooms, and a drag pans it without opening a hex", async ({ app, page }) => {
  await app.tap("Party", "Map", "Generate a region");
  const [frame, drawing] = [page.locator("#hexes"), page.locator("#hexes svg[style]")];
  const before = (await drawing.boundingBox()).width;
  await app.tap("Zoom in");
  expect((await drawing.boundingBox()).width).toBeGreaterThan(before);
  const left = await frame.evaluate((map) => map.scrollLeft);
  await frame.dragTo(frame, { sourcePosition: { x: 200, y: 100 }, targetPosition: { x: 100, y: 100 }, steps: 5 });
  expect(await frame.evaluate((map) => map.scrollLeft)).toBeGreaterThan(left + 50);
  await expect(app.dialog).toHaveCount(0);
});

test("the workshop derives a monster's figures, and saves it to the library", async ({ app, page }) => {
  await app.tap("Party", "Map", "Monster workshop");
  await app.fill({ Name: "Bog horror", "Hit dice": 5 });
  await app.tap("Poison", "Regeneration");
  await expect(page.getByLabel("XP", { exact: true })).toHaveValue("425");
  await app.tap("Done", "Make a young one");
  await expect(app.main).toContainText(/Bog horror \(young\).*Hit dice 2\*\*/);
  await app.tap("Prepare a lair");
  await expect(app.main).toContainText(/Lair: Bog horror \(young\).*Site\w+/);
});
