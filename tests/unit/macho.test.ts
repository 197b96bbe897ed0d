import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCommand, isMachO, LOAD_COMMAND, readImage, splitSlices } from '@/formats/macho/image';
import { readSlices } from '@/formats/macho/slices';
import { binary, filesOf, FIXED, markedEncrypted, VULNERABLE } from '../support/ios-apps';

const fixed = (await filesOf(FIXED)).Shop;
const vulnerable = (await filesOf(VULNERABLE)).Shop;

test('reads every slice of a fat file, each with its CPU type', () => {
  expect(readSlices(binary('fat-simulator'))).toMatchObject([
    { cpu: 'x86_64', functions: 3, pieFlag: false, simulator: true, classes: [{ name: 'ShopCart' }] },
    { cpu: 'arm64', functions: 3, pieFlag: true, simulator: true, classes: [{ name: 'ShopCart' }] },
  ]);
});

test('reads a fat header with 64-bit offsets', () => {
  const header = Buffer.alloc(40);
  header.writeUInt32BE(0xcafebabf);
  header.writeUInt32BE(1, 4);
  header.writeBigUInt64BE(40n, 16);
  header.writeBigUInt64BE(BigInt(fixed.length), 24);
  expect(readSlices(Buffer.concat([header, fixed]))).toEqual(readSlices(fixed));
});

test('resolves imports and class names from chained fixups, with no symbol table', () => {
  const bytes = Buffer.from(fixed);
  findCommand(readImage(bytes), LOAD_COMMAND.symbolTable).writeUInt32LE(0, 12);
  const [slice] = readSlices(bytes);
  expect(slice.imports).toEqual(expect.arrayContaining(['_strlcpy', '_OBJC_CLASS_$_WKWebView']));
  expect(slice.classes).toEqual([{ name: 'ShopCart', swift: false, arc: true }]);
});

test('the entry that strip leaves behind is no debug symbol', () => {
  const bytes = Buffer.from(fixed);
  const table = findCommand(readImage(bytes), LOAD_COMMAND.symbolTable).readUInt32LE(8);
  const N_OPT = 0x3c;
  bytes[table + 4] = N_OPT;
  expect(readSlices(bytes)[0].debugEntries).toBe(0);
});

test('takes no text from an encrypted slice, but still its imports', () => {
  const [slice] = readSlices(markedEncrypted(fixed));
  expect(slice).toMatchObject({ encrypted: true, literals: undefined, classes: [{ name: undefined }] });
  expect(slice.imports).toContain('_strlcpy');
});

test('a Java class file is not taken for a fat file', () => {
  expect(isMachO(Buffer.from('cafebabe00000034', 'hex'))).toBe(false);
});

test('counts as many functions as the table encodes', () => {
  const uleb = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...uleb(Math.floor(value / 128))]);
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1 })), (distances) => {
      const table = Buffer.from([...distances.flatMap(uleb), 0, 0]);
      const bytes = Buffer.concat([fixed, table]);
      const command = findCommand(readImage(bytes), LOAD_COMMAND.functionStarts);
      command.writeUInt32LE(fixed.length, 8);
      command.writeUInt32LE(table.length, 12);
      expect(readSlices(bytes)[0].functions).toBe(distances.length);
    }),
  );
});

const samples = [fixed, vulnerable, binary('fat-simulator'), splitSlices(binary('fat-simulator'))[0]];
const sample = fc.nat(samples.length - 1).map((index) => samples[index]);

test('a file cut at any point is refused', () => {
  fc.assert(
    fc.property(sample, fc.nat(), (bytes, cut) => {
      expect(() => readSlices(bytes.subarray(0, cut % bytes.length))).toThrow(/cut short|not a Mach-O/);
    }),
  );
});

test('any damage gives slices or a plain error', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(sample, edits, (original, changes) => {
      const bytes = Buffer.from(original);
      // Most of a small binary is padding, so the damage is aimed at the rest.
      const used = [];
      bytes.forEach((byte, at) => byte && used.push(at));
      for (const [at, value] of changes) bytes[used[at % used.length] + (at % 3)] = value;
      let slices;
      try {
        slices = readSlices(bytes);
      } catch (error) {
        expect(error.constructor).toBe(Error);
        return;
      }
      expect(slices.length).toBeGreaterThan(0);
    }),
    { numRuns: 500 },
  );
});
