/** UTF-8, or UTF-16 with a byte order mark, as Windows PowerShell saves what a command prints. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[Buffer.from(bytes.subarray(0, 2)).toString('hex')];
  return new TextDecoder(encoding).decode(bytes);
}
