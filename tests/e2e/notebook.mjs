// A referee's notebook and paper map, for the specs to share.

/** Opens a hex's dialog, from the list. */
export async function openHex(app, number) {
  await app.open(`#/hexes?view=list&q=${number}`);
  await app.tap(new RegExp(`^Hex ${number}`));
}

export async function schedule(app, fields) {
  await app.open("#/time");
  await app.tap("Schedule an event");
  await app.fill(fields);
  await app.tap("Done");
}

export async function writeNote(app, fields) {
  await app.open("#/log?view=notes");
  await app.tap("Add a note");
  await app.fill(fields);
  await app.tap("Done");
}

/** The example party stands in Hommel, a domain on a road, with a tax to pay and a rumour to follow. */
export async function keepANotebook(app) {
  await app.exampleParty();
  await schedule(app, { "What happens": "The baron’s tax", Day: 5, "How often": "Every month" });
  await writeNote(app, { Title: "Rumours", Text: "The miller lies." });
  await app.tap("Map", "Start blank");
  await openHex(app, "0101");
  await app.fill({ Road: true, "Named place": "Hommel", Domain: "A new domain" });
  await app.tap("Put the party here");
}
