import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { judge } from '@/checks/judge';
import { RISK_RATINGS, worstRisk } from '@/domain/risk';
import { answer, defineFact, Incomplete } from '@/facts/query';

const given = defineFact('test.given');
const check = (id, rest = {}) => ({
  id,
  title: id,
  risk: 'HIGH',
  cwe: [1],
  needs: { verdict: given() },
  judge: ({ verdict }) => verdict,
  ...rest,
});
const subject = (reply, areas = ['app']) => ({ areas, answerers: [answer(given, reply)] });
const hit = (rest = {}) => ({ place: { kind: 'app' }, message: 'Seen.', evidence: [], ...rest });
const table = (caption) => ({ kind: 'table', caption, columns: [], rows: [] });
const fail = () => {
  throw new Error('Unreadable.');
};

test.each([
  ['hits', () => [hit()], { outcome: 'found', examined: ['app'] }],
  ['no hits', () => [], { outcome: 'passed', examined: ['app'] }],
  [
    'nothing to judge',
    () => ({ notApplicable: 'No code.' }),
    { outcome: 'not_applicable', reason: 'No code.', examined: ['app'] },
  ],
  ['a fact that fails', fail, { outcome: 'not_run', reason: 'Unreadable.', examined: [] }],
  [
    'no hits in part of the target',
    () => new Incomplete([], 'Cut.'),
    { outcome: 'not_run', reason: 'Cut.', examined: [] },
  ],
  [
    'nothing to judge in a part',
    () => new Incomplete({ notApplicable: 'No code.' }, 'Cut.'),
    { outcome: 'not_run', reason: 'Cut.', examined: [] },
  ],
  [
    'hits in a part',
    () => new Incomplete([hit()], 'Cut.'),
    { outcome: 'found', reason: 'Cut.', examined: [] },
  ],
])('coverage after %s', async (_, reply, expected) => {
  expect((await judge([check('a')], [subject(reply)])).coverage).toEqual([{ checkId: 'a', ...expected }]);
});

test('a check that throws, or asks for an unknown fact, takes no other with it', async () => {
  const checks = [
    check('a', { judge: fail }),
    check('b', { needs: { other: defineFact('other')() } }),
    check('c'),
  ];
  const { coverage } = await judge(checks, [subject(() => [hit()])]);
  expect(coverage.map(({ outcome }) => outcome)).toEqual(['not_run', 'not_run', 'found']);
});

test('no subject is no pass', async () => {
  expect((await judge([check('a')], [])).coverage).toMatchObject([{ outcome: 'not_run', examined: [] }]);
});

test('equal questions are answered once', async () => {
  const reply = vi.fn(() => []);
  const asking = (id, args) => check(id, { needs: { verdict: given(args) } });
  await judge([asking('a', ['x']), asking('b', ['x']), asking('c', ['y'])], [subject(reply)]);
  expect(reply.mock.calls).toEqual([[['x']], [['y']]]);
});

test.each([
  ['HIGH', 'POTENTIALLY'],
  ['HARDENING', 'HARDENING'],
])('a tentative %s hit is rated %s', async (risk, rated) => {
  const { findings } = await judge([check('a')], [subject(() => [hit({ risk, confidence: 'tentative' })])]);
  expect(findings).toMatchObject([{ risk: rated }]);
});

test('hits at one place become one finding: the worst, with distinct and bounded evidence', async () => {
  const hits = fc.array(
    fc
      .tuple(fc.constantFrom('x', 'y'), fc.constantFrom(...RISK_RATINGS), fc.nat(30))
      .map(([item, risk, proof]) =>
        hit({ place: { kind: 'app', item }, risk, evidence: [table(`${proof}`)] }),
      ),
    { maxLength: 50, size: 'max' },
  );
  await fc.assert(
    fc.asyncProperty(hits, async (all) => {
      const { findings } = await judge([check('a')], [subject(() => all)]);
      expect(findings).toHaveLength(new Set(all.map(({ place }) => place.item)).size);
      for (const { place, risk, evidence } of findings) {
        const here = all.filter((one) => one.place.item === place.item);
        expect(risk).toBe(worstRisk(here.map((one) => one.risk)));
        expect(evidence).toHaveLength(Math.min(10, new Set(here.map((one) => one.evidence[0].caption)).size));
      }
    }),
  );
});
