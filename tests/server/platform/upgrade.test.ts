import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { pino } from 'pino';
import { describe, expect, inject, test } from 'vitest';
import { openDatabase } from '@/server/db/open';
import { logIn } from '../../support/server/client';
import { useServer } from '../../support/server/server';

// Written by tests/support/record-release.ts.
const FOLDER = 'tests/fixtures/releases';

describe.each(readdirSync(FOLDER))('the database in %s', (file) => {
  const { email, answers, dump } = JSON.parse(gunzipSync(readFileSync(`${FOLDER}/${file}`)));
  const server = useServer(async (storage) => {
    const { pool, close } = await openDatabase(storage, pino({ level: 'silent' }));
    await pool.query(`drop schema public cascade; create schema public; ${dump}`).finally(close);
  });

  test('gives the answers that its own release gave', async () => {
    const admin = await logIn(server, email);
    for (const [query, answer] of Object.entries(answers))
      expect(await admin.call(query), query).toEqual(answer);
  });

  test.skipIf(inject('database').postgresUrl)(
    'was backed up before its migration, as its release had it',
    () => {
      const folder = path.join(server.platform.config.dataFolder, 'backups');
      const [backup] = readdirSync(folder);
      expect(backup).toMatch(/^before-upgrade-.*\.tar$/);
      const manifest = JSON.parse(execFileSync('tar', ['-xOf', path.join(folder, backup), 'manifest.json']));
      expect(manifest.migrations.at(-1)).toContain(/\d+/.exec(file)[0]);
    },
  );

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
});
