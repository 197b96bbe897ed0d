import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '@/domain/errors';
import { DEFAULT_POLICY, withThreat } from '@/domain/remediation-policy';
import { cvesOfFinding, flagsOf, statedFlags } from '@/domain/threat';
import { packEpss } from '@/scan/advisories/epss';
import { entriesOf } from '@/scan/advisories/feed-lines';
import { packKev } from '@/scan/advisories/kev';
import { writeTemporary } from '../support/scratch';
import { daysAgo, epssText, kevText } from '../support/threat-feeds';

const [A, B] = ['CVE-2024-1000', 'CVE-2024-10001'];
const DATE = '2024-03-01T00:00:00+0000';
const EPSS = epssText({ [A]: '0.97', [B]: '4e-05' }, DATE);
const KEV = kevText([A, { cveID: B, knownRansomwareCampaignUse: 'Known' }], DATE);

async function read(pack, content, keys = [A, B]) {
  const { packed } = await pack([{ name: 'feed', path: writeTemporary(content) }]);
  return Object.fromEntries(entriesOf(gunzipSync(packed), keys));
}

test.each([
  ['as published', gzipSync(EPSS)],
  ['with a byte order mark and Windows line ends', `\uFEFF${EPSS.replaceAll('\n', '\r\n')}\r\n`],
  ['with semicolons and decimal commas', EPSS.replaceAll(',', ';').replaceAll('0.97', '0,97')],
  ['with quotes', EPSS.replace(/[^,\n]+/g, '"$&"')],
])('EPSS is read %s', async (_how, content) => {
  expect(await read(packEpss, content)).toEqual({ [A]: [0.97, 0.97], [B]: [0.00004, 0.00004] });
});

test('any EPSS scores come back as written, by few keys and by many', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.nat(100_000), { minLength: 1, maxLength: 40, size: 'max' }),
      async (numbers) => {
        const scores = Object.fromEntries(numbers.map((n, at) => [`CVE-2020-${1000 + at}`, n / 100_000]));
        const found = await read(packEpss, epssText(scores), Object.keys(scores));
        expect(Object.values(found).map(([score]) => score)).toEqual(Object.values(scores));
      },
    ),
    { numRuns: 20 },
  ));

test('only "Known" says that ransomware uses a flaw', async () => {
  expect(await read(packKev, KEV)).toMatchObject({
    [A]: { byRansomware: false },
    [B]: { byRansomware: true },
  });
});

test.each([
  [packEpss, '', 'is empty'],
  [packEpss, gzipSync(EPSS).subarray(0, -9), 'cut short'],
  [packEpss, EPSS.slice(0, -7), 'Line 4'],
  [packEpss, EPSS.replace('0.97', '97'), '"97" is not a number from 0 to 1'],
  [packEpss, EPSS.replace(/.*\n/, ''), 'score_date'],
  [packEpss, epssText({}), 'holds no score'],
  [packEpss, epssText({ [A]: 0.1 }, daysAgo(-30)), 'in the future'],
  [packEpss, KEV, 'not a file of EPSS scores'],
  [packKev, KEV.slice(0, -40), 'cut short'],
  [packKev, KEV.replace('"count":2', '"count":3'), 'says that it has 3 entries, and has 2'],
  [packKev, KEV.replace(B, 'CVE-1'), 'Entry 2'],
  [packKev, kevText([]), 'holds no entry'],
  [packKev, 'cveID,vendorProject\n', 'Use the JSON form'],
  [packKev, '[]', 'not the KEV catalogue'],
])('a bad feed is refused with the reason (%#)', async (pack, content, reason) => {
  await expect(read(pack, content)).rejects.toThrow(reason);
});

test('a changed feed is read or refused, and nothing else', () =>
  fc.assert(
    fc.asyncProperty(fc.boolean(), fc.nat(700), fc.string({ maxLength: 3 }), async (isKev, place, text) => {
      const [pack, whole] = isKev ? [packKev, KEV] : [packEpss, EPSS];
      const at = place % whole.length;
      const outcome = await read(pack, whole.slice(0, at) + text + whole.slice(at + 1)).catch(
        (error) => error,
      );
      return !(outcome instanceof Error) || outcome instanceof Refusal;
    }),
  ));

const table = (...rows) => [{ kind: 'table', rows }];
const finding = (parts) => ({ checkId: 'tool/1', title: '', message: '', evidence: [], ...parts });

test.each([
  [{ checkId: `trivy/${A.toLowerCase()}`, title: `An incomplete fix for ${B}` }, [A]],
  [{ evidence: table([`GHSA-aaaa-bbbb-cccc (${A})`, `Like ${B}`, '<2']) }, [A]],
  [{ evidence: table(['CVE', `${A}, ${B}`]) }, [A, B]],
  [{ description: `Worse than ${B}.\n\nKnown as:\n\n- ${A}` }, [A]],
  [{ title: `Shell (${A})`, message: `See ${B}` }, [A]],
  [{ description: `See https://example.test/${A}` }, [A]],
  [{ description: `Flaws such as ${A} and ${B}` }, []],
  [{ evidence: [{ kind: 'excerpt', text: A }] }, []],
])('a finding is about the CVEs that it states, before those that it mentions (%#)', (parts, cves) => {
  expect(cvesOfFinding(finding(parts))).toEqual(cves);
});

test("only a finding's own tool makes a flag false", () => {
  const denied = statedFlags(finding({ evidence: table(['Exploit available', 'false']) }));
  const exploited = { exploitation: { byRansomware: false }, hasExploit: false };
  expect(Object.values(flagsOf([exploited]))).toEqual([null, null, null, null]);
  expect(flagsOf([exploited], denied).hasPublicExploit).toBe(false);
  expect(flagsOf([{ ...exploited, hasExploit: true }], denied).hasPublicExploit).toBe(true);
});

test('a threat never lowers a priority', () => {
  expect(withThreat(DEFAULT_POLICY, 'P0', 'LIKELY')).toBe('P0');
  expect(withThreat(DEFAULT_POLICY, 'P3', null)).toBe('P3');
  expect(withThreat({ ...DEFAULT_POLICY, exploitedPriority: 'P2' }, 'P3', 'EXPLOITED')).toBe('P1');
});
