import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSigningBlock } from '@/formats/android/signing-block';
import { u32 } from '../support/android-resources';
import { expectOnlyFormatErrors } from '../support/damage';

const IDS = { v2: 0x7109871a, v3: 0xf05368c0, 'v3.1': 0x1b93ad61, padding: 0x42726577 };

const prefixed = (...parts) => Buffer.concat([u32(Buffer.concat(parts).length), ...parts]);

function entry({ scheme, certificates }) {
  const digests = prefixed(Buffer.from('digests'));
  const signers = certificates.map((one) => prefixed(prefixed(digests, prefixed(prefixed(one)))));
  const value = prefixed(...signers);
  return Buffer.concat([u32(value.length + 4, 0, IDS[scheme]), value]);
}

test("each scheme's certificates are read, and other entries are passed over", () => {
  const scheme = fc.record({
    scheme: fc.constantFrom(...Object.keys(IDS)),
    certificates: fc.array(fc.uint8Array(), { maxLength: 3 }),
  });
  fc.assert(
    fc.property(fc.uniqueArray(scheme, { selector: (one) => one.scheme, maxLength: 4 }), (schemes) => {
      const block = new Uint8Array(Buffer.concat(schemes.map(entry)));
      expect(parseSigningBlock(block)).toEqual(schemes.filter((one) => one.scheme !== 'padding'));
    }),
  );
});

test('a damaged block is read or refused', () => {
  const entries = ['v2', 'v3'].map((scheme) => entry({ scheme, certificates: [Buffer.from('certificate')] }));
  expectOnlyFormatErrors(Buffer.concat(entries), parseSigningBlock);
});
