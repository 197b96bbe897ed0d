export interface UbjsonLimits {
  maxDepth: number;
  /** In the whole document. An array of bytes counts as one. */
  maxValues: number;
}

const UTF8 = new TextDecoder('utf-8', { ignoreBOM: true });
const INTEGER_MARKERS = 'iUIlL';
const VALUE_MARKERS = `${INTEGER_MARKERS}ZTFdDHCS[{`;
/** Reading digits into a bigint takes more than linear time. */
const MAX_DIGITS = 1000;

function narrowed(value: bigint): number | bigint {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

export class UbjsonDecoder {
  private readonly view: DataView;
  private offset = 0;
  private values = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly limits: UbjsonLimits,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  decode(): unknown {
    this.count(1);
    const value = this.value(this.nextMarker(), 0);
    this.skipPadding();
    if (this.offset < this.bytes.length) this.fail('more follows the value');
    return value;
  }

  private fail(cause: string): never {
    throw new SyntaxError(`The UBJSON cannot be read: ${cause} (byte ${this.offset}).`);
  }

  private count(values: number): void {
    this.values += values;
    if (this.values > this.limits.maxValues) this.fail(`it holds more than ${this.limits.maxValues} values`);
  }

  /** Moves past `size` bytes, and gives the offset at which they start. */
  private take(size: number): number {
    if (size > this.bytes.length - this.offset) this.fail('it ends early');
    this.offset += size;
    return this.offset - size;
  }

  private character(): string {
    return String.fromCharCode(this.view.getUint8(this.take(1)));
  }

  private accept(marker: string): boolean {
    const found = this.bytes[this.offset] === marker.charCodeAt(0);
    if (found) this.offset++;
    return found;
  }

  private skipPadding(): void {
    while (this.accept('N'));
  }

  private nextMarker(): string {
    this.skipPadding();
    return this.character();
  }

  private size(): number {
    const marker = this.nextMarker();
    const size = INTEGER_MARKERS.includes(marker) ? Number(this.value(marker, 0)) : -1;
    return size >= 0 ? size : this.fail('a length is not a whole number from zero up');
  }

  private slice(size: number): Uint8Array {
    return this.bytes.subarray(this.take(size), this.offset);
  }

  private text(): string {
    return UTF8.decode(this.slice(this.size()));
  }

  private highPrecision(): number | bigint {
    const text = this.text();
    if (text.length > MAX_DIGITS) this.fail(`a number has more than ${MAX_DIGITS} digits`);
    if (/^-?\d+$/.test(text)) return narrowed(BigInt(text));
    return /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(text) ? Number(text) : this.fail('a number is malformed');
  }

  private container(opening: '[' | '{', depth: number): unknown {
    if (depth > this.limits.maxDepth) this.fail(`it nests deeper than ${this.limits.maxDepth}`);
    const type = this.accept('$') ? this.character() : undefined;
    const size = this.accept('#') ? this.size() : undefined;
    if (type && (size === undefined || !VALUE_MARKERS.includes(type)))
      this.fail('a typed container is malformed');
    if (opening === '[' && type === 'U') return new Uint8Array(this.slice(size ?? 0));
    // Counted up front, since nulls and booleans in a typed container take no bytes at all.
    this.count(size ?? 0);
    const hasMore = (read: number): boolean => {
      if (size !== undefined) return read < size;
      this.skipPadding();
      if (this.accept(opening === '[' ? ']' : '}')) return false;
      this.count(1);
      return true;
    };
    const next = (): unknown => this.value(type ?? this.nextMarker(), depth);
    if (opening === '[') {
      const items: unknown[] = [];
      while (hasMore(items.length)) items.push(next());
      return items;
    }
    const entries: [string, unknown][] = [];
    while (hasMore(entries.length)) entries.push([this.text(), next()]);
    // Unlike assignment, this keeps a key named __proto__ an ordinary key.
    return Object.fromEntries(entries);
  }

  private value(marker: string, depth: number): unknown {
    switch (marker) {
      case 'Z':
        return null;
      case 'T':
      case 'F':
        return marker === 'T';
      case 'i':
        return this.view.getInt8(this.take(1));
      case 'U':
        return this.view.getUint8(this.take(1));
      case 'I':
        return this.view.getInt16(this.take(2));
      case 'l':
        return this.view.getInt32(this.take(4));
      case 'L':
        return narrowed(this.view.getBigInt64(this.take(8)));
      case 'd':
        return this.view.getFloat32(this.take(4));
      case 'D':
        return this.view.getFloat64(this.take(8));
      case 'H':
        return this.highPrecision();
      case 'C':
        return this.character();
      case 'S':
        return this.text();
      case '[':
      case '{':
        return this.container(marker, depth + 1);
      default:
        return this.fail(`${JSON.stringify(marker)} is not a type marker`);
    }
  }
}
