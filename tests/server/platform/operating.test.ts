import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { buildSchema, graphql } from 'graphql';
import { describe, expect, test, vi } from 'vitest';
import { limitCost, MAX_COST, TOO_COSTLY } from '@/server/graphql/cost';
import { writeFile } from '@/server/files/files';
import { encryptSecret } from '@/server/secrets';
import { glacis } from '../../support/cli';
import { manualRecipe, nginx, startNginx } from '../../support/nginx';
import { isMissing } from '../../support/programs';
import { writeTemporary } from '../../support/scratch';
import { Client, guestOf } from '../../support/server/client';
import { useServer } from '../../support/server/server';

const RATE = 20;
const server = useServer({ metricsToken: 'scrape', trustProxy: ['127.0.0.1/32'], logLevel: 'silent' });
const MANUAL = readFileSync('docs/server.md', 'utf8');

test('metrics need the token, and are those of the manual', async () => {
  const scrape = (token) => fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${token}` } });
  expect((await scrape('guess')).status).toBe(401);
  const admin = await server.register();
  await admin.importReport(readFileSync('tests/fixtures/reports/nmap.xml'));
  const text = await (await scrape('scrape')).text();
  expect(text).toContain('glacis_scans_ended_last_hour{outcome="done"} 1\n');
  expect(text).toContain('glacis_workers 1\n');
  expect(text).toMatch(
    /^glacis_http_request_duration_seconds_count\{method="GET",route="\/metrics",status="401"\} 1$/m,
  );
  const served = [...text.matchAll(/^# TYPE (glacis_\w+)/gm)].map(([, name]) => name);
  const listed = [...MANUAL.matchAll(/`(glacis_\w+)`/g)].map(([, name]) => name);
  expect([...served, 'glacis_backup_time_seconds'].sort()).toEqual(listed.sort());
});

test("an internal error is logged with its request's id", async () => {
  const admin = await server.register();
  const logged = vi.spyOn(server.platform.log, 'error');
  const failing = vi.spyOn(server.platform.files, 'keep').mockRejectedValue(new Error('Broken'));
  const traced = new Client(server, { ...admin.headers, 'x-request-id': 'from-the-proxy' });
  await expect(traced.startAppScan('tests/fixtures/ios/shop-fixed.ipa', 'ios')).rejects.toThrow(
    'internal error',
  );
  failing.mockRestore();
  expect(logged).toHaveBeenCalledWith(
    expect.objectContaining({ requestId: 'from-the-proxy' }),
    expect.any(String),
  );
  logged.mockRestore();
  const reply = await admin.fetch('/healthz', { headers: { 'x-request-id': 'not "an" id' } });
  expect(reply.headers.get('x-request-id')).toMatch(/^[\da-f-]{36}$/);
});

test('lists inside lists are cut off at the limit of cost, and each query starts afresh', async () => {
  const schema = limitCost(buildSchema('type Query { id: Int, all(numberElements: Int): [Query] }'));
  let reads = 0;
  const rootValue = { id: 1, all: ({ numberElements }) => (reads++, Array(numberElements).fill(rootValue)) };
  const run = (source) => graphql({ schema, source, rootValue });
  const { errors } = await run(`{ all(numberElements: 9) { all(numberElements: ${MAX_COST}) { id } } }`);
  expect([errors[0].message, reads]).toEqual([TOO_COSTLY, 2]);
  expect(
    (await run('{ all(numberElements: 100) { all(numberElements: 100) { id } } }')).errors,
  ).toBeUndefined();
});

test('doctor passes a sound installation, and names a wrong key and a lost file', async () => {
  const { dataFolder, databaseUrl } = server.platform.config;
  const doctor = async (...more) => {
    const flags = ['--data', dataFolder, ...(databaseUrl ? ['--database-url', databaseUrl] : []), ...more];
    const { status, stdout } = await glacis('doctor', '--format', 'json', ...flags);
    const failed = JSON.parse(stdout).checks.filter(({ result }) => result === 'failed');
    return [status, failed.map(({ detail }) => detail)];
  };
  const context = server.contextOf(await server.register());
  await encryptSecret(context, 'a secret');
  const { hash } = await writeFile(context, 'lost.txt', ['soon lost']);
  expect(await doctor()).toEqual([0, []]);
  rmSync(path.join(dataFolder, 'files', hash));
  expect(await doctor('--secret-key-file', writeTemporary('0'.repeat(64)))).toEqual([
    1,
    [expect.stringContaining('need another key'), 'It lacks 1 file that the database names.'],
  ]);
});

describe.skipIf(isMissing('nginx', nginx))("the manual's recipe for nginx", () => {
  test("passes on a large upload, and the request's id", async () => {
    const proxy = await startNginx([{ directives: manualRecipe(server.url) }]);
    try {
      const admin = new Client(
        { url: `http://127.0.0.1:${proxy.ports[0]}` },
        (await server.register()).headers,
      );
      const report = readFileSync('tests/fixtures/reports/nmap.xml', 'utf8') + ' '.repeat(2_000_000);
      expect((await admin.importReport(report)).progress).toBe('done');
      expect((await admin.fetch('/healthz')).headers.get('x-request-id')).toMatch(/^[\da-f]{32}$/);
    } finally {
      await proxy.close();
    }
  });
});

test('a caller past the rate is told when to come back, and others are served', async () => {
  await server.restart({ rateLimit: RATE });
  const [eager, other] = [await server.register(), await server.register()];
  const ask = (client) => client.fetch('/apis/schema.graphql', { method: 'HEAD' });
  const replies = await Promise.all(Array.from({ length: 2 * RATE + 1 }, () => ask(eager)));
  const refused = replies.filter(({ status }) => status === 429);
  expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(0);
  expect(replies.length - refused.length).toBeGreaterThan(RATE - 5);
  expect((await ask(other)).status).toBe(200);
  expect((await ask(guestOf(server))).status).toBe(200);
});
