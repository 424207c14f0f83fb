import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { devices } from "@playwright/test";
import { App, expect, test } from "./table.mjs";

test.describe("on a slow first visit", () => {
  test.use({ serviceWorkers: "block" });

  test("an offer to install that comes before the wasm is kept", async ({ page, site }) => {
    let letThrough;
    const offered = new Promise((resolve) => (letThrough = resolve));
    await page.route("**/app-*.wasm", (route) => offered.then(() => route.continue()));
    await page.goto(site.url, { waitUntil: "domcontentloaded" });
    await page.evaluate(() => {
      const offer = new Event("beforeinstallprompt", { cancelable: true });
      offer.prompt = async () => (globalThis.prompted = true);
      dispatchEvent(offer);
    });
    letThrough();
    await new App(page, site).tap("Install");
    await page.waitForFunction(() => globalThis.prompted);
  });
});

test("after an interrupted first visit, Try again makes the app work offline", async ({ page, site }) => {
  const [whole, part] = [site.folder, test.info().outputPath("site")];
  cpSync(whole, part, { recursive: true });
  rmSync(join(part, readdirSync(part).find((file) => file.startsWith("later-"))));
  site.folder = part;
  await page.addInitScript(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = async (script) => {
      const registration = await register(script);
      globalThis.firstWorker ??= registration.installing ?? { state: "redundant" };
      return registration;
    };
  });
  const app = await new App(page, site).open();
  await app.tap("Dice");
  await expect(app.main.getByRole("alert")).toContainText("could not be loaded");
  await page.waitForFunction(() => globalThis.firstWorker?.state === "redundant");

  site.folder = whole;
  await app.tap("Try again");
  await app.loseSignal();
  await page.reload();
  await expect(app.main.locator("[data-figure=mean]")).toHaveAttribute("value", "21/2");
});

const evictionWarning = (page) => page.getByText("Safari may delete your characters");

test.describe("in Safari on a Mac", () => {
  test.use({ userAgent: devices["Desktop Safari"].userAgent, hasTouch: false, isMobile: false });

  test("there is a warning of eviction, until the app is installed", async ({ app, page }) => {
    await app.exampleParty();
    await expect(evictionWarning(page)).toBeVisible();
    await page.addInitScript(() => (navigator.standalone = true));
    await page.reload();
    await app.main.locator(".roster").waitFor();
    await expect(evictionWarning(page)).toHaveCount(0);
  });
});

test.describe("in Chrome on a Mac", () => {
  const userAgent = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 Chrome/130.0.0.0 Safari/537.36";
  test.use({ userAgent, hasTouch: false, isMobile: false });

  test("there is no warning of eviction", async ({ app, page }) => {
    await app.exampleParty();
    await expect(evictionWarning(page)).toHaveCount(0);
  });
});

test("a wake lock that is refused without a tap is asked for again at the next one", async ({ app, page }) => {
  await page.addInitScript(() => {
    let tapped = false;
    addEventListener("pointerdown", () => (tapped = true));
    navigator.wakeLock.request = async () => {
      globalThis.lock = tapped ? "held" : "refused";
      if (!tapped) throw new DOMException("Not without a tap.", "NotAllowedError");
      return { release: () => (globalThis.lock = "released") };
    };
  });
  await app.tap("Settings");
  await app.fill({ "Keep the screen awake": true });
  await page.reload();
  await page.waitForFunction(() => globalThis.lock === "refused");
  await app.main.locator("h1").tap();
  await page.waitForFunction(() => globalThis.lock === "held");
});

test("a dialog keeps to the part of the screen that the keyboard leaves", async ({ app, page }) => {
  const [top, height] = [40, 360];
  await app.playIgor();
  await app.tap("Damage");
  await app.dialog.locator(".leaf").waitFor();
  await page.evaluate(
    ([top, height]) => {
      Object.defineProperties(visualViewport, { offsetTop: { value: top }, height: { value: height } });
      visualViewport.dispatchEvent(new Event("resize"));
    },
    [top, height],
  );
  await expect.poll(() => app.dialog.boundingBox()).toMatchObject({ y: top, height });
  const last = app.dialog.locator(".leaf").getByRole("button").last();
  const foot = () =>
    last.evaluate((button) => {
      button.scrollIntoView({ block: "nearest" });
      return Math.floor(button.getBoundingClientRect().bottom);
    });
  await expect.poll(foot).toBeLessThanOrEqual(top + height);
});

for (const [fault, cause] of Object.entries({
  "does not know wasm-unsafe-eval": () => {
    WebAssembly.Module = function () {
      throw new EvalError("Refused by the security policy.");
    };
  },
  "has no WebAssembly": () => delete globalThis.WebAssembly,
})) {
  test(`a browser that ${fault} is told that it is too old`, async ({ page, site }) => {
    await page.addInitScript(cause);
    await page.goto(site.url);
    for (const words of ["This browser is too old", "Questo browser è troppo vecchio", "Safari 16"]) {
      await expect(page.getByRole("alert").getByText(words)).toBeVisible();
    }
    await expect(page.getByText("Something went wrong")).toHaveCount(0);
  });
}
