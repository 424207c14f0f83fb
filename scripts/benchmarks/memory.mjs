import { playing, report } from "./rig.mjs";

/** 250 actions: mostly rolls, with a watch in the wilds or a night's camp now and then. */
async function play() {
  const frame = () => new Promise((drawn) => setTimeout(drawn));
  const tap = async (selector) => {
    while (!document.querySelector(selector)) await frame();
    document.querySelector(selector).click();
    await frame();
  };
  for (let round = 0; round < 10; round++) {
    for (const [address, selector, taps] of [["character?id=1", ".strip button", 15], ["dice", ".tray button", 8], ["hexes", ".wilds .tight .primary, .wilds .notice button:last-child", 2]]) {
      location.hash = `#/${address}`;
      for (let left = taps; left > 0; left--) await tap(selector);
    }
  }
  return globalThis.wasmMemory.buffer.byteLength / 1e6;
}

export default async function memory() {
  const app = await playing("tenfold");
  await app.open("#/library?q=aboleth");
  await app.main.getByRole("link", { name: /^Aboleth/ }).waitFor();
  const sizes = [];
  for (let quarter = 0; quarter < 4; quarter++) sizes.push((await app.page.evaluate(play)).toFixed(1));
  await app.main.getByText(/^1,000 changes are not in any backup/).waitFor();
  report("wasm memory after 250, 500, 750 and 1,000 actions", `${sizes.join(", ")} MB`);
  await app.page.context().close();
}
