import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { affectedBefore, cveRecord } from '../support/cve';
import { before, osvRecord } from '../support/osv';
import { daysAgo, epssText, importFeed, kevText } from '../support/threat-feeds';
import { seedAssets } from './asset-seed';
import { seconds } from './harness';
import {
  answerTimesDuring,
  cpuSecondsOf,
  milliseconds,
  onEachDatabase,
  percentile,
  timed,
} from './server-lab';

const ASSETS = 100_000;
const [SCORES, EXPLOITED] = [300_000, 1500];
const GOAL_SECONDS = 10;
const SERVERS = [
  'nginx',
  'Apache',
  'lighttpd',
  'PHP',
  'Apache Tomcat',
  'OpenSSL',
  'Exim',
  'MySQL',
  'Redis',
  'WordPress',
];
const SCRIPTS = ['jQuery', 'Bootstrap', 'Lodash', 'Axios', 'React'];
const [VERSIONS, FLAWS] = [60, 40];

const cveId = (n) => `CVE-${2000 + (n % 25)}-${10_000 + n}`;
const range = (length) => Array.from({ length }, (_, n) => n);
const list = (names) => `array['${names.join("', '")}']`;
/** Each flaw of a product ends one version later, and one in eight is exploited. */
const flawsOf = (names, first) =>
  names.flatMap((name, at) =>
    range(FLAWS).map((n) => ({ name, id: cveId(first + at * FLAWS + n), fixed: `9.${n + 1}.0` })),
  );
const [SERVER_FLAWS, SCRIPT_FLAWS] = [flawsOf(SERVERS, 0), flawsOf(SCRIPTS, SERVERS.length * FLAWS)];

/** Each asset has two server products, one in four by a distribution, and a script. One in a hundred has a ticket. */
async function seed(pool, admin) {
  await seedAssets(pool, admin, ASSETS);
  const statements = `
    insert into component (organisation_id, asset_id, name, version, port, evidence, seen_time)
    select organisation_id, id, name, version, 443, 'Server: ' || name || '/' || version || note, now() from (
      select organisation_id, id, '9.' || floor(random() * ${VERSIONS}) || '.0' as version,
        case when id % 4 = 0 then ' (Ubuntu)' else '' end as note,
        case when n = 2 then (${list(SCRIPTS)})[1 + id % 5] else (${list(SERVERS)})[1 + (id + n * 3) % 10] end as name
      from asset, generate_series(0, 2) n) seen;
    insert into finding (organisation_id, asset_id, source, branch, dna, check_id, place, area, title, risk, confidence,
      cwe, message, evidence, present, judged_time, first_seen_time, last_seen_time)
    select organisation_id, id, 'glacis', '', md5(key), 'outdated-service', '{"kind":"port","port":443,"transport":"tcp"}',
      'port 443/tcp', 'Outdated service', 'MEDIUM', 'firm', '{}', '', '[]', true, now(), now(), now()
    from asset where id % 100 = 1;
    insert into ticket (organisation_id, key, group_key, title, description, status, risk, priority)
    select organisation_id, 'B-' || id, 'finding ' || id, title, '', 'OPEN', risk, 'P2' from finding;
    insert into ticket_finding (organisation_id, ticket_id, finding_id)
    select organisation_id, id, substring(key from 3)::integer from ticket`;
  for (const statement of statements.split(';')) await pool.query(statement);
}

const NEWS = '{ notifications(numberElements: 50) { notifications { message } } }';
const PAGE = `query ($exploited: Boolean) { threats(exploited: $exploited) { pageInfo { count }
  threats { id title subjects isExploited epssScore assetCount possibleAssetCount } } }`;

export default () =>
  onEachDatabase(async ({ database, direct, admin, server }) => {
    await direct(({ pool }) => seed(pool, admin));
    // The notice is the last of a match.
    async function load(format, content) {
      const { notifications: told } = await admin.call(NEWS);
      await importFeed(admin, format, content);
      for (let tries = 0; (await admin.call(NEWS)).notifications.length === told.length; tries++) {
        if (tries > 1000) throw new Error(`The ${format} feed led to no notice.`);
        await sleep(200);
      }
    }
    const records = SERVER_FLAWS.map(({ name, id, fixed }) =>
      cveRecord(id, affectedBefore('n/a', name, '9.0.0', fixed)),
    );
    const advisories = SCRIPT_FLAWS.map(({ name, id, fixed }) =>
      osvRecord(`GHSA-${id}`, 'npm', name, before(fixed), { aliases: [id] }),
    );
    const ranges = await timed(async () => {
      await load('cve', JSON.stringify(records));
      await load('osv', JSON.stringify(advisories));
    });

    const score = (n) => (n % 8 === 4 ? 0.6 : ((n * 7919) % 10_000) / 100_000).toFixed(5);
    const epss = gzipSync(
      epssText(Object.fromEntries(range(SCORES).map((n) => [cveId(n), score(n)])), daysAgo(1)),
    );
    const padding = 'Words about the flaw. '.repeat(25);
    const kev = kevText(range(EXPLOITED).map((n) => ({ cveID: cveId(n * 8), shortDescription: padding })));
    const cpuBefore = cpuSecondsOf(server.pid);
    let elapsed;
    const waits = await answerTimesDuring(
      admin,
      async () => {
        elapsed = await timed(async () => {
          await load('kev', kev);
          await load('epss', epss);
        });
      },
      250,
    );

    const cpuSeconds = cpuSecondsOf(server.pid) - cpuBefore;
    const { pageInfo } = await admin.call(PAGE, { exploited: true });
    const raised = await admin.call('{ tickets(priorities: [P0, P1]) { pageInfo { count } } }');
    if (pageInfo.count !== (SERVER_FLAWS.length + SCRIPT_FLAWS.length) / 8 || raised.pageInfo.count === 0)
      throw new Error(
        `${pageInfo.count} threats are exploited, and ${raised.pageInfo.count} tickets raised.`,
      );
    return [
      {
        measure: `KEV and EPSS against 100,000 assets, ${database}`,
        glacis: `${seconds(elapsed / 1000)}, ${seconds(cpuSeconds)} of the server's CPU, ${raised.pageInfo.count} tickets raised`,
        goal: `under ${GOAL_SECONDS} s`,
        met: elapsed < GOAL_SECONDS * 1000,
      },
      {
        measure: `A request meanwhile, ${database}`,
        glacis: `p95 ${milliseconds(percentile(waits, 0.95))}, worst ${milliseconds(percentile(waits, 1))}`,
      },
      { measure: `The first CVE and OSV ranges, ${database}`, glacis: seconds(ranges / 1000) },
      {
        measure: `A page of threats, ${database}`,
        glacis: milliseconds(await timed(() => admin.call(PAGE))),
      },
    ];
  });
