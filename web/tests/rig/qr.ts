/** Reading a QR code as a camera would. */

import type { Locator } from "@playwright/test";
import jsQR from "jsqr";

export async function scan(code: Locator): Promise<string | undefined> {
  const { pixels, side } = await code.evaluate((svg: SVGSVGElement) => {
    const side = svg.viewBox.baseVal.width * 4;
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, side, side);
    pen.fillStyle = "black";
    pen.scale(4, 4);
    pen.fill(new Path2D(svg.querySelector("path").getAttribute("d")));
    return { side, pixels: pen.getImageData(0, 0, side, side).data.join() };
  });
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), side, side)?.data;
}
