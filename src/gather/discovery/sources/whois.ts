// RFC 3912 gives the exchange. The answer is free text, so its fields are those that the large registries use.
import { Refusal } from '@/domain/errors';
import { describeEndpoint, dial } from '@/net/dial';
import { unreachable } from '@/net/failures';
import { hostKeyOf } from '../names';
import type { OutsideService } from './outside';
import { disclosed, rangeBetween, type Registration } from './registrant';

const PORT = 43;
const MAX_BYTES = 256 * 1024;
const TIMEOUT_MS = 20_000;
const MAX_SERVERS = 4;
const REFUSED = /limit exceeded|quota exceeded|too many (requests|queries)|access denied/i;

function fieldsOf(text: string): (...names: string[]) => string | undefined {
  const fields = new Map<string, string>();
  for (const line of text.split(/\r\n?|\n/)) {
    const colon = line.indexOf(':');
    const [name, value] = [line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1).trim()];
    if (colon > 0 && value && !fields.has(name)) fields.set(name, value);
  }
  return (...names) => names.map((name) => fields.get(name)).find(Boolean);
}

export function readWhois(text: string): Registration & { referral?: string } {
  const field = fieldsOf(text);
  const referral = field('refer', 'registrar whois server', 'referralserver');
  // IANA describes the top-level domain or the whole block, not what was asked about.
  if (field('source') === 'IANA' || field('refer'))
    return { networks: [], referral: referral ?? field('whois') };
  const span = field('cidr', 'inetnum', 'inet6num', 'netrange') ?? '';
  const places = ['street', 'city', 'postal code', 'country'].map((part) =>
    disclosed(field(`registrant ${part}`)),
  );
  return {
    org: disclosed(
      field(
        'registrant organization',
        'registrant organisation',
        'orgname',
        'org-name',
        'owner',
        'registrant',
      ),
    ),
    email: disclosed(field('registrant email')),
    address: places.filter(Boolean).join(', ') || undefined,
    networks: span.includes('/') ? span.split(/[\s,]+/) : rangeBetween(...span.split(/[\s-]+/)),
    referral,
  };
}

async function ask(service: OutsideService, server: URL, query: string): Promise<string> {
  const endpoint = { host: hostKeyOf(server.hostname) ?? server.hostname, port: Number(server.port) || PORT };
  const [address = ''] = await service.guardFor(server.hostname).addressesOf(endpoint.host);
  const socket = await dial(endpoint, address);
  const timer = setTimeout(() => socket.destroy(new DOMException('Timed out', 'TimeoutError')), TIMEOUT_MS);
  const chunks: Buffer[] = [];
  try {
    socket.write(`${query}\r\n`);
    for await (const chunk of socket as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if (socket.bytesRead > MAX_BYTES) throw new Error(`its answer is over ${MAX_BYTES / 1024} KB`);
    }
  } catch (error) {
    throw unreachable(describeEndpoint(endpoint), error);
  } finally {
    clearTimeout(timer);
  }
  const text = Buffer.concat(chunks).toString();
  if (!text.trim() || REFUSED.test(text.slice(0, 500)))
    throw new Refusal(`${endpoint.host} declined to answer.`);
  return text;
}

/** Starts at IANA and follows referrals, to the registry and then the registrar. */
export function whoisOf(service: OutsideService): (key: string) => Promise<Registration | undefined> {
  return async (key) => {
    const servers = new Map([[service.url.host, service.url]]);
    let best: Registration | undefined;
    for (const server of servers.values()) {
      const { referral = '', ...found } = readWhois(await ask(service, server, key.split('/')[0] ?? key));
      if (found.org || found.email || found.networks.length > 0) best = found;
      const next = `whois://${referral.replace(/^whois:\/\//, '')}`;
      if (!referral || /\/\/.*\/\//.test(next) || !URL.canParse(next) || servers.size >= MAX_SERVERS)
        continue;
      const url = new URL(next.toLowerCase());
      // A referral must not turn us on some other service.
      if ([String(PORT), ''].includes(url.port) || url.hostname === service.url.hostname)
        servers.set(url.host, url);
    }
    return best;
  };
}
