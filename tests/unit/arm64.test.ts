import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scanFunctions } from '@/code/arm64/scan';

const fixture = (name) => readFileSync(new URL(`../fixtures/arm64/${name}`, import.meta.url));
const bytes = fixture('calls.bin');
const names = Array.from(String(fixture('calls.s')).matchAll(/^case (\w+)/gm), ([, name]) => name);
const BASE = 0x100004000;
const SLOT = BASE + 0x8008;
const startOf = (name) => BASE + names.indexOf(name) * 128;
const code = { text: { address: BASE, bytes }, stubs: [], functionStarts: names.map(startOf) };
const callsOf = (name, options) =>
  [...scanFunctions({ ...code, ...options })].find(({ start }) => start === startOf(name))?.calls();

test('gives constants, addresses and loads as arguments, and the slot behind a stub', () => {
  const pointer = { kind: 'memory', address: BASE + 0x1028, size: 8 };
  const variable = { kind: 'field', of: pointer, offset: 0 };
  expect(callsOf('constants')).toMatchObject([
    {
      target: BASE,
      slot: SLOT,
      args: [7, -2, 0xffffffff, 0xd000000000001111n, 0x0f0f0f0f, BASE + 0x1020, pointer, variable],
    },
  ]);
});

test('forgets what a call or an instruction that it does not follow overwrites', () => {
  const [first, second] = callsOf('clobbering');
  const [result, parameter] = [
    { kind: 'result', call: first.address },
    { kind: 'parameter', index: 2 },
  ];
  expect(second.args).toEqual([result, undefined, 1, parameter, undefined, undefined, 6, undefined]);
});

test('an import may be declared to return its argument', () => {
  expect(callsOf('clobbering', { effectOf: () => 1 })[1].args[0]).toBe(2);
});

test('keeps at a join only what every path agrees on', () => {
  expect(callsOf('joining')[0].args.slice(1, 3)).toEqual([undefined, 2]);
  expect(callsOf('looping')[0].args.slice(0, 2)).toEqual([undefined, 5]);
  expect(callsOf('coldBlock')[0].args.slice(1, 3)).toEqual([undefined, 3]);
});

test('follows stack slots until they are overwritten or handed to a callee', () => {
  expect(callsOf('spilling')[1].args.slice(0, 4)).toEqual([3, 4, undefined, undefined]);
});

test('follows an outlined fragment, and a call through a register', () => {
  const call = callsOf('throughOutlined')[1];
  expect([call.slot, ...call.args.slice(1, 3)]).toEqual([SLOT + 8, 11, 12]);
});

test('reads a block that only a jump table leads to, assuming nothing', () => {
  expect(callsOf('jumpTable')[1].args.slice(1, 3)).toEqual([undefined, 2]);
});

test('finds the same calls with no list of functions', () => {
  const addresses = (options) =>
    [...scanFunctions({ ...code, ...options })].flatMap(({ calls }) =>
      calls()
        .filter(({ slot }) => slot)
        .map(({ address }) => address),
    );
  expect(addresses({ functionStarts: [] })).toEqual(expect.arrayContaining([callsOf('spilling')[1].address]));
});

test('any bytes are read without an error, and every bl is found', () => {
  const branch = fc.integer({ min: -20, max: 20 }).map((by) => 0x34000000 | ((by & 0x7ffff) << 5));
  const word = fc.oneof(fc.noBias(fc.integer()), branch, fc.constant(0x94000100 | 0));
  fc.assert(
    fc.property(fc.array(word, { maxLength: 200, size: 'max' }), (words) => {
      const text = { address: BASE, bytes: new Uint8Array(Int32Array.from(words).buffer) };
      const found = [...scanFunctions({ text, stubs: [] })].flatMap(({ calls }) =>
        calls().map((c) => c.address),
      );
      const expected = words.flatMap((one, index) => (one >>> 26 === 0x25 ? [BASE + index * 4] : []));
      expect(found).toEqual(expect.arrayContaining(expected));
    }),
    { numRuns: 200 },
  );
});
