import { expect, test } from 'vitest';
import { scanPathOf } from '@/features/assets/detail/scan-path';
import { merged, pathFromSeed } from '@/features/assets/graph/walk';
import { expectedAfter } from '@/features/assets/search/completion';
import { inTreeOrder, outsideOf } from '@/features/assets/tree';
import { grownLayout } from '@/ui/graph/grown-layout';
import { NODE_SPACING } from '@/ui/graph/packed-layout';

const graphOf = (depths, ...edges) => ({
  truncated: false,
  nodes: Object.entries(depths).map(([id, depth]) => ({ id, depth })),
  edges: edges.map(([fromId, toId]) => ({ fromId, toId, relation: 'calls' })),
});

test.each([
  ['among seeds, from the one that nothing leads to', graphOf({ a: 0, b: 0, c: 0 }, 'ab', 'bc'), 'abc'],
  ['against the links, when the seed lies below', graphOf({ a: 0, b: 1, c: 2 }, 'ba', 'cb'), 'abc'],
  ['from the nearest seed of a cycle', graphOf({ a: 0, b: 0, c: 1 }, 'ab', 'ba', 'bc'), 'bc'],
  [
    'from the first seeds after an expansion',
    merged(graphOf({ a: 0, b: 1 }, 'ab'), graphOf({ b: 0, c: 0 }, 'bc')),
    'abc',
  ],
])('a path runs %s', (_name, graph, path) => {
  expect(pathFromSeed(graph, 'c').join('')).toBe(path);
});

test('an expansion moves no node, and puts none on top of another', () => {
  const ids = Array.from({ length: 60 }, (_, index) => `n${index}`);
  const placed = new Map([
    ['hub', { x: 40, y: 40 }],
    ['near', { x: 170, y: 40 }],
  ]);
  const drawing = {
    nodes: [...placed.keys(), ...ids].map((id) => ({ id })),
    edges: ids.map((to) => ({ from: 'hub', to })),
  };
  const points = [...grownLayout(drawing, placed).values()];
  const gaps = points.flatMap((a, index) =>
    points.slice(index + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
  );
  expect(points).toHaveLength(62);
  expect(points.slice(0, 2)).toEqual([...placed.values()]);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(NODE_SPACING / 2);
});

test.each([
  ['', { kind: 'field', start: 0 }],
  ["type = 'domain' AND (ser", { kind: 'field', start: 21 }],
  ['service.port ', { kind: 'operator', field: 'service.port', start: 13 }],
  ["owner = 'Re", { kind: 'value', field: 'owner', start: 8, typed: 'Re' }],
  ['service.port = 443 ', { kind: 'connective', start: 19 }],
  ['// owner = ', undefined],
])('completion after "%s"', (text, expected) => {
  expect(expectedAfter(text)).toEqual(expected);
});

test('an owner cannot be moved beneath itself', () => {
  const tree = inTreeOrder([
    { id: 3, name: 'Shop', parent: { id: 2 } },
    { id: 2, name: 'retail', parent: { id: 1 } },
    { id: 4, name: 'Travel', parent: { id: 1 } },
    { id: 1, name: 'Group' },
  ]);
  expect(tree.map(({ id }) => id)).toEqual([1, 2, 3, 4]);
  expect(outsideOf(tree, 2).map(({ id }) => id)).toEqual([1, 4]);
});

test("a scan of a host starts from the host's known sites", () => {
  const urls = (asset) => new URL(scanPathOf(asset), 'https://portal.test').searchParams.getAll('url');
  const services = [
    { protocol: 'ssh', port: 22 },
    { protocol: 'http', port: 443 },
    { protocol: 'https', port: 443 },
  ];
  expect(urls({ kind: 'ipv6', key: '2001:db8::1', services })).toEqual([
    'http://[2001:db8::1]:443/',
    'https://[2001:db8::1]/',
  ]);
  expect(urls({ kind: 'domain', key: 'corp.test', services: [] })).toEqual(['https://corp.test/']);
});
