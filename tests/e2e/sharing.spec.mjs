import { readFile } from "node:fs/promises";
import jsQR from "jsqr";
import { App, expect, test } from "./table.mjs";

const linkOf = (app) => app.dialog.getByLabel("Link", { exact: true }).inputValue();
const friend = async (browser, site, address) => new App(await browser.newPage(), site).open(address);

async function paste(app, text) {
  await app.tap("Characters", "Import", "Paste a link or text");
  await app.paste("Link or exported text", text);
  await app.tap("Preview");
}

/** Reads the code as a camera would, from its pixels. */
async function scan(app) {
  const { pixels, side } = await app.dialog.locator(".qr").evaluate((svg) => {
    const side = svg.viewBox.baseVal.width * 3;
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, side, side);
    pen.scale(3, 3);
    pen.fillStyle = "black";
    pen.fill(new Path2D(svg.firstChild.getAttribute("d")));
    return { side, pixels: pen.getImageData(0, 0, side, side).data };
  });
  return jsQR(pixels, side, side).data;
}

test("a character leaves by QR code, and comes back changed by a wrapped link", async ({ app, browser, site }) => {
  await app.exampleParty();
  await app.tap(/^Igor/, "Sheet", "Share");
  const link = await linkOf(app);
  expect(await scan(app)).toBe(link);
  await app.tap("Close");

  const player = await friend(browser, site, new URL(link).hash);
  await expect(player.main).toContainText("Arriving: Igor");
  await player.tap("Add to the party", /^Igor/, "Damage", "5", "Sheet", "Share");
  const wrapped = `He is hurt:\n> ${(await linkOf(player)).match(/.{1,70}/g).join("\r\n> ")}\n\nCiao`;

  await paste(app, wrapped);
  await expect(app.main).toContainText(/Arriving: Igor.*16\/21 HP.*Already here: Igor.*21\/21 HP/);
  await app.tap("Keep both");
  await expect(app.main.getByRole("link", { name: /^Igor/ })).toHaveCount(2);
  await app.tap("Undo");
  await paste(app, wrapped);
  await app.tap("Replace the one here");
  await expect(app.main.getByRole("link", { name: /^Igor/ })).toHaveText([/16\/21/]);
  await expect(app.main).toContainText("Bin (1)");
});

test("house rules and a homebrew pack travel by the share sheet and as a file", async ({ app, page, browser, site }) => {
  await page.evaluate(() => (navigator.share = async ({ url }) => (globalThis.shared = url)));
  await app.tap("Settings");
  await app.fill({ "Repeated 20s": "Five" });
  await app.tap("Share", "Send…", "Close");
  const player = await friend(browser, site, new URL(await page.evaluate(() => globalThis.shared)).hash);
  await player.tap("Use these rules", "Settings");
  await expect(player.page.getByLabel("Repeated 20s").locator(":checked")).toHaveText("Five");

  await app.tap("Library", "Add your own", "Monster");
  await app.fill({ Name: "Bog horror" });
  await app.tap("Library", "Share Homebrew");
  const [file] = await Promise.all([page.waitForEvent("download"), app.tap("Export a file")]);
  // As Notepad saves "Unicode".
  const buffer = Buffer.from(`\ufeff${await readFile(await file.path(), "utf8")}`, "utf16le");
  await player.page.getByLabel("Import a file").setInputFiles({ name: "pack.txt", mimeType: "text/plain", buffer });
  await player.dialog.waitFor();
  await player.tap("Add to the library");
  await expect(player.main).toContainText("Bog horror");
});

test("a broken link says so, and a calculator's link can be pasted too", async ({ app, site }) => {
  await app.open("#/import?data=eNpLSQUA");
  await expect(app.main.getByRole("alert")).toContainText("cut short");
  await paste(app, `${site.url}#/dice?roll=2d6`);
  await expect(app.main.locator("[data-figure=mean]")).toHaveAttribute("value", "7");
});

for (const format of ["A4", "Letter"]) {
  test(`a sheet, the party, the handout and a lair each print on one ${format} page`, async ({ app, page }) => {
    await app.exampleParty();
    const printsAs = async (place, words) => {
      const pdf = await page.pdf({ format, path: test.info().outputPath(`${words.source.slice(0, 5)}.pdf`) });
      await expect(page.locator(place)).toContainText(words);
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    };
    await app.tap("Party");
    await printsAs("#paper", /Berta15\/15/);
    await app.tap("Characters", /^Ottavio/);
    await printsAs("#paper", /Ottavio.*Magic Missile/);
    await app.tap("Settings");
    await printsAs("#paper", /Repeated 20sSix/);
    await app.open("#/library?id=classic/goblin");
    await app.tap("Prepare a lair");
    await printsAs("main", /Lair: Goblin.*Complication/);
  });
}
