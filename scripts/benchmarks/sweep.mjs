// Every sort of button on every screen, and in the dialogs that they open, tapped once.
import { median, playing, report, slow } from "./rig.mjs";
import { screensOf } from "./screens.mjs";

/** These leave the page, or change how the others behave. */
const SKIPPED = /Print|Import a|Scan|picture|Send|Copy the|Install|own dice|Players’ view|Italiano|Close|Keep the screen/;
const SLOWEST = 12;

/** The places, among those in front, of the buttons to tap. Of a list or a keypad, the first row stands for all. */
function choose() {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("main");
  globalThis.buttons = [...front.querySelectorAll("button")];
  const isFirstRow = (row) => !row?.previousElementSibling;
  const isChosen = (button) =>
    button.checkVisibility() && !button.disabled && isFirstRow(button.closest("li, tr, .keypad > *, .strip > *, .segments > *, .chip"));
  return globalThis.buttons.flatMap((button, place) => (isChosen(button) ? [[place, button.ariaLabel ?? button.textContent]] : []));
}

async function startOver(address) {
  const settled = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 30)));
  for (let dialog; (dialog = [...document.querySelectorAll("dialog[open]")].at(-1)); await settled()) dialog.requestClose();
  for (let undo; (undo = document.querySelector("#masthead [aria-label=Undo]:enabled")); await settled()) undo.click();
  for (const hash of ["#/nowhere", `#/${address}`]) {
    location.hash = hash;
    await settled();
  }
}

export default async function sweep() {
  for (const campaign of ["usual", "tenfold"]) {
    const { page } = await playing(campaign);
    const times = new Map();
    const buttons = async () => (await page.evaluate(choose)).filter(([, name]) => !SKIPPED.test(name));
    const tap = async ([place]) => {
      await page.evaluate(choose);
      return page.evaluate((place) => globalThis.timed(() => globalThis.buttons[place]?.click()), place);
    };
    await slow(page, 4);
    for (const address of screensOf(campaign)) {
      await page.evaluate(startOver, address);
      for (const button of await buttons()) {
        const where = `#/${address} ${button[1]}`;
        const key = `${address.split("?")[0]} ${button[1]}`;
        if (times.has(key)) continue;
        await page.evaluate(startOver, address);
        times.set(key, [await tap(button), where]);
        const [title] = (await page.locator("dialog[open] h2").allTextContents()).slice(-1);
        for (const inner of title ? await buttons() : []) {
          const step = `${title} ${inner[1]}`;
          if (times.has(step)) continue;
          await page.evaluate(startOver, address);
          await tap(button);
          times.set(step, [await tap(inner), `${where}, ${inner[1]}`]);
        }
      }
    }
    const all = [...times.values()].toSorted(([one], [other]) => other - one);
    const ninth = all[Math.floor(all.length / 10)][0];
    report(`${all.length} taps, ${campaign}`, `median ${median(all.map(([time]) => time)).toFixed(0)} ms, nine in ten within ${ninth.toFixed(0)}`);
    for (const [time, where] of all.slice(0, SLOWEST)) report(`  ${time.toFixed(0)} ms`, where.slice(0, 100));
    await page.context().close();
  }
}
