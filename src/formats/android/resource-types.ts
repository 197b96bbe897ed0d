import type { Chunk } from './chunks';
import type { StringPool } from './string-pool';
import { decodeValue, type Value } from './value';

const SPARSE_TYPE = 0x01;
const OFFSET16_TYPE = 0x02;
const COMPLEX_ENTRY = 0x01;
const COMPACT_ENTRY = 0x08;
const CONFIG_START = 20;
const DENSITY_FIELD = 14;
const SDK_FIELD = 24;

export interface Configuration {
  density: number;
  sdk: number;
  /** Whether anything else narrows it, such as a language or night mode. */
  qualified: boolean;
}

/** One `ResTable_type` chunk: the entries of one type of resource, in one configuration. */
export class TypeChunk {
  readonly typeId: number;
  readonly slots: number;
  readonly configuration: Configuration;
  private readonly flags: number;

  constructor(private readonly chunk: Chunk) {
    const { reader, headerSize } = chunk;
    this.typeId = reader.seek(8).u8();
    this.flags = reader.u8();
    this.slots = reader.u32At(12);
    reader.require(headerSize, this.slots * 2);
    const config = reader.slice(CONFIG_START, reader.u32At(CONFIG_START));
    const field = (offset: number): number => (offset + 2 <= config.length ? config.u16At(offset) : 0);
    this.configuration = {
      density: field(DENSITY_FIELD),
      sdk: field(SDK_FIELD),
      qualified: config.bytes.some(
        (byte, offset) => byte !== 0 && offset >= 4 && ![DENSITY_FIELD, SDK_FIELD].includes(offset & ~1),
      ),
    };
  }

  /** The slot that holds the entry with this index. Sparse chunks list their entries in order. */
  slotOf(index: number): number | undefined {
    if (!(this.flags & SPARSE_TYPE)) return index < this.slots ? index : undefined;
    let [low, high] = [0, this.slots - 1];
    while (low <= high) {
      const middle = (low + high) >>> 1;
      const found = this.chunk.reader.u16At(this.chunk.headerSize + middle * 4);
      if (found === index) return middle;
      if (found < index) low = middle + 1;
      else high = middle - 1;
    }
    return undefined;
  }

  /** Undefined for an empty slot, and for styles, arrays and plurals, which have no single value. */
  entryAt(slot: number, strings: StringPool): { key: number; value: Value } | undefined {
    const offset = this.offsetAt(slot);
    if (offset === undefined) return undefined;
    const { reader } = this.chunk;
    const start = reader.u32At(16) + offset;
    const [sizeOrKey, flags, keyOrData] = [reader.seek(start).u16(), reader.u16(), reader.u32()];
    const compact = flags & COMPACT_ENTRY;
    if (!compact && flags & COMPLEX_ENTRY) return undefined;
    const value = compact
      ? decodeValue(flags >> 8, keyOrData, strings)
      : decodeValue(reader.seek(start + sizeOrKey + 3).u8(), reader.u32(), strings);
    return value === undefined ? undefined : { key: compact ? sizeOrKey : keyOrData, value };
  }

  private offsetAt(slot: number): number | undefined {
    const { reader, headerSize } = this.chunk;
    if (this.flags & SPARSE_TYPE) return reader.u16At(headerSize + slot * 4 + 2) * 4;
    if (this.flags & OFFSET16_TYPE) {
      const words = reader.u16At(headerSize + slot * 2);
      return words === 0xffff ? undefined : words * 4;
    }
    const offset = reader.u32At(headerSize + slot * 4);
    return offset === 0xffffffff ? undefined : offset;
  }
}
