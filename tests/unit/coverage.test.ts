import fc from 'fast-check';
import { expect, test } from 'vitest';
import { covers, mergeCoverage } from '@/domain/coverage';

const AREAS = ['a', 'b', 'c'];
const results = fc.array(
  fc
    .tuple(fc.constantFrom('found', 'passed', 'not_applicable', 'not_run'), fc.subarray(AREAS), fc.boolean())
    .map(([outcome, areas, whole]) => ({
      outcome,
      areas,
      complete: outcome === 'found' ? whole : outcome !== 'not_run',
    })),
  { maxLength: 5 },
);

test('an area is covered exactly when every subject in it was examined in full', () => {
  fc.assert(
    fc.property(results, fc.constantFrom(...AREAS), (all, area) => {
      const inArea = all.filter(({ areas }) => areas.includes(area));
      const expected = inArea.length > 0 && inArea.every(({ complete }) => complete);
      expect(covers(mergeCoverage('check', all), area)).toBe(expected);
    }),
  );
});

test('a gap never reads as a pass, in any order', () => {
  fc.assert(
    fc.property(results, (all) => {
      const { outcome } = mergeCoverage('check', all);
      expect(mergeCoverage('check', all.toReversed()).outcome).toBe(outcome);
      if (all.some(({ complete }) => !complete)) expect(['found', 'not_run']).toContain(outcome);
    }),
  );
});

test('a check that is absent, or that looked under another login, covers nothing', () => {
  const coverage = { checkId: 'check', outcome: 'passed', examined: ['a'], login: 'admin' };
  expect(covers(coverage, 'a', { login: 'admin', argumentsDigest: null })).toBe(true);
  expect(covers(coverage, 'a', { login: 'admin', argumentsDigest: 'other' })).toBe(false);
  expect(covers(coverage, 'a')).toBe(false);
  expect(covers(undefined, 'a')).toBe(false);
});
