import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '@/domain/errors';
import { readXml } from '@/formats/xml';
import { timeOf } from '@/scan/import/dates';
import { readReport } from '@/scan/import/read-report';
import { buildReport } from '@/scan/report/json';
import { REPORT_WRITERS } from '@/scan/report/writers';
import { report, REPORTS, withFile, zapReport } from '../../support/reports';
import { zipOf } from '../../support/zip';

const read = (content) => withFile(content, readReport);
const SAMPLES = Object.fromEntries(readdirSync(REPORTS).map((name) => [name, report(name).toString()]));
const { results } = await read(SAMPLES['nmap.xml']);
for (const format of ['json', 'sarif', 'csv']) {
  const own = buildReport('import', results, { title: 'Own', source: 'glacis', branch: '' });
  SAMPLES[`own.${format}`] = await REPORT_WRITERS[format](own);
}
const NAMES = Object.keys(SAMPLES);
const DOCUMENTS = NAMES.filter((name) => !/\.(csv|jsonl)$/.test(name));

test.each([
  ['', /empty/],
  ['{}', /no report that Glacis knows/],
  ['[]', /no report that Glacis knows/],
  ['{"results":[],"runs":3}', /no report that Glacis knows/],
  ['Dear team,\nplease find attached', /no report that Glacis knows/],
  ['<html><body>Log in</body></html>', /no report that Glacis knows/],
  ['title,host\nWeak,a.test\n', /needs a "severity" column/],
  ['title,severity\nWeak,Bad\n', /Line 2: "Bad" is no severity/],
  ['title,severity\nWeak, very,High\n', /Line 2 has more cells/],
  ['title,severity,host\nWeak,High', /cut short/],
  ['title,severity,date\nWeak,High,01/02/2024\n', /Line 2: "01\/02\/2024".*YYYY-MM-DD/],
  ['{"version":"2.1.0","runs":[{"tool":{"driver":{}},"results":"none"}]}', /damaged at runs\.0\.results/],
  [report('nuclei.jsonl').subarray(0, -20), /Line 3 is cut short/],
  [Buffer.from('\ufeff{}', 'utf16le'), /UTF-16/],
  ['<!DOCTYPE nmaprun [<!ENTITY name "text">]><nmaprun args="&name;"/>', /declares entities/],
  ['<nmaprun args="&name;"/>', /undefined entity/],
  ['<a>'.repeat(200), /nests more than 100/],
])('%#: a bad file is refused with its cause', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('a zip of something else is refused', async () => {
  await expect(read(await zipOf({ 'zap.json': report('zap.json') }))).rejects.toThrow(/Unpack it/);
});

test('a report that is cut anywhere is refused', async () => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...DOCUMENTS), fc.nat(), async (name, cut) => {
      const whole = SAMPLES[name].trimEnd();
      await expect(read(whole.slice(0, cut % whole.length))).rejects.toBeInstanceOf(Refusal);
    }),
    { numRuns: 200 },
  );
});

async function readsOrRefuses(content) {
  await read(content).catch((error) => expect(error).toBeInstanceOf(Refusal));
}

test('a report with any text changed is read or refused, and never fails otherwise', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...NAMES),
      fc.nat(),
      fc.nat(12),
      fc.string(),
      (name, at, length, text) => {
        const whole = SAMPLES[name];
        return readsOrRefuses(
          whole.slice(0, at % whole.length) + text + whole.slice((at % whole.length) + length),
        );
      },
    ),
    { numRuns: 400 },
  );
});

function withValueReplaced(json, at, other) {
  let count = 0;
  JSON.parse(json, () => count++);
  let index = 0;
  return JSON.stringify(JSON.parse(json, (_, value) => (index++ === at % count ? other : value)));
}

test('a JSON report with any value replaced is read or refused, and never fails otherwise', async () => {
  const names = NAMES.filter((name) => /\.(json|sarif)$/.test(name));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...names), fc.nat(), fc.jsonValue({ maxDepth: 2 }), (name, at, other) =>
      readsOrRefuses(withValueReplaced(SAMPLES[name], at, other)),
    ),
    { numRuns: 400 },
  );
});

test('an Ostorlab zip with any value replaced is read or refused, and is refused when cut', async () => {
  const parts = {
    'scan.json': '{"status":[{"key":"progress","value":"done"}]}',
    'asset.json': '{"type":"urls","urls":["https://a.test/"],"networks":["192.0.2.0/24","192.0.2.9/32"]}',
    'vulnerability.json': '[{"technical_detail":"a.test","risk_rating":"low","detail":{"title":"Weak"}}]',
  };
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.keys(parts)),
      fc.nat(),
      fc.jsonValue({ maxDepth: 2 }),
      async (name, at, other) => {
        const zip = await zipOf({ ...parts, [name]: withValueReplaced(parts[name], at, other) });
        await readsOrRefuses(zip);
        await expect(read(zip.subarray(0, at % zip.length))).rejects.toBeInstanceOf(Refusal);
      },
    ),
    { numRuns: 60 },
  );
});

test('a date in any usual spelling is that day or is refused, and is never another day', () => {
  const days = fc.date({ min: new Date('1990-01-01'), max: new Date('2060-01-01'), noInvalidDate: true });
  const locales = fc.constantFrom('en-US', 'en-GB', 'de', 'sv', 'ja');
  fc.assert(
    fc.property(days, locales, (day, locale) => {
      const written = day.toLocaleDateString(locale, { timeZone: 'UTC' });
      const twoMeanings =
        locale.startsWith('en') && day.getUTCDate() <= 12 && day.getUTCDate() !== day.getUTCMonth() + 1;
      if (twoMeanings) expect(() => timeOf(written, 'Line 1')).toThrow(Refusal);
      else expect(timeOf(written, 'Line 1')).toBe(`${day.toISOString().slice(0, 10)}T00:00:00.000Z`);
    }),
  );
});

test('the order of a report changes no identity', async () => {
  const alert = fc.record({
    rule: fc.nat(3),
    path: fc.constantFrom('/', '/a/1', '/a/2'),
    param: fc.constantFrom('', 'q'),
  });
  const identities = async (alerts) =>
    (await read(zapReport({ 'https://a.test': alerts }))).results[0].findings.map(({ dna }) => dna).sort();
  await fc.assert(
    fc.asyncProperty(fc.array(alert), async (alerts) => {
      expect(await identities(alerts.toReversed())).toEqual(await identities(alerts));
    }),
    { numRuns: 40 },
  );
});

test('XML gives back any text and attribute', async () => {
  const escape = (text) => text.replace(/[&<>"\s]/g, (one) => `&#${one.charCodeAt(0)};`);
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'grapheme' }), fc.string(), async (text, value) => {
      const document = await readXml(
        Buffer.from(`<a __proto__="${escape(value)}"><x:b>${escape(text)}</x:b><b/></a>`),
      );
      expect(document).toEqual({ a: { '@__proto__': value, b: [text, ''] } });
    }),
  );
});
