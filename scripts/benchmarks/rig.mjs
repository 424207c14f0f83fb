// What the benchmarks share: a phone-sized browser, and a stopwatch that runs in the page.
import { chromium } from "@playwright/test";
import { host } from "../../tests/e2e/host.mjs";
import { App } from "../../tests/e2e/table.mjs";

export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
export const site = await host();

export const median = (figures) => figures.toSorted((one, other) => one - other)[figures.length >> 1];
export const report = (what, figure) => console.log(`${what.padEnd(52)}${figure}`);
export const spread = (times) => `${median(times).toFixed(0)} ms (slowest ${Math.max(...times).toFixed(0)})`;
export const phone = () => browser.newContext({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true, locale: "en-GB" });

export async function slow(page, rate) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  return devtools;
}

export function instrument() {
  // Acting at the start of a frame counts style, layout and paint, but not the wait for the display.
  globalThis.timed = (act) =>
    new Promise((resolve) => {
      requestAnimationFrame(() => {
        const [start, { port1, port2 }] = [performance.now(), new MessageChannel()];
        act();
        port1.onmessage = () => resolve(performance.now() - start);
        port2.postMessage(0);
      });
    });
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...source) => {
    const instance = await instantiate(...source);
    globalThis.wasmMemory ??= instance.exports.memory;
    return instance;
  };
}

/** The installed app, started afresh on one of the campaigns that campaigns.rs wrote. */
export async function playing(campaign) {
  const context = await phone();
  await context.addInitScript(instrument);
  const app = await new App(await context.newPage(), site).open("#/settings");
  await app.page.getByLabel("Import a file").setInputFiles(`target/bench/${campaign}.json`);
  await app.dialog.waitFor();
  await app.tap("Replace everything here");
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  await app.page.reload();
  await app.page.waitForTimeout(2000);
  return app;
}

/** Milliseconds from a tap to the painted result. */
export async function timeTap(app, name) {
  const button = (await app.front()).getByRole("button", { name, exact: true }).first();
  await button.waitFor();
  await app.page.waitForTimeout(200);
  return button.evaluate((element) => globalThis.timed(() => element.click()));
}
