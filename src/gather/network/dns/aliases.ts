import { messageOf } from '@/domain/errors';
import { serviceOf } from '@/facts/claimable-services';
import type { Alias } from '@/facts/dns';
import type { Incomplete } from '@/facts/query';
import { buildResponse, type WebResponse } from '@/facts/web';
import { readPartly } from '@/net/http-body';
import type { ScopeGuard } from '@/net/scope-guard';
import { partly, registrableDomain, type LookUp } from './look-up';

const UNUSED_LABEL = 'glacis-no-such-name';
const MAX_NAME_LENGTH = 253;
const PAGE = { maxBytes: 64 * 1024, timeoutMs: 10_000, followRedirects: false };

export interface WebPorts {
  http: number;
  https: number;
}

const parentOf = (name: string): string => name.slice(name.indexOf('.') + 1);

/** For each scan, the name under which each broken wildcard is reported. */
const reporters = new WeakMap<ScopeGuard, Map<string, string>>();

/** The name below which a wildcard gives this same alias, if one does. */
async function wildcardAbove(name: string, target: string, lookUp: LookUp): Promise<string | undefined> {
  const domain = registrableDomain(name);
  let owner: string | undefined;
  for (let below = name; below !== domain && below.includes('.'); below = parentOf(below)) {
    if ((await lookUp.aliasOf(`${UNUSED_LABEL}.${parentOf(below)}`).catch(() => undefined)) !== target) break;
    owner = parentOf(below);
  }
  return owner;
}

/** The name's own alias, and that of the wildcard right below it. */
export async function readAliases(
  name: string,
  lookUp: LookUp,
  guard: ScopeGuard,
): Promise<Alias[] | Incomplete<Alias[]>> {
  const gaps: string[] = [];
  const aliasAt = async (asked: string, shown: string): Promise<Alias[]> => {
    if (asked.length > MAX_NAME_LENGTH || (await lookUp.aliasOf(asked)) === undefined) return [];
    return [{ name: shown, ...(await lookUp.follow(asked, gaps)) }];
  };
  const [own] = await aliasAt(name, name);
  const isBroken = own?.end.state === 'missing' || own?.end.state === 'loop';
  const owner = isBroken ? await wildcardAbove(name, own.hops[0] ?? '', lookUp) : undefined;
  if (own && owner) {
    const claims = reporters.get(guard) ?? new Map<string, string>();
    const reporter = claims.get(owner) ?? (guard.declares(owner) ? owner : name);
    reporters.set(guard, claims.set(owner, reporter));
    if (reporter !== name)
      throw new Error(`The wildcard *.${owner} answers for it, and is judged under ${reporter}.`);
    return [{ ...own, name: `*.${owner}` }];
  }
  const below = await aliasAt(`${UNUSED_LABEL}.${name}`, `*.${name}`).catch((error: unknown) => {
    gaps.push(messageOf(error));
    return [];
  });
  return partly([...(own ? [own] : []), ...below], gaps);
}

/** One ordinary GET of the declared name itself. The service's own names are sent nothing. */
export async function readUnclaimedPage(
  name: string,
  lookUp: LookUp,
  guard: ScopeGuard,
  ports: WebPorts,
): Promise<WebResponse | null> {
  const alias = { name, ...(await lookUp.follow(name, [])) };
  const service = serviceOf(alias);
  if (!service?.unclaimed || alias.end.state !== 'exists') return null;
  const { createHttpClient } = await import('@/net/http-client');
  const client = createHttpClient(guard, { acceptAnyCertificate: true });
  let failure = 'The scan is limited to other ports.';
  try {
    for (const [scheme, port] of Object.entries(ports)) {
      if (guard.rules.onlyPorts?.includes(port) === false) continue;
      try {
        const response = await client.request(`${scheme}://${name}:${port}/`, PAGE);
        const { bytes } = await readPartly(response.body);
        // A live page may well quote the words, but not with an error status.
        if (response.status >= 400 && bytes.includes(service.unclaimed)) return buildResponse(response);
        const answered =
          response.status < 500 &&
          response.status !== 429 &&
          !response.location?.startsWith(`https://${name}`);
        if (answered) return null;
        failure = `It answered with status ${response.status}.`;
      } catch (error) {
        failure = messageOf(error);
      }
    }
  } finally {
    await client.close();
  }
  throw new Error(`${name} leads to ${service.name}, but its page was not read. ${failure}`);
}
