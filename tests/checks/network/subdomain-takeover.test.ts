import { expect, test } from 'vitest';
import { records, scanDnsTwin, scanRecords } from '../../support/tls-dns';
import { replying, serve } from '../../support/web-servers';

test('fires on a missing name at a service', async () => {
  const { findings } = await scanDnsTwin('subdomain-takeover', 'flawed');
  expect(findings).toMatchObject([
    {
      place: { kind: 'dns' },
      message:
        'events.corp.test leads to Azure Traffic Manager, where corp-test-retired.trafficmanager.net does not exist.',
    },
  ]);
});

test('near miss: the name is claimed', async () => {
  expect(await scanDnsTwin('subdomain-takeover', 'correct')).toMatchObject({
    outcome: 'passed',
    examined: ['dns'],
    found: [],
  });
});

async function hostedPage(reply, target = 'corp.github.io') {
  const { port, seen } = await serve(replying(reply));
  const zone = records(`docs.corp.test CNAME ${target}`, `${target} A 127.0.0.1`);
  const scan = await scanRecords('docs.corp.test', zone, { webPorts: { http: port } });
  return {
    ...scan.of('subdomain-takeover'),
    hosts: seen.requests.map(({ headers }) => headers.host?.split(':')[0]),
  };
}

const body = "There isn't a GitHub Pages site here.";

test('fires on the page of an unclaimed name, asked for by the declared name', async () => {
  expect(await hostedPage({ status: 404, body })).toMatchObject({
    hosts: ['docs.corp.test'],
    findings: [{ risk: 'HIGH', evidence: [{ kind: 'table' }, { kind: 'http' }] }],
  });
});

test('near miss: a live page that quotes it, an ordinary 404, and a host that only looks like the service', async () => {
  expect((await hostedPage({ body })).outcome).toBe('passed');
  expect((await hostedPage({ status: 404 })).outcome).toBe('passed');
  expect(await hostedPage({ status: 404, body }, 'corp.notgithub.io')).toMatchObject({
    outcome: 'passed',
    hosts: [],
  });
});

test('a service that is down proves nothing', async () => {
  expect(await hostedPage({ status: 503 })).toMatchObject({ outcome: 'not_run', examined: [] });
});
