// Signs the iOS fixtures in Apple's format, with a self-signed key that is thrown away afterwards.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { findCommand, LOAD_COMMAND, readImage } from '@/formats/macho/image';

const PAGE_BYTES = 4096;
const SIGNATURE_BYTES = 8192;

const sha256 = (bytes: Buffer): Buffer => createHash('sha256').update(bytes).digest();

function words(...values: number[]): Buffer {
  const bytes = Buffer.alloc(values.length * 4);
  values.forEach((value, index) => bytes.writeUInt32BE(value, index * 4));
  return bytes;
}

function blob(magic: number, ...parts: Buffer[]): Buffer {
  const content = Buffer.concat(parts);
  return Buffer.concat([words(magic, 8 + content.length), content]);
}

export function createKey(folder: string): void {
  const request =
    'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -days 36500 -subj /CN=Shop';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
}

export function signMessage(folder: string, input: Buffer, ...flags: string[]): Buffer {
  const request = 'cms -sign -binary -outform DER -signer cert.pem -inkey key.pem';
  return execFileSync('openssl', [...request.split(' '), ...flags], { cwd: folder, input });
}

function codeDirectory(code: Buffer, entitlements: Buffer): Buffer {
  const identifier = Buffer.from('com.example.shop\0');
  const special = Buffer.concat([sha256(entitlements), Buffer.alloc(4 * 32)]);
  const pages = Array.from({ length: Math.ceil(code.length / PAGE_BYTES) }, (_, index) =>
    sha256(code.subarray(index * PAGE_BYTES, (index + 1) * PAGE_BYTES)),
  );
  const headerSize = 44;
  const pagesOffset = headerSize + identifier.length + special.length;
  const header = words(0x20001, 0, pagesOffset, headerSize, 5, pages.length, code.length, 0x2002000c, 0);
  return blob(0xfade0c02, header, identifier, special, ...pages);
}

/** Replaces the linker's ad hoc signature of a thin 64-bit binary. */
export function signBinary(folder: string, binary: Buffer, entitlementsXml: string): Buffer {
  const image = readImage(binary);
  const command = findCommand(image, LOAD_COMMAND.codeSignature);
  const linkEdit = image.commands.findLast(({ type }) => type === LOAD_COMMAND.segment64)?.bytes;
  if (!command || !linkEdit) throw new Error('Link the binary with -adhoc_codesign.');
  const code = binary.subarray(0, command.readUInt32LE(8));
  command.writeUInt32LE(SIGNATURE_BYTES, 12);
  const linkEditSize = BigInt(code.length + SIGNATURE_BYTES) - linkEdit.readBigUInt64LE(40);
  linkEdit.writeBigUInt64LE(linkEditSize, 32);
  linkEdit.writeBigUInt64LE(linkEditSize, 48);

  const entitlements = blob(0xfade7171, Buffer.from(entitlementsXml));
  const directory = codeDirectory(code, entitlements);
  const cms = blob(0xfade0b01, signMessage(folder, directory));
  const first = 12 + 3 * 8;
  const second = first + directory.length;
  const index = words(3, 0, first, 5, second, 0x10000, second + entitlements.length);
  const signature = blob(0xfade0cc0, index, directory, entitlements, cms);
  return Buffer.concat([code, signature], code.length + SIGNATURE_BYTES);
}
