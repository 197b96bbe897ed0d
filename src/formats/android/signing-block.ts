import { ByteReader, FormatError } from '../byte-reader';

// https://source.android.com/docs/security/features/apksigning/v2
const SCHEMES: Record<number, string | undefined> = {
  0x7109871a: 'v2',
  0xf05368c0: 'v3',
  0x1b93ad61: 'v3.1',
};
const MAGIC = 'APK Sig Block 42';
const END_RECORD_SIGNATURE = 0x06054b50;
const END_RECORD_SIZE = 22;
const MAX_SIGNERS = 10;

export const SIGNING_FOOTER_SIZE = 24;
export const MAX_ZIP_TAIL = END_RECORD_SIZE + 0xffff;

export interface SchemeSigners {
  scheme: string;
  /** Each signer's own certificate, as DER. */
  certificates: Uint8Array[];
}

/** The signing block ends where the zip's central directory starts. */
export function centralDirectoryOffset(tail: Uint8Array): number {
  const reader = new ByteReader(tail);
  for (let start = tail.length - END_RECORD_SIZE; start >= 0; start--) {
    if (reader.u32At(start) === END_RECORD_SIGNATURE) return reader.u32At(start + 16);
  }
  throw new FormatError('the zip has no end record');
}

/** The size of the block's entries plus this footer, or undefined if the bytes are no footer. */
export function signingBlockSize(footer: Uint8Array): number | undefined {
  return new TextDecoder().decode(footer.subarray(8)) === MAGIC ? new ByteReader(footer).u64() : undefined;
}

function prefixed(reader: ByteReader): ByteReader {
  return new ByteReader(reader.take(reader.u32()));
}

function signerCertificates(signers: ByteReader): Uint8Array[] {
  const certificates = [];
  while (signers.remaining > 0) {
    const signedData = prefixed(prefixed(signers));
    const digestsSize = signedData.u32();
    certificates.push(prefixed(prefixed(signedData.skip(digestsSize))).bytes);
    if (certificates.length > MAX_SIGNERS) throw new FormatError(`it has over ${MAX_SIGNERS} signers`);
  }
  return certificates;
}

export function parseSigningBlock(entries: Uint8Array): SchemeSigners[] {
  const reader = new ByteReader(entries);
  const found = new Map<string, Uint8Array[]>();
  while (reader.remaining > 0) {
    const entry = new ByteReader(reader.take(reader.u64()));
    const scheme = SCHEMES[entry.u32()];
    if (scheme && !found.has(scheme)) found.set(scheme, signerCertificates(prefixed(entry)));
  }
  return Array.from(found, ([scheme, certificates]) => ({ scheme, certificates }));
}
