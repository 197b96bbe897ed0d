/** Java's modified UTF-8: NUL takes two bytes, and each half of a surrogate pair is encoded by itself. */
export function decodeMutf8(bytes: Uint8Array): string {
  const low = (index: number): number => (bytes[index] ?? 0) & 0x3f;
  const units = new Uint16Array(bytes.length);
  let count = 0;
  for (let index = 0; index < bytes.length;) {
    const lead = bytes[index++] ?? 0;
    if (lead < 0x80) units[count++] = lead;
    else if (lead < 0xe0) units[count++] = ((lead & 0x1f) << 6) | low(index++);
    else units[count++] = ((lead & 0x0f) << 12) | (low(index++) << 6) | low(index++);
  }
  return Buffer.from(units.buffer, 0, count * 2).toString('utf16le');
}
