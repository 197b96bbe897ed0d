import { crc32, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toStandardPng } from '@/formats/apple-png';
import { filesOf, FIXED } from '../support/ios-apps';

const crushed = (await filesOf(FIXED))['AppIcon60x60@2x.png'];

function pixelsOf(png) {
  const start = png.indexOf('IDAT');
  const end = start + 4 + png.readUInt32BE(start - 4);
  expect(png.readUInt32BE(end)).toBe(crc32(png.subarray(start, end)));
  return inflateSync(png.subarray(start + 4, end));
}

test('turns CgBI into a standard RGBA image, and leaves a standard one alone', () => {
  const png = toStandardPng(crushed);
  expect(png.toString('latin1', 12, 16)).toBe('IHDR');
  expect(pixelsOf(png).toString('hex', 0, 9)).toBe('0003788cff03788cff');
  expect(toStandardPng(png)).toBe(png);
});

test('refuses a file that is no PNG', () => {
  expect(() => toStandardPng(Buffer.from('<svg onload="alert(1)"/>'))).toThrow('not a PNG');
});

test('a cut image is refused, or has all its pixels', () => {
  fc.assert(
    fc.property(fc.nat(crushed.length), (length) => {
      let png;
      try {
        png = toStandardPng(crushed.subarray(0, length));
      } catch {
        return;
      }
      expect(pixelsOf(png)).toHaveLength(120 * 481);
    }),
  );
});
