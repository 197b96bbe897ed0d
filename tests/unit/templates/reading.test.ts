import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readTemplate } from '@/scan/templates/read/template';
import { HELPER_TABLE } from '@/scan/templates/language/helpers';
import { BINARY_OPERATORS } from '@/scan/templates/language/parse';
import { TEMPLATE_LIMITS } from '@/scan/templates/limits';
import { DNS_TYPES, PARTS, SYNTAX, TARGET_VARIABLES } from '@/scan/templates/syntax';
import { dsl, httpTemplate as http, mustRead, templateText, word } from '../../support/templates';

const reasonOf = (fields) =>
  readTemplate(typeof fields === 'string' ? fields : templateText(fields), ['secret']).reason;
const tagged = (tags) => http({}, { info: { name: 'Sample', tags } });
const matching = (matcher) => http({ matchers: [matcher] });
const posting = (body, more = {}) => http({ method: 'POST', body, ...more });
const other = (protocol, block) => ({ [protocol]: [{ matchers: [word('a')], ...block }] });
const tcp = (data, more = {}) => other('tcp', { host: ['{{Hostname}}'], inputs: [{ data }], ...more });
const numbers = (length) => Array.from({ length }, (_, index) => index);

describe('reading a template', () => {
  it("makes the check's entry of its info", () => {
    const info = {
      name: 'Old panel',
      author: 'us',
      severity: 'HIGH',
      description: 'It is <b>open</b>.',
      impact: 'Anyone reads it.',
      remediation: 'Close it.',
      reference: ['https://docs.corp.test/panel', 'javascript:void(0)'],
      classification: {
        'cve-id': 'cve-2099-0001',
        'cwe-id': 'CWE-200,CWE-284',
        'cvss-metrics': '3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
      },
      metadata: { 'max-request': 1 },
    };
    expect(mustRead(http({}, { id: 'CVE-2099-0001', info })).check).toEqual({
      id: 'CVE-2099-0001',
      title: 'Old panel',
      risk: 'HIGH',
      cwe: [200, 284],
      cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
      description:
        'It is \\<b>open\\</b>.\n\nAnyone reads it.\n\nKnown as:\n\n- CVE-2099-0001\n\nReferences:\n\n- <https://docs.corp.test/panel>',
      recommendation: 'Close it.',
    });
  });

  it.each(
    [
      ...[
        'intrusive',
        'cve, Intrusive',
        ['cve', 'dos'],
        'DoS',
        'ddos',
        'ReDoS',
        'cve dos',
        'xml-dos',
        'denial-of-service',
      ],
      ...[
        'Denial of Service',
        'denial_of_service',
        'bruteforce',
        'brute-force',
        'Brute_Force',
        'ssh-brute',
        'bruteforcing',
      ],
      ...['default-login', 'fuzz', 'oast'],
    ].map((tags) => [tags]),
  )('refuses the tags %j', (tags) => expect(reasonOf(tagged(tags))).toMatch(/^It is tagged/));

  it.each(['windows,kudos', 'non-intrusive', 'ms-dos', 'dosbox'])('takes the tags %s', (tags) => {
    expect(reasonOf(tagged(tags))).toBeUndefined();
  });

  const placed = {
    template: (keys) => http({}, keys),
    http,
    dns: (keys) => other('dns', { name: '{{FQDN}}', ...keys }),
    tcp: (keys) => tcp('a', keys),
    input: (keys) => tcp('a', { inputs: [{ data: 'a', ...keys }] }),
    ssl: (keys) => other('ssl', { address: '{{Hostname}}', ...keys }),
    matcher: (keys) => matching(word('a', keys)),
    extractor: (keys) => http({ extractors: [{ type: 'kval', kval: ['server'], ...keys }] }),
  };

  it.each(Object.entries(SYNTAX))(
    'treats each key of %s as the manual says',
    (where, { ignored, refused }) => {
      for (const [key, reason] of Object.entries(refused)) {
        expect(reasonOf(placed[where]({ [key]: true }))).toContain(reason);
        expect(reasonOf(placed[where]({ [key]: false }))).toBeUndefined();
      }
      for (const key of ignored) expect(reasonOf(placed[where]({ [key]: true }))).toBeUndefined();
      expect(reasonOf(placed[where]({ negatve: true }))).toMatch(/negatve" is not a key/);
    },
  );

  it.each([
    ['id: a\n  b: [', /not valid YAML.*line/],
    ['- a', /must be a map/],
    ['id: a\nid: b', /unique/],
    ['id: a\ninfo: {name: A}\ndns:\n  - name: {{FQDN}}', /Put quotes around/],
    [{}, /has no http, dns, tcp or ssl/],
    [http({ matchers: [] }), /can report nothing/],
    [http({ headers: { 'X-Seen': '{{interactsh-url}}' } }), /outside server/],
    [matching(word('dns', { part: 'interactsh_protocol' })), /outside server/],
    [http({ path: ['https://other.test/'] }), /outside the target/],
    [http({ path: ['{{BaseURL}}.other.test/'] }), /outside the target/],
    [http({ path: ['{{BaseURL}}@other.test/'] }), /outside the target/],
    [http({ raw: ['@Host: other.test\nGET / HTTP/1.1'] }), /annotation @Host/],
    [other('dns', { name: '{{FQDN}}.other.test' }), /outside the target/],
    [tcp('a', { host: ['other.test:25'] }), /must name the target/],
    [http({ method: 'DELETE' }), /method DELETE/],
    [http({ raw: ['PUT /a HTTP/1.1'] }), /method PUT/],
    [posting('_method=PUT'), /overrides the method/],
    [posting('', { headers: { 'X-HTTP-Method-Override': 'PUT' } }), /overrides the method/],
    [
      http({ path: ['{{BaseURL}}/{{page}}'], payloads: { page: ['about', 'logout'] } }),
      /deletes, pays or logs out/,
    ],
    [posting('action=deleteUser'), /deletes, pays or logs out/],
    [tcp('{{hex_decode("464c555348414c4c")}}'), /deletes, pays or logs out/],
    [tcp('GET / HTTP/1.0\r\n\r\n'), /HTTP as raw bytes/],
    [posting('p={{password}}', { payloads: { password: ['a'] } }), /guesses passwords/],
    [posting('user=a&passwd={{p}}', { payloads: { p: ['a'] } }), /password of its own/],
    [posting('{"password": "a"}'), /password of its own/],
    [http({ headers: { Authorization: 'Basic {{base64("a:a")}}' } }), /password of its own/],
    [tcp('USER a\r\nPASS a\r\n'), /password of its own/],
    [http({ attack: 'clusterbomb', payloads: { a: numbers(11), b: numbers(10) } }), /more than 100 requests/],
    [http({ attack: 'pitchfork', payloads: { a: [1], b: [1, 2] } }), /one length/],
    [http({ payloads: { a: 'words.txt' } }), /names a file/],
    [matching(dsl('duration >= 6')), /judges by time/],
    [matching(dsl('wait_for(6)')), /judges by time/],
    [http({ path: ['{{BaseURL}}/a/%2e%2e/b'] }), /not be sent as written/],
    [http({ headers: { 'Transfer-Encoding': 'chunked' } }), /framed/],
    [http({ headers: { A: 'b\r\nC: d' } }), /line break/],
    [http({ path: ['{{BaseURL}}/{{page}}'] }), /"page", which is no variable/],
    [http({ path: ['{{BaseURL}}/{{md5("a"}}'] }), /cannot be read/],
    [http({}, { variables: { a: '{{b}}', b: '{{a}}' } }), /defined by itself/],
    [matching(dsl('resolve(host) == ""')), /calls resolve, a helper that/],
    [matching(dsl('contains(body)')), /with 1 argument/],
    [matching(dsl('status_code_2 == 200')), /no request 2/],
    [matching(dsl('expired')), /does not give an HTTP answer/],
    [other('ssl', { address: '{{Hostname}}', matchers: [dsl('revoked')] }), /"revoked", which is no/],
    [matching({ type: 'regex', regex: ['(a)\\1'] }), /not valid RE2/],
    [matching({ type: 'word', regex: ['a'] }), /words" is missing/],
    [matching({ type: 'binary', binary: ['abc'] }), /hexadecimal/],
    [matching(word('a', { condition: 'xor' })), /takes only or, and/],
    [{ ...http(), ...tcp('a', { port: 22 }) }, /mixes HTTP/],
  ])('refuses %j', (fields, reason) => expect(reasonOf(fields)).toMatch(reason));

  it.each([
    posting('user=a&password={{secret}}&bypass=1'),
    posting('password={{randstr}}'),
    http({ path: ['{{BaseURL}}{{secret}}'], headers: { Authorization: 'Basic {{base64("a:{{secret}}")}}' } }),
    http({ path: ['{{BaseURL}}/?q={{7*7}}&t={{title}}'], 'skip-variables-check': true }),
    http({}, { info: { name: 'Unlike interactsh-url, it calls nobody' } }),
    tcp('AUTH TLS\r\n'),
  ])('takes %j', (fields) => expect(reasonOf(fields)).toBeUndefined());

  it('gives a template or a reason, however the text is damaged', () => {
    const text = templateText({
      variables: { a: '{{md5("b")}}' },
      ...other('dns', { name: '{{FQDN}}', type: 'txt' }),
      ...tcp('6869', { inputs: [{ data: '6869', type: 'hex', read: 2, name: 'hello' }] }),
      ...http({
        raw: ['POST /{{p}} HTTP/1.1\nHost: {{Hostname}}\n\nq={{a}}'],
        payloads: { p: ['a', 'b'] },
        matchers: [dsl('status_code_1 == 200'), { type: 'regex', regex: ['a+'] }],
        extractors: [{ type: 'json', json: ['.a[]'] }],
      }),
    });
    expect(reasonOf(text)).toBeUndefined();
    const scrap = fc.constantFrom(
      '',
      '\n',
      ' ',
      '- ',
      ': ',
      '[]',
      '{}',
      '&a ',
      '*a',
      '!!int ',
      '"',
      '{{',
      '__proto__',
      'é',
    );
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(12), scrap, (at, length, put) => {
        const reading = readTemplate(text.slice(0, at) + put + text.slice(at + length));
        expect(reading.reason ?? reading.template.check.id).toMatch(/\w/);
      }),
      { numRuns: 150 },
    );
  });
});

describe('docs/templates.md', () => {
  const manual = readFileSync(new URL('../../../docs/templates.md', import.meta.url), 'utf8');
  const under = (heading) => manual.split(/^#+ /m).find((section) => section.startsWith(`${heading}\n`));
  const codeIn = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);
  const rowsUnder = (heading) =>
    under(heading)
      .match(/^\|.*/gm)
      .slice(2)
      .map((row) =>
        row
          .split('|')
          .slice(1, -1)
          .map((cell) => cell.trim()),
      );

  it('lists the keys, parts, variables, operators and helpers of the code', () => {
    expect(rowsUnder('Keys').map(([where, ...cells]) => [where, ...cells.map(codeIn)])).toEqual(
      Object.entries(SYNTAX).map(([where, { runs, ignored, refused }]) => [
        where,
        runs,
        ignored,
        Object.keys(refused),
      ]),
    );
    expect(rowsUnder('Parts').map(([protocol, parts]) => [protocol, codeIn(parts)])).toEqual(
      Object.entries(PARTS),
    );
    expect(codeIn(under('Helpers').split('\n\n')[1])).toEqual(Object.keys(HELPER_TABLE));
    expect(under('Requests')).toContain(DNS_TYPES.join(', '));
    expect(codeIn(under('Variables and expressions'))).toEqual(
      expect.arrayContaining([...TARGET_VARIABLES, ...BINARY_OPERATORS.map((level) => level.join(' '))]),
    );
  });

  it('states each limit', () => {
    const UNITS = { KB: 1024, MB: 1024 ** 2, s: 1000 };
    const stated = rowsUnder('Limits').map(([, value]) => {
      const [, digits, unit] = /^([\d,]+) ?(\w*)/.exec(value);
      return Number(digits.replaceAll(',', '')) * (UNITS[unit] ?? 1);
    });
    expect(stated.toSorted()).toEqual(Object.values(TEMPLATE_LIMITS).toSorted());
  });
});
