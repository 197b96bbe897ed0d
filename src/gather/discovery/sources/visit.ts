// The only place where discovery connects to the organisation's hosts, and then to seeds alone.
import { isIP } from 'node:net';
import type { DiscoverySource } from '@/domain/discovery';
import { messageOf, Refusal } from '@/domain/errors';
import { describeEndpoint, dial, startTls, type Endpoint } from '@/net/dial';
import { errnoOf, NetworkFailure } from '@/net/failures';
import type { HttpClient } from '@/net/http-client';
import { inRange } from '@/net/ranges';
import { createScopeGuard, type ScopeGuard } from '@/net/scope-guard';
import type { Run } from '../run';
import { admitCertificate } from './certificates';

const WEB_PORTS = [443, 80];
const MAX_PORTS = 20;
const MAX_ADDRESSES = 4;
const HOSTS_AT_ONCE = 16;
const SOURCES: DiscoverySource[] = ['certificates', 'pages', 'app-links'];

/** Gives the port's origin, or undefined if it is closed. On the way it reads the certificate of each address. */
async function knock(run: Run, guard: ScopeGuard, endpoint: Endpoint): Promise<string | undefined> {
  const failures: unknown[] = [];
  let scheme: string | undefined;
  for (const address of (await guard.addressesOf(endpoint.host)).slice(0, MAX_ADDRESSES)) {
    try {
      await guard.takeTurn();
      const socket = await dial(endpoint, address);
      if (endpoint.port === 80) {
        socket.destroy();
        scheme = 'http';
        break;
      }
      const secured = await startTls(endpoint, socket, { rejectUnauthorized: false }).catch(
        (error: unknown) => {
          if (endpoint.port === 443) throw error;
        },
      );
      const certificate = secured?.getPeerX509Certificate();
      secured?.destroy();
      scheme ??= secured ? 'https' : 'http';
      if (certificate && run.plan.sources.includes('certificates'))
        await admitCertificate(run, endpoint, certificate);
    } catch (error) {
      failures.push(error);
    }
  }
  if (scheme) return `${scheme}://${describeEndpoint(endpoint)}`;
  const isClosed = (error: unknown): boolean =>
    (error instanceof NetworkFailure ? error.errno : errnoOf(error)) === 'ECONNREFUSED';
  if (failures.some(isClosed)) return undefined;
  throw failures[0];
}

async function hasAddress(run: Run, host: string): Promise<boolean> {
  const verdict = await run.verdicts.get(host);
  if (verdict?.state === 'unknown') throw new Refusal(`${host} could not be looked up.`);
  return isIP(host) > 0 || (verdict?.state === 'exists' && verdict.resolution.addresses.length > 0);
}

/** A site follows the rules of its addresses too. */
async function isAmong(run: Run, host: string, entries: string[] = []): Promise<boolean> {
  const verdict = await run.verdicts.get(host);
  const addresses = isIP(host) ? [host] : verdict?.state === 'exists' ? verdict.resolution.addresses : [];
  const holds = (entry: string) => (address: string) =>
    entry.includes('/') ? inRange(address, entry) : address === entry;
  return entries.some((entry) => entry === host || addresses.some(holds(entry)));
}

export async function visitSeeds(run: Run): Promise<void> {
  const { plan, bounds, ledger, limits } = run;
  const sources = SOURCES.filter((source) => plan.sources.includes(source));
  const all = [...new Set([...bounds.roots, ...bounds.names, ...bounds.addresses])];
  const hosts = all.slice(0, limits.visitedHosts);
  const ports = plan.scope.onlyPorts ?? WEB_PORTS;
  for (const source of sources) {
    if (hosts.length < all.length) ledger.metLimit(source, `A run visits ${limits.visitedHosts} seeds.`);
    if (ports.length > MAX_PORTS) ledger.metLimit(source, `A run visits ${MAX_PORTS} ports of a seed.`);
  }
  const guard = createScopeGuard(hosts, { scanLabel: 'discovery', ...plan.scope });
  let client: Promise<HttpClient> | undefined;

  async function read(host: string, origins: string[]): Promise<void> {
    client ??= import('@/net/http-client').then((one) =>
      one.createHttpClient(guard, { acceptAnyCertificate: true }),
    );
    if (sources.includes('pages'))
      await (await import('./pages')).readPages(run, await client, host, origins);
    if (!sources.includes('app-links')) return;
    if (await isAmong(run, host, plan.scope.passiveHosts))
      ledger.note('app-links', `${host} is passive-only, so its app links were not asked for.`);
    else await (await import('./app-links')).readAppLinks(run, await client, host, origins);
  }

  async function visit(host: string): Promise<void> {
    if (await isAmong(run, host, plan.closedHosts)) {
      for (const source of sources) ledger.failed(source, `${host} is outside its scan window.`);
      return;
    }
    const causes = new Set<string>();
    const origins = await Promise.all(
      ports.slice(0, MAX_PORTS).map(async (port) => {
        try {
          const origin = (await hasAddress(run, host)) ? await knock(run, guard, { host, port }) : undefined;
          ledger.answered('certificates');
          return origin ? [new URL(origin).origin] : [];
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          causes.add(messageOf(error));
          return [];
        }
      }),
    );
    for (const source of sources) for (const cause of causes) ledger.failed(source, cause);
    if (origins.flat().length > 0) await read(host, origins.flat());
  }

  await run
    .each(sources[0] ?? 'pages', hosts, visit, HOSTS_AT_ONCE)
    .finally(async () => (await client)?.close());
}
