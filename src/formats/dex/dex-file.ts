import { ByteReader, FormatError } from '../byte-reader';
import { readMethodAnnotations, type Annotation } from './annotations';
import { readCodeItem, unitsAt, type CodeItem } from './code-item';
import { readEncodedArray, type EncodedValue } from './encoded-values';
import { CONTAINER_VERSION, DexTables, HEADER_SIZE, MAX_TYPE_LIST } from './tables';

const NO_INDEX = 0xffffffff;

export interface DexClass {
  /** In the table of classes. */
  index: number;
  name: string;
  superclass?: string;
  interfaces: string[];
  sourceFile?: string;
  accessFlags: number;
  annotationsOffset: number;
  dataOffset: number;
  staticValuesOffset: number;
}

export interface Member {
  /** In the table of fields. */
  index: number;
  accessFlags: number;
}

/** One DEX file: its classes and their code. Only its header is read up front. */
export class DexFile extends DexTables {
  *classes(): Generator<DexClass> {
    for (let index = 0; index < this.tables.classes.count; index++) {
      const start = this.tables.classes.at(index);
      const word = (position: number): number => this.reader.u32At(start + position * 4);
      yield {
        index,
        name: this.type(word(0)),
        accessFlags: word(1),
        superclass: word(2) === NO_INDEX ? undefined : this.type(word(2)),
        interfaces: this.typeList(word(3)),
        sourceFile: word(4) === NO_INDEX ? undefined : this.string(word(4)),
        annotationsOffset: word(5),
        dataOffset: word(6),
        staticValuesOffset: word(7),
      };
    }
  }

  /** Static fields come first, in the order of `staticValues`. */
  fieldsOf({ dataOffset }: DexClass): Member[] {
    const fields: Member[] = [];
    if (dataOffset === 0) return fields;
    const data = this.reader.seek(dataOffset);
    const counts = [this.memberCount('fields'), this.memberCount('fields')];
    data.uleb128();
    data.uleb128();
    for (const count of counts)
      for (let left = count, index = 0; left > 0; left--)
        fields.push({ index: (index += data.uleb128()), accessFlags: data.uleb128() });
    return fields;
  }

  /** The offset of the code is zero for an abstract or native method. */
  forEachMethod(
    { dataOffset }: DexClass,
    visit: (index: number, accessFlags: number, codeOffset: number) => void,
  ): void {
    if (dataOffset === 0) return;
    const data = this.reader.seek(dataOffset);
    const fields = this.memberCount('fields') + this.memberCount('fields');
    const counts = [this.memberCount('methods'), this.memberCount('methods')];
    for (let left = fields * 2; left > 0; left--) data.uleb128();
    for (const count of counts) {
      for (let left = count, index = 0; left > 0; left--) {
        this.tables.methods.at((index += data.uleb128()));
        const accessFlags = data.uleb128();
        const codeOffset = data.uleb128();
        const { position } = data;
        visit(index, accessFlags, codeOffset);
        data.position = position;
      }
    }
  }

  private memberCount(table: 'fields' | 'methods'): number {
    const count = this.reader.uleb128();
    if (count > this.count(table)) throw new FormatError(`a class has more ${table} than the file`);
    return count;
  }

  staticValues({ staticValuesOffset }: DexClass): EncodedValue[] {
    return staticValuesOffset === 0 ? [] : readEncodedArray(this.reader.seek(staticValuesOffset));
  }

  /** The types of the annotations on one of the class's methods. */
  annotationsOf({ annotationsOffset: start }: DexClass, method: number): string[] {
    if (start === 0) return [];
    const { reader } = this;
    const first = start + 16 + reader.u32At(start + 4) * 8;
    for (let entry = first; entry < first + reader.u32At(start + 8) * 8; entry += 8) {
      if (reader.u32At(entry) !== method) continue;
      const set = reader.u32At(entry + 4);
      return Array.from({ length: Math.min(reader.u32At(set), MAX_TYPE_LIST) }, (_, position) =>
        this.type(reader.seek(reader.u32At(set + 4 + position * 4) + 1).uleb128()),
      );
    }
    return [];
  }

  methodAnnotations({ annotationsOffset }: DexClass, methods: number): Annotation[] {
    return readMethodAnnotations(this.reader, annotationsOffset, methods);
  }

  units(codeOffset: number): Uint16Array {
    return unitsAt(this.reader, codeOffset);
  }

  hasTries(codeOffset: number): boolean {
    return this.reader.u16At(codeOffset + 6) > 0;
  }

  code(codeOffset: number): CodeItem {
    return readCodeItem(this.reader, codeOffset);
  }
}

const MAX_CONTAINER_PARTS = 256;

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
