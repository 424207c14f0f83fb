import { film, photographs } from "./filming.mjs";
import { App, expect, test as base } from "./table.mjs";

const test = base.extend({
  /** Gives a function that makes a device of its own, whose camera sees what `show` last filmed. */
  device: async ({ playwright, launchOptions, site }, use, info) => {
    const browsers = [];
    await use(async (name, answer = "--use-fake-ui-for-media-stream") => {
      const video = info.outputPath(`${name}.y4m`);
      await film(video, [{ light: Buffer.alloc(1280 * 720, 120) }]);
      const args = [answer, "--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${video}`];
      const browser = await playwright.chromium.launch({ ...launchOptions, args });
      browsers.push(browser);
      const page = await browser.newPage();
      await page.addInitScript(() => {
        const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
        navigator.mediaDevices.getUserMedia = async (wishes) => (globalThis.stream = await open(wishes));
      });
      const app = await new App(page, site).open();
      app.show = async (other) => film(video, await photographs(other));
      app.isFilming = () => page.evaluate(() => globalThis.stream?.active);
      return app;
    });
    await Promise.all(browsers.map((browser) => browser.close()));
  },
});

const SCANNING = { timeout: 40_000 };

async function scan(app) {
  await app.open("#/paste");
  await app.tap("Scan a code");
  await expect(app.main.locator(".pasted")).toContainText("Igor", SCANNING);
  await expect.poll(app.isFilming).toBe(false);
}

test("a character goes to the referee and back by camera, with changes on both sides", async ({ device }) => {
  test.slow();
  const [player, referee] = [await device("player"), await device("referee")];
  await player.playIgor();
  await player.tap("Sheet", "Share");
  await referee.show(player);
  await player.tap("Close");
  await scan(referee);
  await referee.tap("Add to the party", /^Igor/, "Damage", "5", "Sheet", "Share");

  await player.fill({ Name: "Igor the Bold" });
  await player.show(referee);
  await scan(player);
  await player.tap("Merge");
  await expect(player.main.getByRole("link", { name: /^Igor/ })).toHaveText([/Igor the Bold.*16\/21/]);
});

test("a long character goes as a loop, which is read offline", async ({ app, device }) => {
  test.slow();
  const referee = await device("referee");
  await app.playIgor();
  await app.tap("Sheet");
  await app.fill({ Notes: Array.from({ length: 300 }, (_, line) => (line ** 3 * 7919).toString(36)).join(" ") });
  await app.tap("Share");
  await expect(app.dialog.locator(".turning b")).toHaveText(/^2 of \d+$/);
  await app.tap("Pause");
  await expect(app.dialog.getByRole("button", { name: "Resume" })).toBeVisible();
  await referee.show(app);

  await referee.loseSignal();
  await referee.open("#/paste");
  await referee.tap("Scan a code");
  await expect(referee.main).toContainText(/Codes read: \d+ of \d+/, SCANNING);
  await expect(referee.main).toContainText("Arriving: Igor", SCANNING);
});

test("closing the dialog releases the camera", async ({ device }) => {
  const player = await device("player");
  await player.exampleParty();
  await player.tap("Import", "Scan a code");
  await expect.poll(player.isFilming).toBe(true);
  await player.tap("Close");
  await expect.poll(player.isFilming).toBe(false);
});

test("a refused camera says so, and offers paste and a picture", async ({ app, device }) => {
  await app.playIgor();
  await app.tap("Sheet", "Share");
  const [{ png }] = await photographs(app);

  const referee = await device("referee", "--use-fake-ui-for-media-stream=deny");
  await referee.open("#/paste");
  await referee.tap("Scan a code");
  await expect(referee.main.getByRole("alert")).toContainText("The camera was refused");
  await expect(referee.main.getByLabel("Paste the link instead")).toBeVisible();
  const pick = (buffer) => referee.main.getByLabel("Scan a picture").setInputFiles({ name: "code.png", mimeType: "image/png", buffer });
  await pick(Buffer.from("Dear Igor"));
  await expect(referee.main).toContainText("cannot be read as a picture");
  await pick(png);
  await expect(referee.main).toContainText("Arriving: Igor", SCANNING);
});
