// What a referee does on the Fight screen, for the specs to share.
import { expect } from "./table.mjs";

export const PARTY = ["Igor", "Berta", "Ottavio", "Lince"];

export const button = (place, name) => place.getByRole("button", { name, exact: true });

/** Picks monsters of the classic pack in the dialog on top. */
export async function pickMonsters(app, name, count = 1) {
  await app.tap("Add monsters");
  await app.fill({ "Search by name": `${count} ${name}` });
  await app.tap(new RegExp(`^${name} \\d.*Classic`));
}

/** Fills in the encounter editor, and leaves it open. A troop is a name, a number and its printed HP. */
export async function draft(app, name, ...troops) {
  await app.tap("Party", "Fight", "Prepare an encounter");
  await app.fill({ Name: name });
  for (const [monster, count, hitPoints] of troops) {
    await pickMonsters(app, monster, count);
    const printed = app.dialog.getByRole("group", { name: monster, exact: true }).getByLabel("Printed HP");
    await printed.fill(String(hitPoints));
    await printed.blur();
  }
}

/** Starts a fight in which no hit points are left to luck. */
export async function meet(app, ...troops) {
  await draft(app, "Room 1", ...troops);
  await app.tap("Done", "Start Room 1");
  await expect(app.news).toContainText("The encounter begins");
}

/** Gives characters so many hit points that no roll can bring them to the death table. */
export async function toughen(app, ...names) {
  await app.tap("Party");
  for (const name of names) {
    await app.tap(new RegExp(`^${name} AC`), /^Maximum/);
    await app.fill({ "Full HP": 500, "Current HP": 500 });
    await app.tap("Close");
  }
}

/** Types a handful of real dice in one go. */
export async function typeFaces(app, ...faces) {
  const field = app.dialog.getByLabel(`Or type all ${faces.length} faces`);
  await field.fill(faces.join(" "));
  await field.press("Enter");
}

/** The chips of the monsters, in order. Each reads as "Goblin 2 3/4 Asleep". */
export const chips = (app) => app.main.locator(".foes .foe");

export const fighter = (app, name) => app.main.locator(".fighter").filter({ has: app.page.locator("b", { hasText: name }) });

export const results = (app) => app.main.locator(".this-round");

/** The current hit points on a chip, or in a character's row. */
export async function hitPoints(place) {
  return Number((await place.textContent()).match(/(\d+)\/\d+/)[1]);
}

/** Counts what the page itself feels while the steps are taken: every press, and every change to a field. */
export async function countTaps(app, steps) {
  const felt = await app.page.evaluateHandle(() => {
    const felt = { taps: 0, listening: new AbortController() };
    for (const kind of ["pointerdown", "input"]) {
      addEventListener(kind, () => felt.taps++, { capture: true, signal: felt.listening.signal });
    }
    return felt;
  });
  await steps();
  return felt.evaluate(({ taps, listening }) => (listening.abort(), taps));
}
