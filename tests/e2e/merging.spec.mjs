import { App, expect, test } from "./table.mjs";

const outcome = (app) => app.main.locator(".merge-outcome");
const igor = (app) => app.main.getByRole("link", { name: /^Igor/ });

/** Takes the link from the share dialog, and closes it. */
async function address(app) {
  const link = await app.dialog.getByLabel("Link", { exact: true }).inputValue();
  await app.tap("Close");
  return new URL(link).hash;
}

async function shareIgor(app) {
  await app.open("#/");
  await app.tap(/^Igor/, "Sheet", "Share");
  return address(app);
}

async function damageIgor(app, amount) {
  await app.open("#/");
  await app.tap(/^Igor/, "Play", "Damage", amount);
}

/** The referee has the example party, and has sent Igor to another phone. */
async function playerOf(referee, browser, site) {
  await referee.exampleParty();
  const context = await browser.newContext();
  const player = await new App(await context.newPage(), site).open(await shareIgor(referee));
  await player.tap("Add to the party");
  await expect(igor(player)).toBeVisible();
  return player;
}

test("damage on both phones is asked about once, and a second scan changes nothing", async ({ app, browser, site }) => {
  const player = await playerOf(app, browser, site);
  await damageIgor(app, "5");
  await damageIgor(player, "3");
  const fromPlayer = await shareIgor(player);

  await app.open(fromPlayer);
  await expect(app.main.getByRole("group", { name: "HP" }).getByRole("button")).toHaveText([
    "Mine: 16",
    "Theirs: 18",
    "Both changes: 13",
  ]);
  await app.tap("Merge");
  await expect(app.news).toContainText("Answer each question first.");
  await app.tap("Both changes: 13");
  await expect(outcome(app)).toHaveText("What changes: −3 HP.");
  await app.tap("Merge");
  await expect(igor(app)).toHaveText([/13\/21/]);
  await expect(app.main).toContainText("Bin (1)");

  await app.open(fromPlayer);
  await expect(outcome(app)).toContainText("Nothing new");
  await expect(app.main.getByRole("button", { name: "Merge" })).toHaveCount(0);

  await player.open(await shareIgor(app));
  await expect(outcome(player)).toHaveText("What changes: −5 HP.");
  await player.tap("Merge");
  await expect(igor(player)).toHaveText([/13\/21/]);
});

test("the end of the evening gives a player their own character, in one undo step", async ({ app, browser, site }) => {
  const player = await playerOf(app, browser, site);
  await damageIgor(app, "5");
  await app.open("#/party");
  await app.tap("End of the evening");

  await player.open(await address(app));
  await expect(outcome(player)).toHaveText(["What changes: −5 HP."]);
  await expect(player.main.getByRole("button", { name: /^Berta/ })).toHaveAttribute("aria-pressed", "false");
  await player.tap("Take the changes");
  await expect(igor(player)).toHaveText([/16\/21/]);
  await expect(player.main.getByRole("link", { name: /^Berta/ })).toHaveCount(0);
  await player.tap("Undo");
  await expect(igor(player)).toHaveText([/21\/21/]);
});
