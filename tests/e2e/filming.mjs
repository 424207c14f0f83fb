// Films the QR codes on one device's screen, badly, for another's camera.
import { writeFile } from "node:fs/promises";

const [WIDTH, HEIGHT] = [1280, 720];

/** The code that is shown now, tilted and blurred on a grey table: each pixel's light, and a PNG. */
export async function photograph(app) {
  const shot = await app.dialog.locator(".qr").evaluate(
    (svg, [width, height]) => {
      const canvas = () => Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
      const [sharp, blurred, side] = [canvas(), canvas(), svg.viewBox.baseVal.width];
      sharp.fillStyle = "#777";
      sharp.fillRect(0, 0, width, height);
      sharp.translate(width / 2, height / 2);
      sharp.rotate(0.17);
      sharp.transform(560 / side, 0, 20 / side, 530 / side, 0, 0);
      sharp.translate(-side / 2, -side / 2);
      sharp.fillStyle = "#ddd";
      sharp.fillRect(0, 0, side, side);
      sharp.fillStyle = "#222";
      sharp.fill(new Path2D(svg.querySelector("path").getAttribute("d")));
      blurred.filter = "blur(1.3px)";
      blurred.drawImage(sharp.canvas, 0, 0);
      const reds = blurred.getImageData(0, 0, width, height).data.filter((_, place) => place % 4 === 0);
      const light = btoa(Array.from(reds, (red) => String.fromCharCode(red)).join(""));
      return { light, png: blurred.canvas.toDataURL().split(",")[1] };
    },
    [WIDTH, HEIGHT],
  );
  return { light: Buffer.from(shot.light, "base64"), png: Buffer.from(shot.png, "base64") };
}

/** A photograph of each code of a loop, or of the only one. */
export async function photographs(app) {
  await app.dialog.locator(".qr").waitFor();
  const counter = app.dialog.locator(".turning b");
  if (!(await counter.count())) return [await photograph(app)];
  const [shots, count] = [[], Number((await counter.textContent()).match(/\d+$/)[0])];
  while (shots.length < count) {
    await app.tap("Next");
    shots.push(await photograph(app));
  }
  return shots;
}

/** Writes the video that Chromium's fake camera plays round and round, a second for each shot. */
export function film(file, shots) {
  const colour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  const frames = shots.flatMap(({ light }) => Array(4).fill([Buffer.from("FRAME\n"), light, colour]).flat());
  return writeFile(file, Buffer.concat([Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F4:1 Ip A1:1 C420jpeg\n`), ...frames]));
}
