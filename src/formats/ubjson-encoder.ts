const UTF8 = new TextEncoder();

export class UbjsonEncoder {
  private bytes = new Uint8Array(256);
  private view = new DataView(this.bytes.buffer);
  private length = 0;

  encode(value: unknown): Uint8Array<ArrayBuffer> {
    this.value(value);
    return this.bytes.slice(0, this.length);
  }

  /** Gives the offset of `size` more bytes. It may replace `bytes` and `view`. */
  private reserve(size: number): number {
    const offset = this.length;
    this.length += size;
    if (this.length > this.bytes.length) {
      const larger = new Uint8Array(Math.max(this.length, 2 * this.bytes.length));
      larger.set(this.bytes);
      this.bytes = larger;
      this.view = new DataView(larger.buffer);
    }
    return offset;
  }

  /** Writes a marker, and gives the offset of the `size` bytes that follow it. */
  private mark(marker: string, size = 0): number {
    const offset = this.reserve(1 + size);
    this.bytes[offset] = marker.charCodeAt(0);
    return offset + 1;
  }

  private number(value: number): void {
    if (!Number.isSafeInteger(value)) {
      const offset = this.mark('D', 8);
      this.view.setFloat64(offset, value);
    } else if (value >= -128 && value <= 255) {
      const offset = this.mark(value < 0 ? 'i' : 'U', 1);
      this.bytes[offset] = value;
    } else if (value === (value | 0)) {
      const offset = this.mark('l', 4);
      this.view.setInt32(offset, value);
    } else this.bigint(BigInt(value));
  }

  private bigint(value: bigint): void {
    if (value === BigInt.asIntN(64, value)) {
      const offset = this.mark('L', 8);
      this.view.setBigInt64(offset, value);
    } else this.sized('H', UTF8.encode(String(value)));
  }

  private sized(markers: string, content: Uint8Array): void {
    for (const marker of markers) this.mark(marker);
    this.number(content.length);
    const offset = this.reserve(content.length);
    this.bytes.set(content, offset);
  }

  private container(value: object): void {
    if (value instanceof Uint8Array) this.sized('[$U#', value);
    else if ('toJSON' in value && typeof value.toJSON === 'function') this.value(value.toJSON());
    else if (Array.isArray(value)) {
      this.mark('[');
      for (const item of value) this.value(item);
      this.mark(']');
    } else {
      this.mark('{');
      for (const [key, item] of Object.entries(value)) {
        if (item === undefined || typeof item === 'function') continue;
        this.sized('', UTF8.encode(key));
        this.value(item);
      }
      this.mark('}');
    }
  }

  private value(value: unknown): void {
    if (typeof value === 'string') this.sized('S', UTF8.encode(value));
    else if (typeof value === 'boolean') this.mark(value ? 'T' : 'F');
    else if (typeof value === 'bigint') this.bigint(value);
    else if (typeof value === 'number' && Number.isFinite(value)) this.number(value);
    else if (typeof value === 'object' && value !== null) this.container(value);
    else this.mark('Z');
  }
}
