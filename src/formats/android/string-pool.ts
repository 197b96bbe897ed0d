import { FormatError, type ByteReader } from '../byte-reader';
import type { Chunk } from './chunks';

export const STRING_POOL_CHUNK = 0x0001;

const UTF8_FLAG = 0x100;
const utf8 = new TextDecoder();
const utf16 = new TextDecoder('utf-16le');

function utf8Length(reader: ByteReader): number {
  const first = reader.u8();
  return first & 0x80 ? ((first & 0x7f) << 8) | reader.u8() : first;
}

function utf8Bytes(reader: ByteReader): Uint8Array {
  utf8Length(reader);
  let length = utf8Length(reader);
  // The length field has 15 bits, and aapt let longer strings overflow it. The terminator shows the true end.
  while (reader.bytes[reader.position + length]) length += 0x8000;
  return reader.take(length);
}

function utf16Bytes(reader: ByteReader): Uint8Array {
  const first = reader.u16();
  return reader.take(2 * (first & 0x8000 ? (first & 0x7fff) * 0x10000 + reader.u16() : first));
}

/** Strings are decoded on first use. */
export class StringPool {
  readonly count: number;
  private readonly decoded = new Map<number, string>();
  private decodedBytes = 0;

  constructor(private readonly chunk: Chunk) {
    this.count = chunk.reader.u32At(8);
    chunk.reader.require(chunk.headerSize, this.count * 4);
  }

  get(index: number): string {
    if (index >= this.count) throw new FormatError('it refers to a string that it does not hold');
    const { reader, headerSize } = this.chunk;
    const position = reader.u32At(20) + reader.u32At(headerSize + index * 4);
    const text = this.decoded.get(position) ?? this.decode(reader.seek(position));
    this.decoded.set(position, text);
    return text;
  }

  private decode(reader: ByteReader): string {
    const isUtf8 = reader.u32At(16) & UTF8_FLAG;
    const bytes = isUtf8 ? utf8Bytes(reader) : utf16Bytes(reader);
    this.decodedBytes += bytes.length;
    if (this.decodedBytes > reader.length) throw new FormatError('its strings overlap');
    return (isUtf8 ? utf8 : utf16).decode(bytes);
  }
}
