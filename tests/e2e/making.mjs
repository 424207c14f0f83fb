// Making characters of each game, for the specs to share.
import { expect } from "./table.mjs";

/** The answers to the first question, and the fields of the form. */
export const RANGER = {
  answers: ["First edition", /^Descending/],
  fields: {
    Name: "Aldric", Class: "Ranger", Race: "Human", Level: 6, Gold: 20_000, Strength: "18/76", Intelligence: 13, Wisdom: 14,
    Constitution: 14, "Full HP": 30, "Armour class": 3, Weapon: "Long sword", Specialisation: "Specialised",
  },
};

export const ELF = {
  answers: ["First edition", /^Descending/],
  fields: {
    Name: "Lirael", Class: "Fighter/Magic-User", Race: "Elf", Level: "4/5", Gold: 20_000, Strength: 16, Intelligence: 17,
    "Full HP": 20, "Armour class": 5, Weapon: "Long sword",
  },
};

export const WIZARD = {
  answers: ["Fifth edition", /^Ascending/],
  fields: {
    Name: "Merrin", Class: "Wizard", Race: "Human", Level: 5, Gold: 20_000, Intelligence: 17, Dexterity: 14, "Full HP": 20,
    "Armour class": 12, Weapon: "Dagger",
  },
};

/** From the list of characters, as far as the preview. */
export async function fillInPaper(app, { answers, fields }) {
  await app.tap("Type in a character", ...answers);
  await app.fill(fields);
}

/** From the list of characters to the Play page. */
export async function typeIn(app, paper) {
  await fillInPaper(app, paper);
  await app.tap("Ready to play");
  await expect(app.main.locator("h1")).toHaveText(paper.fields.Name);
}

/** Opens "More ways", and chooses from its menus in the order given. */
export async function chooseRecipe(app, choices) {
  await app.tap("More ways");
  await expect(app.dialog.getByRole("button", { name: "Roll everything" })).toBeVisible();
  await app.fill(choices);
}

export async function rollCharacter(app, choices) {
  await chooseRecipe(app, choices);
  await app.tap("Roll everything");
  await app.main.locator("[data-hp]").first().waitFor();
}
