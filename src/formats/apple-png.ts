import { crc32, deflateSync, inflateRawSync } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const MAX_SIDE = 2048;
/** The end of an IHDR chunk for 8-bit RGBA without interlacing. */
const PLAIN_RGBA = Buffer.from([8, 6, 0, 0, 0]);

function* chunksOf(png: Buffer): Iterable<{ type: string; data: Buffer }> {
  for (let at = SIGNATURE.length; at + 12 <= png.length; at += 12 + png.readUInt32BE(at)) {
    const data = png.subarray(at + 8, at + 8 + png.readUInt32BE(at));
    yield { type: png.toString('latin1', at + 4, at + 8), data };
  }
}

function chunk(type: string, data: Buffer): Buffer {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/**
 * Xcode rewrites PNG files into its CgBI variant, which only Apple's software shows: the pixels are BGRA and
 * their stream has no zlib header. This gives a standard PNG, or throws.
 */
export function toStandardPng(png: Buffer): Buffer {
  const chunks = png.subarray(0, SIGNATURE.length).equals(SIGNATURE) ? [...chunksOf(png)] : [];
  const header = chunks.find(({ type }) => type === 'IHDR')?.data;
  if (header?.length !== 13) throw new Error('it is not a PNG image');
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  if (Math.max(width, height) > MAX_SIDE) throw new Error(`a side is longer than ${MAX_SIDE} pixels`);
  if (chunks[0]?.type !== 'CgBI') return png;
  if (!header.subarray(8).equals(PLAIN_RGBA)) throw new Error('it is interlaced, or not 8-bit RGBA');

  const rowSize = 1 + width * 4;
  const packed = Buffer.concat(chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data));
  const rows = inflateRawSync(packed, { maxOutputLength: rowSize * height });
  if (rows.length !== rowSize * height) throw new Error('its pixels are cut short');
  // PNG filters treat each channel apart, so blue and red can change places without undoing them.
  for (let row = 0; row < rows.length; row += rowSize) {
    for (let pixel = row + 1; pixel < row + rowSize; pixel += 4) {
      const blue = rows.readUInt8(pixel);
      rows[pixel] = rows.readUInt8(pixel + 2);
      rows[pixel + 2] = blue;
    }
  }
  const end = chunk('IEND', Buffer.alloc(0));
  return Buffer.concat([SIGNATURE, chunk('IHDR', header), chunk('IDAT', deflateSync(rows)), end]);
}
