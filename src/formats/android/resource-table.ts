import { ByteReader, FormatError } from '../byte-reader';
import { childChunks, chunkAt, type Chunk } from './chunks';
import { TypeChunk, type Configuration } from './resource-types';
import { STRING_POOL_CHUNK, StringPool } from './string-pool';
import type { Value } from './value';

const TABLE_CHUNK = 0x0002;
const PACKAGE_CHUNK = 0x0200;
const TYPE_CHUNK = 0x0201;
const MAX_REFERENCE_HOPS = 20;

export interface Variant extends Configuration {
  value: Value;
}

interface NamedType {
  name: string;
  keys: StringPool;
  chunks: TypeChunk[];
}

/** `resources.arsc`. Only the list of chunks is read up front; entries are read when asked for. */
export class ResourceTable {
  readonly strings: StringPool;
  /** By the upper half of a resource id: its package and type. */
  private readonly types = new Map<number, NamedType>();
  private readonly resolved = new Map<number, Exclude<Value, object> | undefined>();

  constructor(bytes: Uint8Array) {
    const table = chunkAt(new ByteReader(bytes), 0);
    const chunks = table.type === TABLE_CHUNK ? [...childChunks(table)] : [];
    const pool = chunks.find(({ type }) => type === STRING_POOL_CHUNK);
    if (!pool) throw new FormatError('it is not a resource table');
    this.strings = new StringPool(pool);
    for (const chunk of chunks) if (chunk.type === PACKAGE_CHUNK) this.addPackage(chunk);
  }

  variants(id: number): Variant[] {
    return (this.types.get(id >>> 16)?.chunks ?? []).flatMap((chunk) => {
      const slot = chunk.slotOf(id & 0xffff);
      const entry = slot === undefined ? undefined : chunk.entryAt(slot, this.strings);
      return entry ? [{ ...chunk.configuration, value: entry.value }] : [];
    });
  }

  /** The value on the newest Android, in the default language, with references followed. */
  resolve(id: number): Exclude<Value, object> | undefined {
    if (this.resolved.has(id)) return this.resolved.get(id);
    let value: Value | undefined = { reference: id };
    for (let hop = 0; hop < MAX_REFERENCE_HOPS && typeof value === 'object'; hop++) {
      const variants: Variant[] = this.variants(value.reference);
      value = variants.sort((a, b) => Number(a.qualified) - Number(b.qualified) || b.sdk - a.sdk)[0]?.value;
    }
    const result = typeof value === 'object' ? undefined : value;
    this.resolved.set(id, result);
    return result;
  }

  /** Names, such as `string/api_key`, for those of the texts that are the whole value of a resource. */
  namesOf(texts: ReadonlySet<string>): Map<string, string> {
    const names = new Map<string, string>();
    for (const { name, keys, chunks } of texts.size > 0 ? this.types.values() : []) {
      for (const chunk of chunks) {
        for (let slot = 0; slot < chunk.slots; slot++) {
          const entry = chunk.entryAt(slot, this.strings);
          if (typeof entry?.value === 'string' && texts.has(entry.value) && !names.has(entry.value)) {
            names.set(entry.value, `${name}/${keys.get(entry.key)}`);
          }
        }
      }
    }
    return names;
  }

  private addPackage(chunk: Chunk): void {
    const { reader, headerSize } = chunk;
    const typeNames = new StringPool(chunkAt(reader, reader.u32At(268)));
    const keys = new StringPool(chunkAt(reader, reader.u32At(276)));
    const typeIdOffset = headerSize >= 288 ? reader.u32At(284) : 0;
    for (const child of childChunks(chunk)) {
      if (child.type !== TYPE_CHUNK) continue;
      const entries = new TypeChunk(child);
      const id = reader.u32At(8) * 0x100 + entries.typeId + typeIdOffset;
      const type = this.types.get(id) ?? { name: typeNames.get(entries.typeId - 1), keys, chunks: [] };
      type.chunks.push(entries);
      this.types.set(id, type);
    }
  }
}
