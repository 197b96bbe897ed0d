import type { Answer, RecordType } from 'dns-packet';
import { parseRange } from '@/net/ranges';
import { admit, admitTargets } from '../admit';
import { recordsOfResolution, resolutionOf } from '../lookups';
import type { Run } from '../run';
import { SCORES } from '../scores';

const source = 'dns';
const TYPES: RecordType[] = ['MX', 'NS', 'TXT'];
const ZONE_TYPES: RecordType[] = ['SOA', 'CAA'];
const SERVICES =
  `_autodiscover._tcp _caldavs._tcp _carddavs._tcp _imap._tcp _imaps._tcp _kerberos._tcp _ldap._tcp
  _matrix._tcp _pop3s._tcp _sip._tcp _sip._tls _sip._udp _sipfederationtls._tcp _sips._tcp _submission._tcp
  _xmpp-client._tcp _xmpp-server._tcp`.split(/\s+/);
/** RFC 7208, section 5. A term that is denied with `-` or `~`, or that holds a macro, names no sender. */
const SPF_TERM = /^\+?(?:(ip[46]):(\S+)|(?:a|mx|include):([^\s/%]+)(?:\/\S*)?|redirect=([^\s%]+))$/i;

/** The value as a zone file has it, and the host that it names. */
function describe(answer: Answer): { value: string; target?: string; role?: string } {
  switch (answer.type) {
    case 'MX':
      return {
        value: `${answer.data.preference} ${answer.data.exchange}`,
        target: answer.data.exchange,
        role: 'takes the mail of',
      };
    case 'NS':
      return { value: answer.data, target: answer.data, role: 'is a name server of' };
    case 'SOA':
      return {
        value: `${answer.data.mname} ${answer.data.rname}`,
        target: answer.data.mname,
        role: 'is the primary name server of',
      };
    case 'SRV': {
      const { priority, weight, port, target } = answer.data;
      return {
        value: `${answer.name} ${priority} ${weight} ${port} ${target}`,
        target,
        role: 'is in an SRV record of',
      };
    }
    case 'CAA':
      return { value: `${answer.data.flags} ${answer.data.tag} "${answer.data.value}"` };
    default:
      return { value: answer.type === 'TXT' ? [answer.data].flat().join('') : '' };
  }
}

function rangeOf(text: string): string | undefined {
  try {
    return parseRange(text).replace(text.includes(':') ? /\/128$/ : /\/32$/, '');
  } catch {
    return undefined;
  }
}

async function admitSenders(run: Run, parent: string, policy: string): Promise<void> {
  const reason = `The SPF record of ${parent} names it.`;
  for (const term of policy.split(/\s+/)) {
    const [, family, addresses = '', name, redirect] = SPF_TERM.exec(term) ?? [];
    const key = family ? rangeOf(addresses) : (name ?? redirect);
    const sighting = { parent, source, reason, score: family ? SCORES.mailSender : SCORES.provider };
    if (key?.includes('/')) run.graph.add({ ...sighting, type: 'network', key });
    else if (key) await admit(run, { ...sighting, key });
  }
}

async function readDetails(run: Run, name: string): Promise<void> {
  const list = async (owners: string[], types: RecordType[]): Promise<Answer[]> =>
    (
      await Promise.all(owners.flatMap((owner) => types.map((type) => run.lookups.list(owner, type, source))))
    ).flat();
  const answers = await list([name], TYPES);
  if (answers.some(({ type }) => type === 'NS') || run.bounds.roots.has(name)) {
    answers.push(...(await list([name], ZONE_TYPES)));
    const services = SERVICES.map((service) => `${service}.${name}`).filter((owner) => owner.length <= 253);
    answers.push(...(await list(services, ['SRV'])));
  }
  for (const answer of answers) {
    const { value, target, role } = describe(answer);
    run.graph.addDnsRecords(name, [{ record: answer.type, value }]);
    const reason = `It ${role} ${name}.`;
    if (target) await admit(run, { key: target, parent: name, source, reason, score: SCORES.recordTarget });
    if (/^v=spf1 /i.test(value)) await admitSenders(run, name, value);
  }
}

async function readIpv6(run: Run, name: string): Promise<void> {
  const reply = await run.lookups.ask(name, 'AAAA', source);
  const resolution = reply?.answers.length ? resolutionOf(reply) : undefined;
  if (!resolution?.addresses.length || run.checker.isInvented(resolution)) return;
  run.graph.addDnsRecords(name, recordsOfResolution(resolution));
  await admitTargets(run, name, resolution);
}

/** Reads what else names hold beside their IPv4 addresses, and takes in the hosts that those records name. */
export async function readDnsRecords(run: Run, names: string[]): Promise<void> {
  await run.each(source, names, (name) => readIpv6(run, name));
  // An alias holds no other records.
  const owners = names.filter((name) => run.graph.records.get(name)?.dnsRecords?.[0]?.record !== 'CNAME');
  const detailed = owners.filter((name) => run.bounds.seeds.has(name) || run.spend('detailedNames'));
  if (detailed.length < owners.length)
    run.ledger.metLimit(
      source,
      `MX, NS and TXT records are read for ${run.limits.detailedNames} candidates.`,
    );
  await run.each(source, detailed, (name) => readDetails(run, name), 20);
}
