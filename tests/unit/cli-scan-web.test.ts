import { expect, test } from 'vitest';
import { testAuthority, trustedCertificate } from '../support/certificates';
import { glacis, saved } from '../support/cli';
import { replying, serve, serveDns } from '../support/web-servers';

const outcomeOf = (stdout, id) => JSON.parse(stdout).coverage.find(({ checkId }) => checkId === id).outcome;

test('scans the loopback address that its user typed', async () => {
  const { url, port } = await serve(replying());
  const { status, stdout } = await glacis('scan', url, '--format', 'json', '--rate', '0');
  const report = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(report).toMatchObject({ target: { kind: 'web', key: '127.0.0.1' }, services: [{ port }] });
  expect(report).not.toHaveProperty('app');
  expect(outcomeOf(stdout, 'missing-csp')).toBe('found');
});

test('resolves through --dns-server, and trusts --ca', async () => {
  const { port } = await serve(replying(), { tls: await trustedCertificate({ names: ['shop.test'] }) });
  const resolver = await serveDns({ 'shop.test': ['127.0.0.1'] });
  const flags = ['scan', `https://shop.test:${port}/`, '--format', 'json', '--dns-server', resolver];
  const plain = await glacis(...flags);
  const trusting = await glacis(...flags, '--ca', saved('ca.pem', testAuthority.cert));
  expect(outcomeOf(plain.stdout, 'untrusted-tls-certificate')).toBe('found');
  expect(outcomeOf(trusting.stdout, 'untrusted-tls-certificate')).toBe('passed');
});

test('sends nothing to an address in any --exclude', async () => {
  const { url, seen } = await serve(replying());
  const { status, stderr } = await glacis('scan', url, '--exclude', '127.0.0.0/30', '--exclude', 'a.test');
  expect({ status, connections: seen.connections }).toEqual({ status: 2, connections: 0 });
  expect(stderr).toContain('excluded');
});

test('a closed port gives status 2 and no report', async () => {
  const { url, close } = await serve(replying());
  close();
  expect(await glacis('scan', url)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('the connection was refused'),
  });
});

test.each([
  ['127.0.0.1-20', 'Write a range like'],
  ['a.test, 127.0.0.1', 'is excluded'],
])('sends nothing with --exclude %s', async (exclusion, cause) => {
  const { url, seen } = await serve(replying());
  const { status, stderr } = await glacis('scan', url, '--exclude', exclusion);
  expect({ status, connections: seen.connections }).toEqual({ status: 2, connections: 0 });
  expect(stderr).toContain(cause);
});
