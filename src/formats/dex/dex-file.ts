import { ByteReader, FormatError } from '../byte-reader';
import { decodeMutf8 } from './mutf8';

// https://source.android.com/docs/core/runtime/dex-format
const FIRST_VERSION = 35;
const CONTAINER_VERSION = 41;
const HEADER_SIZE = 0x70;
const NO_INDEX = 0xffffffff;

interface Table {
  count: number;
  offset: number;
  itemSize: number;
}

export interface DexClass {
  /** A type descriptor, such as `Lcom/example/Main;`. */
  descriptor: string;
  superclass?: string;
  accessFlags: number;
  dataOffset: number;
}

export interface DefinedMethod {
  /** For `DexFile.method`. */
  index: number;
  accessFlags: number;
  /** Zero for an abstract or native method. */
  codeOffset: number;
}

export interface MethodReference {
  owner: string;
  name: string;
  parameters: string[];
  returns: string;
}

/** One DEX file. Only its header is read up front, and nothing that is read later is kept. */
export class DexFile {
  readonly version: number;
  readonly size: number;
  private readonly reader: ByteReader;
  private readonly tables: Record<'strings' | 'types' | 'prototypes' | 'methods' | 'classes', Table>;

  /** Within a container, offsets count from the start of the container, so each part takes all of its bytes. */
  constructor(
    private readonly bytes: Buffer,
    start = 0,
  ) {
    const reader = (this.reader = new ByteReader(bytes));
    const magic = bytes.toString('latin1', start, start + 7);
    if (!/^dex\n\d{3}$/.test(magic)) throw new FormatError('it is not a DEX file');
    this.version = Number(magic.slice(4));
    if (this.version < FIRST_VERSION || this.version > CONTAINER_VERSION) {
      throw new FormatError(`its version, ${magic.slice(4)}, is not among 035 to 041`);
    }
    this.size = reader.u32At(start + 32);
    if (this.size < HEADER_SIZE) throw new FormatError('it is smaller than its header');
    reader.require(start, this.size);
    const table = (field: number, itemSize: number): Table => {
      const [count, offset] = [reader.u32At(start + field), reader.u32At(start + field + 4)];
      reader.require(offset, count * itemSize);
      return { count, offset, itemSize };
    };
    this.tables = {
      strings: table(56, 4),
      types: table(64, 4),
      prototypes: table(72, 12),
      methods: table(88, 8),
      classes: table(96, 32),
    };
  }

  string(index: number): string {
    const units = this.reader.seek(this.reader.u32At(this.item('strings', index))).uleb128();
    const start = this.reader.position;
    const end = this.bytes.indexOf(0, start);
    if (end < 0 || end - start > units * 3) throw new FormatError('a string has no end');
    const isAscii = end - start === units;
    return isAscii ? this.bytes.toString('latin1', start, end) : decodeMutf8(this.bytes.subarray(start, end));
  }

  *strings(): Generator<string> {
    let total = 0;
    for (let index = 0; index < this.tables.strings.count; index++) {
      const text = this.string(index);
      total += text.length;
      if (total > this.bytes.length) throw new FormatError('its strings overlap');
      yield text;
    }
  }

  type(index: number): string {
    return this.string(this.reader.u32At(this.item('types', index)));
  }

  method(index: number): MethodReference {
    const { reader } = this;
    const start = this.item('methods', index);
    const prototype = this.item('prototypes', reader.u16At(start + 2));
    const list = reader.u32At(prototype + 8);
    const length = list && reader.u32At(list);
    reader.require(list, length * 2);
    return {
      owner: this.type(reader.u16At(start)),
      name: this.string(reader.u32At(start + 4)),
      parameters: Array.from({ length }, (_, position) => this.type(reader.u16At(list + 4 + position * 2))),
      returns: this.type(reader.u32At(prototype + 4)),
    };
  }

  *classes(): Generator<DexClass> {
    const { reader } = this;
    let total = 0;
    for (let index = 0; index < this.tables.classes.count; index++) {
      const start = this.item('classes', index);
      const descriptor = this.type(reader.u32At(start));
      total += descriptor.length;
      if (total > this.bytes.length) throw new FormatError('it defines a class more than once');
      const superclass = reader.u32At(start + 8);
      yield {
        descriptor,
        superclass: superclass === NO_INDEX ? undefined : this.type(superclass),
        accessFlags: reader.u32At(start + 4),
        dataOffset: reader.u32At(start + 24),
      };
    }
  }

  methodCount({ dataOffset }: DexClass): number {
    if (dataOffset === 0) return 0;
    const { direct, virtual } = this.memberCounts(new ByteReader(this.bytes, dataOffset));
    return direct + virtual;
  }

  methodsOf({ dataOffset }: DexClass): DefinedMethod[] {
    if (dataOffset === 0) return [];
    const data = new ByteReader(this.bytes, dataOffset);
    const { fields, direct, virtual } = this.memberCounts(data);
    for (let number = 0; number < fields * 2; number++) data.uleb128();
    return [direct, virtual].flatMap((length) => {
      let index = 0;
      return Array.from({ length }, () => {
        index += data.uleb128();
        return { index, accessFlags: data.uleb128(), codeOffset: data.uleb128() };
      });
    });
  }

  private memberCounts(data: ByteReader): { fields: number; direct: number; virtual: number } {
    const counts = {
      fields: data.uleb128() + data.uleb128(),
      direct: data.uleb128(),
      virtual: data.uleb128(),
    };
    data.require(data.position, counts.fields * 2 + (counts.direct + counts.virtual) * 3);
    return counts;
  }

  private item(table: keyof DexFile['tables'], index: number): number {
    const { count, offset, itemSize } = this.tables[table];
    if (index >= count) throw new FormatError(`an index points past its ${table}`);
    return offset + index * itemSize;
  }
}

export const MAX_CONTAINER_PARTS = 256;

/** From version 041, one file may be a container of several. */
export function parseDex(bytes: Buffer): DexFile[] {
  const first = new DexFile(bytes);
  const parts = [first];
  if (first.version < CONTAINER_VERSION) return parts;
  const containerSize = new ByteReader(bytes).u32At(HEADER_SIZE);
  for (let start = first.size; start < containerSize;) {
    const part = new DexFile(bytes, start);
    if (parts.push(part) > MAX_CONTAINER_PARTS)
      throw new FormatError(`it has over ${MAX_CONTAINER_PARTS} parts`);
    start += part.size;
  }
  return parts;
}
