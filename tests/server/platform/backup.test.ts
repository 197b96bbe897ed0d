import { execFile, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, inject, test, vi } from 'vitest';
import { backUpDaily } from '@/server/backup/automatic';
import { backUp, restore } from '@/server/backup/commands';
import { openDatabase } from '@/server/db/open';
import { decryptSecret, encryptSecret } from '@/server/secrets';
import { startServer } from '@/server/start';
import { glacis } from '../../support/cli';
import { isMissing } from '../../support/programs';
import { scratchPath, writeTemporary } from '../../support/scratch';
import { logIn, register } from '../../support/server/client';
import { testConfig } from '../../support/server/config';
import { runSql, startPostgres } from '../../support/server/postgres';
import { freshStorage, useServer } from '../../support/server/server';

const isEmbedded = Boolean(inject('database').templateFolder);
const server = useServer();
const BACKUP = scratchPath('glacis.tar');
const flagsOf = ({ dataFolder, databaseUrl }) => [
  '--data',
  dataFolder,
  ...(databaseUrl ? ['--database-url', databaseUrl] : []),
];

/** Every row of the tables that a running server does not write to by itself. */
async function contents(db) {
  const { rows } = await sql`select tablename from pg_tables where schemaname = 'public'
    and tablename not in ('server_run', 'installation', 'kysely_migration_lock')`.execute(db);
  const tables = {};
  for (const { tablename } of rows) {
    const all = await sql`select to_jsonb(one)::text as row from ${sql.id(tablename)} one`.execute(db);
    tables[tablename] = all.rows.map(({ row }) => row).sort();
  }
  return tables;
}

let admin, before, secret, postgres;
let made = 0;
async function emptyPostgres() {
  await runSql(`${postgres.url}postgres`, `create database restored_${++made}`);
  return { dataFolder: scratchPath(`data-${made}`), databaseUrl: `${postgres.url}restored_${made}` };
}

beforeAll(async () => {
  postgres = await startPostgres();
  admin = await server.register();
  await admin.scanApp('tests/fixtures/ios/shop-vulnerable.ipa', 'ios');
  const { tickets } = await admin.call('{ tickets { tickets { key } } }');
  await admin.call(
    'mutation ($key: String!, $text: String!) { addComment(ticketKey: $key, message: $text) { __typename } }',
    {
      key: tickets[0].key,
      text: 'null \\N \'$1\' "ü"\t{a,b}\n🔒',
    },
  );
  secret = await encryptSecret(server.contextOf(admin), 'a stored secret');
  await vi.waitUntil(
    async () => !(await sql`select from job where end_time is null`.execute(server.platform.db)).rows.length,
    100_000,
  );
  // No schedule may write between the reading of the rows and the backup.
  await server.restart({ worker: false });
  before = await contents(server.platform.db);
  expect(await glacis('backup', BACKUP, ...flagsOf(server.platform.config))).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^Backed up [\d,]+ rows and [1-9]\d* files? to /),
    stderr: '',
  });
});
afterAll(() => postgres?.stop());

test('a backup of a running server restores whole into the other kind of database', async () => {
  expect(statSync(BACKUP).mode & 0o777).toBe(0o600);
  expect(readdirSync(server.platform.config.dataFolder).join()).not.toContain('snapshot');
  const storage = isEmbedded ? await emptyPostgres() : { dataFolder: scratchPath('embedded') };
  if (isEmbedded) expect((await glacis('restore', BACKUP, ...flagsOf(storage))).stdout).toMatch(/^Restored /);
  else await restore(BACKUP, storage, false);

  const restored = await startServer(testConfig({ ...storage, worker: false }));
  try {
    expect(await contents(restored.platform.db)).toEqual(before);
    const context = { ...server.contextOf(admin), platform: restored.platform };
    expect(decryptSecret(context, secret)).toBe('a stored secret');
    const files = (folder) => readdirSync(path.join(folder, 'files'));
    expect(files(storage.dataFolder)).toEqual(files(server.platform.config.dataFolder));
    expect((await (await logIn(restored, admin.email)).call('{ me { id } }')).id).toEqual(admin.userId);
    expect(Number((await register(restored)).userId)).toBeGreaterThan(Number(admin.userId));
  } finally {
    await restored.close();
  }
});

describe.skipIf(isEmbedded)('into PostgreSQL', () => {
  function flipped(mark, skip) {
    const bytes = readFileSync(BACKUP);
    bytes[bytes.indexOf(mark) + skip] ^= 1;
    return bytes;
  }

  test.each([
    ['is cut short', () => readFileSync(BACKUP).subarray(0, 60_000), /damaged: it ends early/],
    [
      'has a changed row',
      () => flipped('tables/ticket/0.json.gz', 600),
      /tables\/ticket\/0.json.gz cannot be read/,
    ],
    [
      'has a changed file',
      () => flipped(/files\/\w{64}/.exec(readFileSync(BACKUP, 'latin1'))[0], 600),
      /checksum/,
    ],
    ['is of a newer release', () => flipped('"095-extension"', 1), /newer release/],
    ['is some other file', () => 'hello\n'.repeat(500), /not a backup made by Glacis/],
    ['is empty', () => '', /not a backup made by Glacis/],
  ])('a backup that %s is refused, and leaves the database empty', async (_name, bytes, message) => {
    const storage = await emptyPostgres();
    await expect(restore(writeTemporary(bytes()), storage, false)).rejects.toThrow(message);
    expect(
      (await runSql(storage.databaseUrl, `select from pg_tables where schemaname = 'public'`)).rowCount,
    ).toBe(0);
    expect(existsSync(path.join(storage.dataFolder, 'secret.key'))).toBe(false);
  });

  test('neither a database in use, another key nor an earlier backup is overwritten', async () => {
    await expect(restore(BACKUP, await freshStorage(), false)).rejects.toThrow('already has tables');
    const secretKeyFile = writeTemporary('0'.repeat(64));
    await expect(restore(BACKUP, { ...(await emptyPostgres()), secretKeyFile }, false)).rejects.toThrow(
      'another key',
    );
    await expect(
      backUp({ ...server.platform.config, secretKeyFile }, scratchPath('useless.tar'), true),
    ).rejects.toThrow('need another key');
    expect(await glacis('backup', BACKUP, ...flagsOf(server.platform.config))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is already there'),
    });
    expect(await glacis('backup', 'nowhere/', ...flagsOf(server.platform.config))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/There is no folder .*nowhere\./),
    });
  });
});

describe.skipIf(!isEmbedded)('the embedded database', () => {
  test('is backed up once a day, and the last seven are kept', async () => {
    const storage = await freshStorage();
    const folder = path.join(storage.dataFolder, 'backups');
    mkdirSync(folder);
    const old = [1, 2, 3, 4, 5, 6, 7].map((day) => `daily-2020-01-0${day}T000000Z.tar`);
    for (const name of old) writeFileSync(path.join(folder, name), '');
    const { pool, close } = await openDatabase(storage, pino({ level: 'silent' }));
    const tick = () => backUpDaily(pool).run({ config: storage });
    try {
      await tick();
      expect(readdirSync(folder)).toEqual(old);
      utimesSync(path.join(folder, old[6]), 0, 0);
      await tick();
    } finally {
      await close();
    }
    const kept = readdirSync(folder);
    expect(kept).toEqual([...old.slice(1), expect.stringMatching(/^daily-\d{4}-.*Z\.tar$/)]);
    await expect(restore(path.join(folder, kept[6]), storage, false)).rejects.toThrow('add --replace');
    expect((await restore(path.join(folder, kept[6]), await emptyPostgres(), false)).rows).toBeGreaterThan(0);
  });

  const ownMounts = [process.getuid() === 0 ? '-m' : '-rm'];
  test.skipIf(
    isEmbedded && isMissing('A mount namespace', spawnSync('unshare', [...ownMounts, 'true']).status === 0),
  )(
    'on a full disk says so, and is whole once there is room',
    async () => {
      mkdirSync(scratchPath('disk'));
      const lab = ['tests/support/full-disk-lab.ts', scratchPath('disk'), inject('database').templateFolder];
      const { stdout } = await promisify(execFile)('unshare', [
        ...ownMounts,
        process.execPath,
        '--import',
        'tsx',
        ...lab,
      ]);
      const full = 'The disk of the server is full. Free some space and try again.';
      expect(JSON.parse(stdout)).toEqual({ upload: full, write: full, assets: 2 });
    },
    300_000,
  );

  test('of a newer release is refused untouched', async () => {
    const storage = await freshStorage();
    writeFileSync(path.join(storage.dataFolder, 'release'), '9.0.0 999-future\n');
    const state = () =>
      readdirSync(storage.dataFolder, { recursive: true })
        .map((name) => [name, statSync(path.join(storage.dataFolder, name)).mtimeMs])
        .join('\n');
    const untouched = state();
    await expect(startServer(testConfig(storage))).rejects.toThrow('newer release of Glacis (9.0.0)');
    expect((await glacis('admin', 'accounts', ...flagsOf(storage))).stderr).toContain('newer release');
    expect(state()).toBe(untouched);
  });
});
