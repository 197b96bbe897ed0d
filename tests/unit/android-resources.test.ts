import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_XML_DEPTH, parseBinaryXml } from '@/formats/android/binary-xml';
import { ResourceTable } from '@/formats/android/resource-table';
import { FIXED } from '../support/android-apps';
import { binaryXml, element, FIRST_RESOURCE, resourceTable } from '../support/android-resources';
import { expectOnlyFormatErrors } from '../support/damage';
import { readZip } from '../support/zip';

const files = await readZip(FIXED);
const text = fc
  .string({ unit: 'grapheme', maxLength: 200, size: 'max' })
  .filter((one) => !one.startsWith('\ufeff'));
const value = fc.oneof(text, fc.boolean(), fc.integer());
const word = fc.stringMatching(/^[a-z]{1,8}$/);

test('any tree survives as binary XML, in either encoding', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.record({
      name: word,
      attributes: fc.dictionary(word, value, { maxKeys: 3 }),
      children: fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie('tree'), { maxLength: 3 })),
    }),
  }));
  const plain = ({ name, attributes, children }) => ({
    name,
    attributes: Object.fromEntries(attributes),
    children: children.map(plain),
  });
  fc.assert(
    fc.property(tree, fc.boolean(), (root, utf8) => {
      expect(plain(parseBinaryXml(binaryXml(root, { framework: false, utf8 })))).toEqual(root);
    }),
  );
});

test("the framework's attributes are known by id, and a look-alike is not one of them", () => {
  const root = element('application', { debuggable: true, 'android:debuggable': false });
  expect(parseBinaryXml(binaryXml(root)).attributes.get('android:debuggable')).toBe(true);
});

test('XML nested past the limit is refused', () => {
  const nested = (depth) => element('a', {}, ...(depth > 1 ? [nested(depth - 1)] : []));
  expect(parseBinaryXml(binaryXml(nested(MAX_XML_DEPTH))).name).toBe('a');
  expect(() => parseBinaryXml(binaryXml(nested(MAX_XML_DEPTH + 1)))).toThrow('past the limit');
});

test('every value resolves from dense, sparse, 16-bit-offset and compact entries', () => {
  const values = fc.array(fc.option(value, { nil: undefined }));
  const layout = fc.constantFrom('dense', 'sparse', 'offset16');
  fc.assert(
    fc.property(values, fc.record({ layout, compact: fc.boolean(), utf8: fc.boolean() }), (all, options) => {
      const table = new ResourceTable(resourceTable(all, options));
      const expected = [...all, undefined];
      expect(expected.map((_, index) => table.resolve(FIRST_RESOURCE + index))).toEqual(expected);
    }),
  );
});

test.each([true, false])('a string of over 32,767 bytes leaves its neighbours intact (UTF-8: %s)', (utf8) => {
  const values = ['before', 'x'.repeat(70_000), 'after'];
  const table = new ResourceTable(resourceTable(values, { utf8 }));
  expect(values.map((_, index) => table.resolve(FIRST_RESOURCE + index))).toEqual(values);
});

test('references are followed, and a loop of them resolves to nothing', () => {
  const to = (index) => ({ reference: FIRST_RESOURCE + index });
  const table = new ResourceTable(resourceTable([to(1), 'Shop', to(3), to(2)]));
  expect([table.resolve(FIRST_RESOURCE), table.resolve(FIRST_RESOURCE + 2)]).toEqual(['Shop', undefined]);
});

test('a damaged manifest is read or refused', () => {
  expectOnlyFormatErrors(files['AndroidManifest.xml'], parseBinaryXml);
});

test('a damaged resource table is read or refused', () => {
  expectOnlyFormatErrors(files['resources.arsc'], (bytes) => {
    const table = new ResourceTable(bytes);
    for (const type of [0, 1, 2]) table.resolve(FIRST_RESOURCE + (type << 16));
    table.namesOf(new Set(['Example Shop']));
  });
});
