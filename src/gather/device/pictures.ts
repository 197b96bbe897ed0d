import { encode } from 'jpeg-js';
import { PNG } from 'pngjs';
import type { Bounds } from '@/formats/android/ui-dump';
import type { Redactor } from '../web/redactor';
import type { Driver, Screen } from './driver';

const MAX_PIXELS = 4096 * 4096;
/** Of the longer side. */
const SIDES = { screenshot: 1200, preview: 240 };
const QUALITY = 70;
const COVER = 0x60;

function cover({ width, height, data }: PNG, { left, top, right, bottom }: Bounds): void {
  const [from, to] = [left, right].map((x) => Math.min(Math.max(x, 0), width)) as [number, number];
  for (let y = Math.max(top, 0); y < Math.min(bottom, height) && from < to; y++)
    data.fill(COVER, (y * width + from) * 4, (y * width + to) * 4);
}

/** Each pixel is the mean of a square of the original. */
function jpegOf(png: PNG, longerSide: number): string {
  const factor = Math.ceil(Math.max(png.width, png.height) / longerSide);
  const [width, height] = [png.width, png.height].map((side) => Math.ceil(side / factor)) as [number, number];
  const sums = new Uint32Array(width * height * 4);
  for (let y = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++) {
      const [from, to] = [
        (y * png.width + x) * 4,
        (Math.floor(y / factor) * width + Math.floor(x / factor)) * 4,
      ];
      for (let channel = 0; channel < 4; channel++)
        sums[to + channel] = (sums[to + channel] ?? 0) + (channel < 3 ? (png.data[from + channel] ?? 0) : 1);
    }
  }
  const data = sums.map((sum, at) => sum / (sums[at | 3] ?? 1));
  return encode({ width, height, data: Uint8Array.from(data) }, QUALITY).data.toString('base64');
}

/** As JPEG in Base64, with password fields and views that show a credential painted over. */
export async function picturesOf(
  driver: Driver,
  { views }: Screen,
  redactor: Redactor,
): Promise<{ screenshot: string; preview: string } | undefined> {
  const bytes = await driver.screenshot();
  let png: PNG;
  try {
    if (bytes.readUInt32BE(16) * bytes.readUInt32BE(20) > MAX_PIXELS) return undefined;
    png = PNG.sync.read(bytes);
  } catch {
    return undefined;
  }
  for (const { text, password, bounds } of views)
    if ((password && text) || redactor.reveals(text)) cover(png, bounds);
  return { screenshot: jpegOf(png, SIDES.screenshot), preview: jpegOf(png, SIDES.preview) };
}
