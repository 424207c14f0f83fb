import axe from "axe-core";
import { ITALIAN } from "./italian.mjs";
import { keepANotebook } from "./notebook.mjs";
import { draft } from "./referee.mjs";
import { expect, test } from "./table.mjs";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** An address, with a name in place of its id, then whatever to tap: English names, or selectors that begin with a dot. */
const TOURS = {
  sheets: [
    [""], ["", "More ways"], ["", "Import"], ["type-in"], ["type-in?game=leggende"],
    ["create?id=Igor"], ["character?id=Igor"], ["character?id=Igor", "Damage"],
    ["character?id=Igor", "Drain"], ["character?id=Igor", ".maximum"], ["character?id=Igor", "Roll the attack"],
    ["character?id=Ottavio&tab=magic"], ["character?id=Lince&tab=skills"], ["character?id=Igor&tab=gear"],
    ["character?id=Igor&tab=gear", "Buy or find"], ["character?id=Igor&tab=train"], ["character?id=Berta&tab=sheet"],
    ["character?id=Igor&tab=sheet", "Share"],
  ],
  table: [
    ["party"], ["party", ".list .whole"], ["time"], ["time", "Week"],
    ["hexes"], ["hexes?view=paint"], ["hexes?view=list"], ["hexes?view=list", ".list .whole"], ["lair?id=Acolyte"],
    ["paste"], ["paste?as=table&text=Omens%0AAt%20dusk%0A1-2%20Crows%0A3%20Fog", ".pasted .button:not(.primary)"],
    ["tables"], ["log"], ["dice?roll=4d6kh3&at-least=15"], ["settings"], ["import?data=x"],
    ["settings", "Make room"], ["settings", "Export a file"], ["", ".fold:last-of-type summary", ".fold .icon-button"],
  ],
  fight: [
    ["fight"], ["fight", ".fighter .whole"], ["fight", ".fighter .icon-button"], ["fight", ".band .aim"], ["fight", "Details"],
    ["fight", ".foe"], ["fight", ".foe", "Damage"], ["fight", ".foe", "Add a condition", "Asleep"], ["fight", ".foe", ".list .whole"],
    ["fight", ".fighter:nth-child(3) .icon-button:last-of-type"], ["fight", ".fighter:nth-child(3) .icon-button:last-of-type", ".list .whole"],
    ["fight", ".band .deed:nth-child(2)"], ["fight", "Improvise an effect"], ["fight", "End the fight"],
    ["fight", "Use my own dice", ".band .deed"],
  ],
  preparations: [
    ["fight"], ["fight", "Light a torch"], ["fight", ".encounters .icon-button"], ["fight", "Prepare an encounter", "Add monsters"],
    ["fight", "Prepare an encounter", "Type one in", ".fold summary:has-text(':')", "A gem or other"],
    ["library?id=classic/spell-fire_ball&edit=yes"], ["library", "Add your own", "Spell", "Add an effect"],
  ],
  notebook: [
    ["time"], ["time", "Schedule an event"], ["time", "Edit the calendar"], ["time", "Week"], ["log"], ["log?view=notes"],
    ["log?view=notes", ".list .whole"], ["hexes"], ["hexes?view=paint"], ["hexes?view=list&q=hommel", ".list .whole"],
    ["settings", "Wilderness", "Searching a hex", "Taming"], ["library?id=classic/class-thief&edit=yes", "Add to the kit"],
  ],
  figures: [
    ["skirmish?fights=100"], ["danger?pick=yes"], ["danger?monster=classic/medusa&number=1&even=yes&rules=yes"], ["rules?id=criticals"],
    ["rules?id=critical-effects"], ["rules?id=training"], ["rules?id=hit-points"], ["rules?id=casting"], ["rules?id=skills"],
  ],
  books: [
    ["library?q=wight"], ["library?id=classic/griffon"], ["library?id=classic/griffon&edit=yes"],
    ["library?id=classic/spell-web"], ["library?id=classic/class-cleric"], ["library?id=classic/class-thief&edit=yes"],
    ["library?id=1e", ".fold summary"], ["library?id=5e&edit=yes"], ["library?id=1e/race-dwarf"], ["library?id=1e/race-dwarf&edit=yes"],
    ["library?id=1e/class-ranger"], ["library?id=srd/class-bard"], ["class?game=1e&class=fighter/thief&level=4/5&str=18/76"],
    ["library?id=house/death"], ["rules"], ["rules?id=attacks"], ["rules?id=wilderness"], ["training?level=5&hp=25"],
    ["hit-points?drain=20"], ["attack"], ["spell-points"], ["skills"], ["recovery"], ["search?groups=2"],
  ],
};

/** Gives the ids of the characters and the lair, by name. */
async function setTheTable(app) {
  await app.exampleParty();
  const ids = {};
  const idIn = (address) => address.match(/id=(\d+)/)[1];
  for (const name of ["Igor", "Berta", "Ottavio", "Lince"]) {
    ids[name] = idIn(await app.main.getByRole("link", { name }).getAttribute("href"));
  }
  await app.tap("Party", "Fight", "Type one in", "Into the fight", "Map", "Generate a region", "Prepare a lair");
  await app.tap(/^Acolyte/);
  await app.page.waitForURL(/lair\?id=/);
  ids.Acolyte = idIn(app.page.url());
  await app.tap("Back to the map", "List", /^Hex 0101/, "Stock this hex", "Put the party here");
  await app.tap("Characters", "Type in a character", /^Ascending from 20/);
  await app.fill({ Name: "Ada", "Full HP": 8 });
  await app.tap("Ready to play", "Sheet", "Move to the bin");
  return ids;
}

async function prepareARoom(app) {
  await app.exampleParty();
  await draft(app, "Room 14", ["Red Dragon", 2, 40], ["Troll", 1, 30], ["Goblin", 12, 4]);
  await app.fill({ Notes: "The floor is slippery." });
  await app.tap("Done", "Light a torch", /^Igor/, /^Next turn/);
}

/** With someone blind, someone slain, and results to show. */
async function beginAFight(app) {
  await prepareARoom(app);
  await app.tap("Start Room 14", "Roll initiative", /^Goblin 1 4/, "Damage", "4");
  await app.tap(/^Red Dragon 1 40/, "Add a condition", "Blind", /^Add on/, "Igor: Aim", /^Troll/);
}

const SCENES = { fight: beginAFight, preparations: prepareARoom, notebook: keepANotebook };

async function faults(page) {
  const { violations } = await page.evaluate((runOnly) => globalThis.axe.run({ runOnly, resultTypes: ["violations"] }), WCAG);
  const wide = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("main, .leaf")].some((box) => box.scrollWidth > box.clientWidth),
  );
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
  return wide ? [...found, "scrolls sideways"] : found;
}

test.use({ viewport: { width: 320, height: 640 }, isMobile: false, reducedMotion: "reduce" });

for (const [tour, stops] of Object.entries(TOURS)) {
  for (const language of ["English", "Italiano"]) {
    test(`${tour} in ${language}: no WCAG violation in either theme, and no sideways scroll`, async ({ app, page }) => {
      test.slow();
      const said = (phrase) => (language === "English" ? phrase : ITALIAN[phrase]);
      const ids = await (SCENES[tour] ?? setTheTable)(app);
      await app.tap("Settings", language);
      // Tall enough that nothing is partly scrolled out of view, which axe would take for a small target.
      await page.setViewportSize({ width: 320, height: 9000 });
      await page.evaluate(axe.source);
      for (const [address, ...taps] of stops) {
        await app.open("#/nowhere");
        await app.open(`#/${address.replace(/(?<=id=)[A-Z]\w+/, (name) => ids[name])}`);
        for (const name of taps) {
          if (name.startsWith(".")) await (await app.front()).locator(name).first().click();
          else await app.tap(said(name));
        }
        await expect(page.locator("[aria-busy]")).toHaveCount(0, { timeout: 90_000 });
        await expect(app.main.locator("h1"), address).not.toHaveText(said("Nothing here"));
        await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
        for (const colorScheme of ["light", "dark"]) {
          await page.emulateMedia({ colorScheme });
          expect.soft(await faults(page), `${address} ${taps} ${colorScheme}`).toEqual([]);
        }
      }
    });
  }
}

test("a blow is taken by keyboard alone, is announced, and nothing moves", async ({ app, page }) => {
  const press = async (name) => {
    const focused = () => page.evaluate(() => document.activeElement.matches("a, button") && document.activeElement.textContent);
    for (let tabs = 0; !name.test(await focused()); tabs++) {
      expect(tabs).toBeLessThan(60);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  await app.main.locator(".welcome .primary").waitFor();
  for (const name of [/^Open the example/, /^Igor/, /^Damage/, /^7$/]) await press(name);
  await expect(page.locator("[aria-live=polite]")).toContainText("Takes 7 damage");
  await expect(page.getByRole("button", { name: "Damage" })).toBeFocused();
  await expect(app.news).toHaveCSS("animation-name", "none");
  await page.keyboard.press("Enter");
  await app.dialog.waitFor();
  for (const key of ["Tab", "Shift+Tab"]) {
    for (let presses = 0; presses < 25; presses++) await page.keyboard.press(key);
    await expect(app.dialog.locator(":focus")).toHaveCount(1);
  }
  await page.keyboard.press("Escape");
  await expect(app.dialog).toHaveCount(0);
});
