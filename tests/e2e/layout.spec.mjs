import { expect, test } from "./table.mjs";

for (const viewport of [{ width: 360, height: 740 }, { width: 1280, height: 800 }]) {
  test.describe(`${viewport.width} px wide`, () => {
    test.use({ viewport, isMobile: viewport.width < 500, reducedMotion: "reduce" });

    test("a result takes its own room, and moves nothing as it comes and goes", async ({ app }) => {
      await app.exampleParty();
      await app.tap(/^Lince/);
      const roll = app.main.getByRole("button", { name: "Roll the attack" });
      await roll.waitFor();
      await app.page.evaluate(() => document.fonts.ready.then(() => {}));
      const place = await roll.boundingBox();
      await roll.click();
      await expect(app.news).toBeInViewport({ ratio: 1 });
      expect(await roll.boundingBox()).toEqual(place);
      const [main, news] = [await app.main.boundingBox(), await app.news.boundingBox()];
      expect(main.y + main.height).toBeLessThanOrEqual(news.y);

      await app.main.evaluate((main) => main.scrollTo(0, main.scrollHeight));
      const last = app.main.getByRole("button").last();
      const { y, height } = await last.boundingBox();
      expect(y + height).toBeLessThanOrEqual(news.y);
      await app.tap("Dismiss");
      await expect(app.news).toHaveCount(0);
      expect(Math.abs((await last.boundingBox()).y - y)).toBeLessThanOrEqual(1);
    });
  });
}

test.describe("320 px wide, in Italian", () => {
  test.use({ viewport: { width: 320, height: 640 }, locale: "it-IT" });

  test("Train breaks no number across lines", async ({ app }) => {
    await app.exampleParty();
    await app.tap(/^Igor/);
    await app.main.locator("a[href*='tab=train']").click();
    await app.main.locator(".courses").first().waitFor();
    const numbers = await app.main.evaluate(async (main) => {
      main.querySelectorAll("details").forEach((fold) => (fold.open = true));
      await document.fonts.ready;
      const [texts, found] = [document.createTreeWalker(main, NodeFilter.SHOW_TEXT), []];
      while (texts.nextNode()) {
        for (const { 0: number, index } of texts.currentNode.data.matchAll(/\d+([.,]\d+)*%?/g)) {
          const range = new Range();
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + number.length);
          found.push({ number, lines: new Set([...range.getClientRects()].map(({ top }) => top)).size });
        }
      }
      return found;
    });
    expect(numbers.length).toBeGreaterThan(20);
    expect(numbers.filter(({ lines }) => lines > 1)).toEqual([]);
  });
});
