import { describe, expect, onTestFinished, test } from 'vitest';
import { redisServer, sshd, startRedis, startSshd } from '../../support/daemons';
import { nginx, startNginx } from '../../support/nginx';
import { isMissing } from '../../support/programs';
import { initdb, runSql, startPostgres } from '../../support/server/postgres';
import { scanPorts } from '../../support/network-scan';

async function scan(port) {
  const [{ observation, findings, coverage }] = await scanPorts(['127.0.0.1'], [port], {
    timing: { replyMs: 2000 },
  });
  expect(coverage.filter(({ outcome }) => outcome === 'not_run')).toEqual([]);
  const flaws = findings.map(({ checkId }) => checkId).filter((id) => id !== 'open-port');
  return { ...observation.services[0], flaws: flaws.sort() };
}

async function scanDaemon(starting) {
  const { port, stop } = await starting;
  onTestFinished(stop);
  return scan(port);
}

const version = expect.stringMatching(/^\d+\.\d+/);

describe.skipIf(isMissing('sshd', sshd))('OpenSSH', () => {
  test('is named, and its defaults are sound', async () => {
    expect(await scanDaemon(startSshd())).toMatchObject({
      protocol: 'ssh',
      product: 'OpenSSH',
      version,
      flaws: [],
    });
  });

  test('shows the weak algorithms that it was given', async () => {
    const weak = ['KexAlgorithms=+diffie-hellman-group1-sha1', 'Ciphers=+3des-cbc', 'MACs=+hmac-md5'];
    const { flaws } = await scanDaemon(startSshd(weak));
    expect(flaws).toEqual(['weak-ssh-cipher', 'weak-ssh-key-exchange', 'weak-ssh-mac']);
  });
});

describe.skipIf(isMissing('redis-server', redisServer))('Redis', () => {
  test.each([
    ['no password', [], { version, flaws: ['redis-without-login'] }],
    ['INFO renamed', ['--rename-command', 'INFO', 'other'], { flaws: ['redis-without-login'] }],
    ['a password', ['--requirepass', 'secret'], { flaws: [] }],
    ['a default user that may only ping', '--user default on nopass +ping'.split(' '), { flaws: [] }],
  ])('with %s', async (_, args, expected) => {
    expect(await scanDaemon(startRedis(args))).toMatchObject({
      protocol: 'redis',
      product: 'Redis',
      ...expected,
    });
  });
});

describe.skipIf(isMissing('nginx', nginx))('nginx', () => {
  test('is named, and its catch-all page is no open API', async () => {
    const { ports, close } = await startNginx([{}]);
    onTestFinished(close);
    expect(await scan(ports[0])).toMatchObject({
      protocol: 'http',
      product: 'nginx',
      version,
      flaws: [],
    });
  });
});

describe.skipIf(isMissing('PostgreSQL', initdb))('PostgreSQL', () => {
  test('is found to trust, until it asks for a password', async () => {
    const { url, stop } = await startPostgres();
    onTestFinished(stop);
    const port = Number(new URL(url).port);
    const run = (statement) => runSql(`${url}postgres`, statement);
    const trusting = { protocol: 'postgresql', product: 'PostgreSQL', flaws: ['postgresql-without-login'] };
    expect(await scan(port)).toMatchObject(trusting);
    await run('create role postgres login');
    expect(await scan(port)).toMatchObject({ ...trusting, version });

    const [{ hba_file: rules }] = (await run('show hba_file')).rows;
    await run(`copy (select 'host all all all scram-sha-256') to '${rules}'; select pg_reload_conf()`);
    await expect.poll(() => run('select 1').then(Boolean, () => 'refused')).toBe('refused');
    expect(await scan(port)).toMatchObject({ protocol: 'postgresql', flaws: [] });
  });
});
