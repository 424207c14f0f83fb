// What a player does with their thumbs, for the specs to share.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { host } from "./host.mjs";

export { expect };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await host();
    await use(site);
    site.stop();
  },
  /** The app, open on its first screen. An uncaught error fails the test. */
  app: async ({ page, site }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(await new App(page, site).open());
    expect(errors).toEqual([]);
  },
});

export class App {
  constructor(page, site) {
    Object.assign(this, { page, site });
    this.main = page.locator("main");
    this.news = page.locator(".toast");
    this.warning = page.locator("#notices").getByRole("alert");
    this.dialog = page.locator("dialog[open]").last();
  }

  async open(address = "") {
    await this.page.goto(this.site.url + address);
    await this.main.locator("h1").waitFor();
    return this;
  }

  /** The dialog on top, or else the page. */
  async front() {
    return (await this.dialog.count()) ? this.dialog : this.page;
  }

  /** Taps buttons, links and folds in turn, by their whole names or by patterns. */
  async tap(...names) {
    for (const name of names) {
      const [front, named] = [await this.front(), { name, exact: true }];
      const fold = front.locator("summary").getByText(name, { exact: true });
      await front.getByRole("button", named).or(front.getByRole("link", named)).or(fold).first().click();
    }
  }

  /** Fills in fields by their labels: text or a number, true or false for a box, a name for a menu. */
  async fill(entries) {
    for (const [label, value] of Object.entries(entries)) {
      const field = (await this.front()).getByLabel(label, { exact: true }).first();
      if (typeof value === "boolean") await field.setChecked(value);
      else if (await field.evaluate((element) => element.tagName === "SELECT")) await field.selectOption({ label: value });
      else await field.fill(String(value)).then(() => field.blur());
    }
  }

  /** Sets a long text at once, as the clipboard does: typing it line by line takes Chromium many seconds. */
  async paste(label, text) {
    await (await this.front()).getByLabel(label, { exact: true }).evaluate((field, pasted) => {
      field.value = pasted;
      field.dispatchEvent(new Event("change"));
    }, text);
  }

  /** Gives real dice, one for each that the app asks for. */
  async roll(...faces) {
    const request = this.page.locator("#request[open]");
    for (const face of faces) {
      await request.waitFor();
      const keys = (await request.locator(".keypad").count()) ? [...String(face), /^(Enter|Invio)$/] : [String(face)];
      await this.tap(...keys);
    }
  }

  async exampleParty() {
    await this.main.locator(".welcome .primary").click();
    await this.main.locator(".roster").waitFor();
  }

  async playIgor() {
    await this.exampleParty();
    await this.tap(/^Igor/);
    await this.hasHitPoints(21, 21);
  }

  /** Taps a button, and gives the text of the file that comes of it. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.tap(name)]);
    return readFile(await file.path(), "utf8");
  }

  async backUp() {
    await this.open("#/settings");
    const backup = await this.download("Export a file");
    await this.tap("It is saved");
    return backup;
  }

  /** Gives a text or some bytes to the file picker that is on the screen. */
  pick(contents, name = "backup.json", mimeType = "application/json") {
    return this.page.getByLabel("Import a file").first().setInputFiles({ name, mimeType, buffer: Buffer.from(contents) });
  }

  /** Imports a file, and makes one of the choices in its preview. */
  async import(contents, choice = "Replace everything here") {
    await this.open("#/settings");
    await this.pick(contents);
    await this.dialog.getByRole("button", { name: choice, exact: true }).click();
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  store(entries) {
    return this.page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
  }

  /** Another site on the same origin takes all the room but so many characters. */
  fillStorage(spare = 0) {
    return this.page.evaluate((spare) => {
      let text = "";
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem("sibling", text + "x".repeat(size));
          text += "x".repeat(size);
        } catch {
          // Try half as much.
        }
      }
      localStorage.setItem("sibling", text.slice(spare));
    }, spare);
  }

  async hasHitPoints(current, maximum) {
    await expect(this.main.locator("[data-hp]")).toHaveText([String(current), String(maximum)]);
  }

  /** Waits until one visit has been cached, then takes the server away. */
  async loseSignal() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller);
    this.site.stop();
    const browser = await this.page.context().newCDPSession(this.page);
    await browser.send("Network.clearBrowserCache");
  }
}
