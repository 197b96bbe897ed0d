import { once } from 'node:events';
import { createServer } from 'node:net';
import { domainToASCII } from 'node:url';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startPracticeZone } from '@/demo/practice-zone';
import { thirdPartyOf } from '@/domain/third-party';
import { PROVIDERS } from '@/domain/third-party-providers';
import { discover } from '@/gather/discovery/discover';
import { readWhois } from '@/gather/discovery/sources/whois';
import { readSeeds } from '@/scan/discover-input';
import { makeCertificate } from '../../support/certificates';
import { glacis, saved } from '../../support/cli';
import { mmdbOf } from '../../support/mmdb';
import { nsd, startNsd } from '../../support/nsd';
import { writeTemporary } from '../../support/scratch';
import { asked, endlessBody, redirectTo, routing, serve } from '../../support/web-servers';

const record = (type) => (name, data) => ({ type, name, data });
const [a, cname, ptr] = ['A', 'CNAME', 'PTR'].map(record);
const json = (value) => ({ headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) });
const lead = (key) => ({ type: 'subdomain', key, source: 'feed', reason: 'A feed names it.' });

/** Discovers from corp.test, with a resolver that knows only these records. */
async function run(records, { scope, limits, ...plan }) {
  const zone = await startPracticeZone({ records });
  const result = await discover({
    seeds: ['corp.test'],
    rejected: [],
    leads: [],
    words: [],
    ...plan,
    scope: { allowPrivate: 'any', exclude: [], rate: 0, dnsServer: zone.server, ...scope },
    limits: { retryMs: 1, ...limits },
  }).finally(zone.close);
  return {
    ...result,
    queries: zone.queries.map(({ name }) => name),
    keys: result.candidates.map(({ key }) => key).sort(),
    found: Object.fromEntries(result.candidates.map((one) => [one.key, one])),
    report: Object.fromEntries(result.sources.map((one) => [one.source, one])),
  };
}

describe('DNS', () => {
  test('records, words, permutations and reverse names lead on from each other', async () => {
    const { found, keys, records, limits } = await run(
      [
        a('corp.test', '192.0.2.1'),
        { type: 'MX', name: 'corp.test', data: { preference: 10, exchange: 'post.corp.test' } },
        { type: 'TXT', name: 'corp.test', data: 'v=spf1 ip4:198.51.100.0/24 -ip4:203.0.113.1 -all' },
        { type: 'AAAA', name: 'post.corp.test', data: '2001:db8::25' },
        a('api.corp.test', '192.0.2.2'),
        a('api-staging.corp.test', '192.0.2.2'),
        a('db.eu.corp.test', '192.0.2.3'),
        ptr('3.2.0.192.in-addr.arpa', 'hidden.corp.test'),
        ptr('2.2.0.192.in-addr.arpa', '192-0-2-2.pool.host.test'),
        a('hidden.corp.test', '192.0.2.3'),
      ],
      { sources: ['dns', 'wordlist', 'permutations', 'reverse-dns'], words: ['api', 'eu', 'db', 'none'] },
    );
    expect(keys).toEqual([
      ...['192.0.2.1', '192.0.2.2', '192.0.2.3', '198.51.100.0/24', '2001:db8::25'],
      ...['api-staging', 'api', 'db.eu', 'hidden', 'post'].map((name) => `${name}.corp.test`),
    ]);
    expect(found['hidden.corp.test']).toMatchObject({
      score: 90,
      ancestors: ['corp.test', 'db.eu.corp.test', '192.0.2.3'],
      reason: 'It is the reverse DNS name of 192.0.2.3.',
    });
    expect(found['api-staging.corp.test'].source).toBe('permutations');
    expect(found['192.0.2.2'].parents).toEqual(['api.corp.test', 'api-staging.corp.test']);
    expect(records['corp.test'].dnsRecords).toContainEqual({ record: 'MX', value: '10 post.corp.test' });
    expect(limits).toEqual([]);
  });

  test('a wildcard is recorded once, keeps the real name below it, and covers an old one', async () => {
    const { found, keys, wildcards } = await run(
      [
        a('*.wild.corp.test', '192.0.2.1'),
        a('real.wild.corp.test', '192.0.2.2'),
        cname('*.x.corp.test', 'gone.test'),
      ],
      { sources: ['wordlist'], words: ['wild', 'x', 'real', 'www'], leads: [lead('old.wild.corp.test')] },
    );
    expect(keys).toEqual(['old.wild.corp.test', 'real.wild.corp.test']);
    expect(found['old.wild.corp.test']).toMatchObject({
      score: 25,
      attributes: { coveredBy: '*.wild.corp.test' },
    });
    expect(wildcards.map(({ name, dangling }) => `${name} ${dangling}`).sort()).toEqual([
      '*.wild.corp.test false',
      '*.x.corp.test true',
    ]);
  });

  test('a resolver that invents addresses is reported, and gives no candidate', async () => {
    const { keys, report } = await run(
      [a('*', '192.0.2.99'), a('*.corp.test', '192.0.2.99'), a('api.corp.test', '192.0.2.2')],
      {
        sources: ['dns', 'wordlist'],
        words: ['api', 'www', 'mail'],
      },
    );
    expect(keys).toEqual(['192.0.2.2', 'api.corp.test']);
    expect(report.dns).toMatchObject({
      outcome: 'partial',
      reason: expect.stringContaining('names that do not exist'),
    });
  });

  test('a name is one candidate however it is spelled', async () => {
    const thai = domainToASCII('ที่นี่.corp.test');
    const { candidates } = await run([a('xn--bcher-kva.corp.test', '192.0.2.1'), a(thai, '192.0.2.1')], {
      sources: [],
      leads: ['bücher.corp.test', 'XN--bcher-kva.corp.test.', 'ที่นี่.corp.test'].map(lead),
    });
    expect(candidates.map(({ attributes }) => attributes.unicode).sort()).toEqual([
      'bücher.corp.test',
      'ที่นี่.corp.test',
    ]);
  });

  test('what is rejected or excluded is neither reported nor asked about', async () => {
    const { keys, queries } = await run(
      ['old', 'api.old', 'lab', 'api.lab', 'api'].map((name, at) => a(`${name}.corp.test`, `192.0.2.${at}`)),
      {
        sources: ['dns', 'wordlist'],
        words: ['old', 'lab', 'api'],
        leads: [lead('api.old.corp.test')],
        rejected: ['old.corp.test'],
        scope: { exclude: ['*.lab.corp.test', '192.0.2.4/30'] },
      },
    );
    expect(keys).toEqual(['192.0.2.2', 'api.corp.test', 'lab.corp.test']);
    expect(queries.filter((name) => /old\.corp|\.lab\.corp/.test(name) && !name.startsWith('_'))).toEqual([]);
  });

  test('a public suffix above a seed stays out, and so does a range that is too wide', async () => {
    const seeds = ['shop.uk.com', 'team.github.io'];
    const { keys } = await run(
      [...seeds, 'uk.com', 'github.io', 'www.uk.com'].map((name) => a(name, '192.0.2.1')),
      {
        seeds,
        sources: ['dns', 'wordlist', 'permutations'],
        words: ['www'],
        leads: ['uk.com', 'github.io'].map(lead),
      },
    );
    expect(keys).toEqual(['192.0.2.1']);
    expect(() => readSeeds(['github.io'])).toThrow(/public suffix/);
    expect(() => readSeeds(['2001:db8::/64'])).toThrow(/65,536/);
  });

  test('a confirmed range gives the addresses that have names', async () => {
    const { keys, found } = await run(
      [ptr('5.2.0.192.in-addr.arpa', 'vpn.other.test'), a('vpn.other.test', '192.0.2.5')],
      {
        seeds: ['192.0.2.0/29'],
        sources: ['reverse-dns'],
      },
    );
    expect(keys).toEqual(['192.0.2.5', 'vpn.other.test']);
    expect(found['vpn.other.test'].ancestors).toEqual(['192.0.2.0/29', '192.0.2.5']);
  });

  test('what a CDN or hosted service runs is marked', async () => {
    const { found } = await run(
      [
        a('corp.test', '104.16.0.1'),
        cname('www.corp.test', 'corp.github.io'),
        a('corp.github.io', '192.0.2.1'),
      ],
      { sources: ['dns', 'wordlist'], words: ['www'] },
    );
    expect(found['104.16.0.1']).toMatchObject({ thirdParty: 'Cloudflare', score: 5 });
    expect(found['192.0.2.1']).toMatchObject({ thirdParty: expect.stringContaining('GitHub'), score: 5 });
    expect(found['www.corp.test']).toMatchObject({
      thirdParty: expect.stringContaining('GitHub'),
      score: 90,
    });
    expect(thirdPartyOf('104.23.255.255')).toBe('Cloudflare');
    const ranges = Object.values(PROVIDERS).flatMap((one) => one.ranges?.split(/\s+/) ?? []);
    expect(ranges.filter((range) => !thirdPartyOf(range.split('/')[0]))).toEqual([]);
  });

  test('a limit that was met marks the source as partial', async () => {
    const words = ['a', 'b', 'c'];
    const { keys, report, limits } = await run(
      words.map((word) => a(`${word}.corp.test`, '192.0.2.1')),
      { sources: ['wordlist'], words, limits: { candidates: 2 } },
    );
    expect([keys.length, report.wordlist.outcome, limits]).toEqual([
      2,
      'partial',
      ['A run keeps at most 2 candidates.'],
    ]);
  });
});

describe('a confirmed host', () => {
  const sources = ['certificates', 'pages', 'app-links'];

  test('names others in its certificate, pages, scripts and app links, and they are sent nothing', async () => {
    const routes = {};
    const tls = await makeCertificate({ names: ['corp.test', 'API.corp.test', 'sister.test'] });
    const site = await serve(routing(routes), { tls });
    const other = await serve(routing({}), { host: '127.0.0.2', port: site.port });
    const at = (name) => `https://${name}:${site.port}/`;
    Object.assign(routes, {
      '/': {
        body: `<a href="${at('partner.test')}"></a><a href="/about"></a><a href="/logout"></a><script src="/app.js"></script>`,
      },
      '/about': redirectTo(at('moved.test')),
      '/app.js': { headers: { 'content-type': 'text/javascript' }, body: 'fetch("//data.corp.test/v1")' },
      '/.well-known/assetlinks.json': json([{ target: { package_name: 'test.corp.shop' } }, 7]),
      '/apple-app-site-association': json({ applinks: { details: [{ appID: 'TEAM123456.test.corp.ios' }] } }),
    });
    const names = ['api.corp.test', 'data.corp.test', 'moved.test', 'partner.test', 'sister.test'];
    const { candidates, found } = await run(
      [a('corp.test', '127.0.0.1'), ...names.map((name) => a(name, '127.0.0.2'))],
      {
        sources,
        scope: { onlyPorts: [site.port] },
      },
    );
    expect(
      candidates
        .filter(({ type }) => type !== 'certificate')
        .map(({ type, key, source }) => `${source} ${type} ${key}`)
        .sort(),
    ).toEqual([
      'app-links androidapp test.corp.shop',
      'app-links iosapp test.corp.ios',
      'certificates domain sister.test',
      'certificates subdomain api.corp.test',
      'pages domain moved.test',
      'pages domain partner.test',
      'pages subdomain data.corp.test',
    ]);
    expect(found['partner.test'].reason).toBe(`${at('corp.test')} links to it.`);
    expect(other.seen.connections).toBe(0);
    expect(asked(site)).not.toContain('GET /logout');
    expect(new Set(site.seen.requests.map(({ headers }) => headers['x-glacis-scan']))).toEqual(
      new Set(['discovery']),
    );
  });

  test('is not dialled at an excluded or private address or outside its window, and the sources say that they failed', async () => {
    const site = await serve(routing({}));
    for (const { closedHosts, ...rule } of [
      { exclude: ['127.0.0.1'] },
      { allowPrivate: [] },
      { closedHosts: ['127.0.0.0/30'] },
    ]) {
      const { report } = await run([a('corp.test', '127.0.0.1')], {
        sources,
        closedHosts,
        scope: { onlyPorts: [site.port], ...rule },
      });
      expect(sources.map((source) => report[source].outcome)).toEqual(['failed', 'failed', 'failed']);
    }
    expect(site.seen.connections).toBe(0);
  });

  test('that never stops sending is cut off, and one that is passive-only is asked for no path', async () => {
    const site = await serve(endlessBody);
    const { report } = await run([a('corp.test', '127.0.0.1')], {
      sources,
      scope: { onlyPorts: [site.port], passiveHosts: ['corp.test'] },
    });
    expect(report.pages.outcome).toBe('partial');
    expect(asked(site)).toEqual(['GET /']);
  });
});

describe('outside sources', () => {
  test('certificate logs are read page by page, and asked again when busy', async () => {
    const crtsh = [{ status: 503 }, json([{ name_value: 'api.corp.test\n*.dev.corp.test\ngone.corp.test' }])];
    const pages = {
      null: [{ id: '7', dns_names: ['vpn.corp.test'] }],
      7: [{ id: '9', dns_names: ['corp-shop.test'] }],
    };
    const log = await serve((request, response) => {
      const query = new URL(request.url, 'http://log').searchParams;
      const { status = 200, body } = query.has('q') ? crtsh.shift() : json(pages[query.get('after')] ?? []);
      response.writeHead(status).end(body);
    });
    const { candidates } = await run(
      ['api.corp.test', 'vpn.corp.test', 'corp-shop.test', 'db.dev.corp.test'].map((name) =>
        a(name, '192.0.2.1'),
      ),
      {
        sources: ['crtsh', 'certspotter', 'wordlist'],
        words: ['db'],
        sourceUrls: { crtsh: log.url, certspotter: log.url },
      },
    );
    expect(candidates.map(({ key, source, score }) => `${score} ${source} ${key}`)).toEqual([
      '90 crtsh api.corp.test',
      '90 wordlist db.dev.corp.test',
      '90 certspotter vpn.corp.test',
      '75 certspotter corp-shop.test',
      '20 crtsh gone.corp.test',
    ]);
  });

  test('one that fails is reported with its cause, and one that is off is not asked', async () => {
    const log = await serve(routing({ '/': { body: '<h1>Oops</h1>' }, '/v1/issuances': { status: 429 } }));
    const sourceUrls = { crtsh: log.url, certspotter: log.url, rdap: log.url };
    const { report } = await run([], { sources: ['crtsh', 'certspotter'], sourceUrls });
    expect(report).toMatchObject({
      crtsh: { outcome: 'failed', reason: expect.stringContaining('not the JSON') },
      certspotter: { outcome: 'failed', reason: expect.stringContaining('too many requests') },
      rdap: { outcome: 'off' },
    });
    expect(asked(log).join()).not.toContain('dns.json');
  });

  test('RDAP gives the holders of a domain and of its address', async () => {
    const routes = {};
    const { url } = await serve(routing(routes));
    const heldBy = (name) => [
      {
        roles: ['registrant'],
        vcardArray: [
          'vcard',
          [
            ['org', {}, 'text', name],
            ['email', {}, 'text', 'REDACTED'],
          ],
        ],
      },
    ];
    const registrar = { rel: 'related', type: 'application/rdap+json', href: `${url}registrar` };
    Object.assign(routes, {
      '/dns.json': json({ services: [[['test'], [url]]] }),
      '/ipv4.json': json({ services: [[['192.0.0.0/8'], [url]]] }),
      '/domain/corp.test': json({ objectClassName: 'domain', links: [registrar] }),
      '/registrar': json({ objectClassName: 'domain', entities: heldBy('Corp Ltd') }),
      '/ip/192.0.2.1': json({
        objectClassName: 'ip network',
        startAddress: '192.0.2.0',
        endAddress: '192.0.2.255',
        entities: heldBy('Hosting AG'),
      }),
    });
    const { candidates, records } = await run([a('corp.test', '192.0.2.1')], {
      sources: ['dns', 'rdap'],
      sourceUrls: { rdap: url },
    });
    expect(candidates.map(({ key, score }) => `${score} ${key}`)).toEqual([
      '80 192.0.2.1',
      '80 Corp Ltd',
      '15 192.0.2.0/24',
      '15 Hosting AG',
    ]);
    expect(records['corp.test'].whois).toEqual([{ org: 'Corp Ltd' }]);
  });

  test('whois follows a referral', async () => {
    const answering = async (text) => {
      const server = createServer((socket) => socket.once('data', () => socket.end(text)));
      await once(server.listen(0, '127.0.0.1'), 'listening');
      onTestFinished(() => void server.close());
      return `127.0.0.1:${server.address().port}`;
    };
    const registry = await answering(
      'Registrant Organization: Corp Ltd\r\nRegistrant Email: DNS@corp.test\r\n',
    );
    const whois = `whois://${await answering(`refer: ${registry}\nowner: The registry\n`)}`;
    expect((await run([], { sources: ['whois'], sourceUrls: { whois } })).keys).toEqual([
      'Corp Ltd',
      'dns@corp.test',
    ]);
  });

  test('any whois answer gives short, printable fields', () => {
    const line = fc.tuple(
      fc.constantFrom('owner', 'inetnum', 'refer', 'cidr'),
      fc.string({ unit: 'binary-ascii' }),
    );
    fc.assert(
      fc.property(fc.array(line), (lines) => {
        expect(readWhois(lines.map((parts) => parts.join(':')).join('\n')).org ?? '').toMatch(
          /^\P{Cc}{0,300}$/u,
        );
      }),
    );
  });
});

describe('an address', () => {
  const placed = (address, geoFiles) =>
    run([a('corp.test', address)], { sources: ['dns', 'geolocation'], geoFiles });

  test('gets its country from the bundled file', async () => {
    expect((await placed('193.0.6.139')).records['193.0.6.139'].geolocations).toEqual([
      { countryCode: 'NL', country: 'Netherlands' },
    ]);
  });

  test("gets its city and AS from the operator's files, and a CDN's AS marks it", async () => {
    const files = [{ city: { names: { en: 'Leeds' } } }, { autonomous_system_number: 13335 }];
    const { found, records } = await placed(
      '192.0.2.1',
      files.map((one) => writeTemporary(mmdbOf([192, 0, 2], one))),
    );
    expect(records['192.0.2.1'].geolocations).toEqual([{ city: 'Leeds' }]);
    expect(found).toMatchObject({ '192.0.2.1': { thirdParty: 'Cloudflare' }, AS13335: { type: 'asn' } });
    expect((await placed('192.0.2.1', [writeTemporary('text')])).report.geolocation.outcome).toBe('failed');
  });
});

describe('glacis discover', () => {
  const NO_VISITS = ['--skip', 'certificates,pages,app-links'];

  test.skipIf(!nsd)('loses none of 2,000 names from nsd, and prints JSON or a table', async () => {
    const words = Array.from({ length: 4000 }, (_, index) => `h${index}`);
    const present = words.filter((_, index) => index % 2);
    const zone = await startNsd({
      'corp.test': `${present.map((word) => `${word} A 192.0.2.1\n`).join('')}*.any A 192.0.2.2`,
    });
    onTestFinished(zone.close);
    const flags = [
      'discover',
      'https://Corp.test/',
      '--dns-server',
      zone.server,
      '--depth',
      '1',
      ...NO_VISITS,
    ];
    const { status, stdout } = await glacis(
      ...flags,
      '--wordlist',
      saved('words', words.join('\r\n')),
      '--format',
      'json',
    );
    const guessed = JSON.parse(stdout).candidates.filter(({ source }) => source === 'wordlist');
    expect([status, guessed.map(({ key }) => key).sort()]).toEqual([
      0,
      present.map((word) => `${word}.corp.test`).sort(),
    ]);
    expect(guessed[0]).toMatchObject({
      type: 'subdomain',
      score: 90,
      reason: expect.stringContaining('word list'),
    });

    const table = await glacis(...flags, '--import', saved('zone', 'h1 A 192.0.2.1\nx.any TXT x'));
    expect(table.stdout).toMatch(/90 +subdomain +h1\.corp\.test +The zone file/);
    expect(table.stdout).toContain('Wildcard *.any.corp.test: 192.0.2.2');
  });

  test('ends with status 2 on bad input, and when the resolver is gone', async () => {
    const zone = await startPracticeZone({ records: [] });
    await zone.close();
    const flags = ['discover', 'corp.test', '--dns-server', zone.server, ...NO_VISITS];
    expect(await glacis(...flags)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('gave no answer'),
    });
    expect(await glacis(...flags, '--source', 'shodan')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('The sources are'),
    });
  });
});
