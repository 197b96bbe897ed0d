import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { judge } from '@/checks/judge';
import { serviceChecks } from '@/checks/service-checks';
import { startPracticeServices } from '@/demo/practice-services';
import { answer } from '@/facts/query';
import { namedPort, sshOffer } from '@/facts/services';
import { scanPorts } from './network-scan';

const scans = {};

/** One scan of each twin of the practice services serves every check. */
export function practiceScan(variant) {
  return (scans[variant] ??= startPracticeServices({ variant }).then(async ({ ports, close }) => {
    const [result] = await scanPorts(['127.0.0.1'], Object.values(ports), {
      timing: { replyMs: 2000 },
    }).finally(close);
    return { ...result, ports };
  }));
}

/** The practice services on which a check fires, and those that it examined. */
export async function onPractice(id, variant) {
  const { of, ports } = await practiceScan(variant);
  const { findings, outcome, reason } = of(id);
  expect(outcome === 'not_applicable' ? undefined : reason).toBeUndefined();
  const firing = Object.keys(ports).filter((name) =>
    findings.some(({ place }) => place.port === ports[name]),
  );
  return { outcome, firing, findings };
}

const SOME_PORT = { address: '192.0.2.1', port: 22, isPublic: false, protocol: 'ssh', tls: false };

/** What a check makes of facts that no server on loopback can give. */
export async function onFacts(id, port, offer = {}) {
  const at = { ...SOME_PORT, ...port };
  const lists = { protocolVersion: '2.0', keyExchanges: [], hostKeys: [], ciphers: [], macs: [] };
  const answerers = [answer(namedPort, () => at), answer(sshOffer, () => ({ ...lists, ...offer, at }))];
  const checks = serviceChecks.filter((check) => check.id === id);
  const { findings, coverage } = await judge(checks, [{ areas: [], answerers }]);
  return { outcome: coverage[0].outcome, findings };
}

/** A TCP server for one test, which keeps what each connection sent. */
export async function listen(onConnection = (socket) => socket, { host = '127.0.0.1', port = 0 } = {}) {
  const [sockets, received] = [[], []];
  const server = createServer((socket) => {
    const index = sockets.push(socket) - 1;
    received[index] = '';
    socket.on('error', () => undefined).on('data', (bytes) => (received[index] += bytes.toString('latin1')));
    onConnection(socket);
  });
  await once(server.listen(port, host), 'listening');
  const close = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(close);
  return { port: server.address().port, received, close };
}
