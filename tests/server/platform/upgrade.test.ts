import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { pino } from 'pino';
import { describe, expect, inject, test } from 'vitest';
import { startBacklog } from '@/server/areas/threats/feed-service';
import { openDatabase } from '@/server/db/open';
import { logIn } from '../../support/server/client';
import { useServer } from '../../support/server/server';

const FOLDER = 'tests/fixtures/releases';
const isEmbedded = !inject('database').postgresUrl;
/** A dump of SQL opens in either database. A data folder is written by tests/support/record-release.ts. */
const isDump = (file) => file.endsWith('.json.gz');

async function unpack(file, storage) {
  const bytes = readFileSync(`${FOLDER}/${file}`);
  if (isDump(file)) {
    const release = JSON.parse(gunzipSync(bytes));
    const { pool, close } = await openDatabase(storage, pino({ level: 'silent' }));
    await pool.query(`drop schema public cascade; create schema public; ${release.dump}`).finally(close);
    return release;
  }
  rmSync(storage.dataFolder, { recursive: true });
  mkdirSync(storage.dataFolder);
  execFileSync('tar', ['-x', '-C', storage.dataFolder], { input: brotliDecompressSync(bytes) });
  return JSON.parse(readFileSync(path.join(storage.dataFolder, 'answers.json')));
}

describe.each(readdirSync(FOLDER).filter((file) => isEmbedded || isDump(file)))(
  'the release in %s',
  (file) => {
    let email, answers;
    const server = useServer(async (storage) => {
      ({ email, answers } = await unpack(file, storage));
    });

    test('gives the answers that its own release gave', async () => {
      const admin = await logIn(server, email);
      for (const [query, answer] of Object.entries(answers))
        expect(await admin.call(query), query).toEqual(answer);
    });

    test.runIf(isEmbedded && isDump(file))(
      'was backed up before its migration, as its release had it',
      () => {
        const folder = path.join(server.platform.config.dataFolder, 'backups');
        const [backup] = readdirSync(folder);
        expect(backup).toMatch(/^before-upgrade-.*\.tar$/);
        const manifest = JSON.parse(
          execFileSync('tar', ['-xOf', path.join(folder, backup), 'manifest.json']),
        );
        expect(manifest.migrations.at(-1)).toContain(/\d+/.exec(file)[0]);
      },
    );

    test('has its software and the CVEs of its findings matched with no rescan', async () => {
      const admin = await logIn(server, email);
      const { rows } = await admin.call(`{ areWeAffected(question: { product: "OpenSSH", range: "all" }) {
        rows { software } } }`);
      expect(rows).toContainEqual({ software: 'OpenSSH 7.4' });
      await startBacklog(server.platform);
      await server.idle();
      const threat = await admin.call('{ threat(advisory: "CVE-2018-15919") { possibleAssetCount } }');
      expect(threat).toEqual({ possibleAssetCount: 1 });
    });

    test('has tickets that a scan of the fixed app verifies', async () => {
      const admin = await logIn(server, email);
      const { ticketChanges } = await admin.scanApp('tests/fixtures/ios/shop-fixed.ipa', 'ios');
      expect(ticketChanges.verified).toBeGreaterThan(0);
      expect(ticketChanges.reopened).toBe(0);
      const { tickets } = await admin.call(
        '{ tickets(statuses: [FIXED_VERIFIED], targetAssetTypes: [ios]) { tickets { buildStandings { summary } } } }',
      );
      expect(tickets[0].buildStandings).toEqual([{ summary: expect.stringMatching(/^Fixed in /) }]);
    });
  },
);
