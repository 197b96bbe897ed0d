// https://nmap.org/book/nmap-dtd.html
import { z } from 'zod';
import { hostAsset } from '@/domain/asset';
import type { Coverage, Reach } from '@/domain/coverage';
import type { Fingerprint, Service } from '@/domain/observation';
import { has, many, part, required, text } from '../fields';
import { details, excerpt } from '../proof';
import { HOST_DOWN, UNFINISHED, WHOLE_ASSET, type Draft, type Entry, type Reader } from '../reading';
import { atPort, wholeAsset } from '../targets';
import { scriptDrafts } from './nmap-scripts';

/** A script that finds nothing leaves no trace, so only the command line shows that it ran. These look for every flaw. */
const ALL_FLAWS = ['all', 'vuln', 'vulners'];
const MAX_SCRIPTS = 50;

const script = z.object({ '@id': text, '@output': text });

const port = z.object({
  '@protocol': text,
  '@portid': required,
  state: part({ '@state': text, '@reason': text }),
  service: part({
    '@name': text,
    '@product': text,
    '@version': text,
    '@extrainfo': text,
    '@tunnel': text,
    cpe: text,
  }),
  script: many(script),
});

const host = z.object({
  '@timedout': text,
  status: part({ '@state': text }),
  address: many(z.object({ '@addr': text, '@addrtype': text })),
  hostnames: many(z.object({ '@name': text, '@type': text }), 'hostname'),
  ports: part({ port: many(port) }).optional(),
  hostscript: many(script, 'script'),
  os: part({ osmatch: part({ '@name': text }) }),
});

const report = part({
  '@args': text,
  scaninfo: many(z.object({ '@protocol': text, '@services': text })),
  host: many(host),
  runstats: part({ finished: part({ '@exit': text }) }),
});

type Port = z.infer<typeof port>;

function serviceOf(one: Port, name: string, address: string): Service {
  return {
    host: name,
    address,
    port: Number(one['@portid']),
    protocol: one.service['@name'] || 'unknown',
    product: one.service['@product'] || undefined,
    version: one.service['@version'] || undefined,
  };
}

/** Only what follows the version, such as `(Ubuntu)`, tells a distribution's build. */
function fingerprintsOf({ '@portid': port, service }: Port): Fingerprint[] {
  const { '@product': name, '@version': version, '@extrainfo': extra } = service;
  if (!name || !version || !extra) return [];
  return [{ name, version, type: 'server', port: Number(port), detail: `Nmap: ${name} ${version} ${extra}` }];
}

function portDrafts(
  { '@portid': number, '@protocol': transport, service, state, script }: Port,
  address: string,
  system: string,
): Draft[] {
  const place = atPort(number, transport);
  const software = [service['@name'], service['@product'], service['@version']].filter(Boolean).join(' ');
  const facts = details('Service', {
    Address: address,
    Service: software,
    Detail: service['@extrainfo'],
    Tunnel: service['@tunnel'],
    CPE: service.cpe,
    Reason: state['@reason'],
    System: system,
  });
  const open: Draft = {
    rule: 'open-port',
    title: 'Open port',
    risk: 'INFO',
    confidence: 'certain',
    place,
    message: `Port ${number}/${transport} is open at ${address}${software && `: ${software}`}.`,
    evidence: [facts, ...script.map((one) => excerpt(one['@id'], one['@output']))],
  };
  return [open, ...script.flatMap((one) => scriptDrafts(one['@id'], one['@output'], place))];
}

function* hostEntries(one: z.infer<typeof host>, scanned: Reach[], scripts: string[]): Generator<Entry> {
  const address = one.address.find((entry) => entry['@addrtype'] !== 'mac')?.['@addr'];
  const state = one.status['@state'];
  if (!address || state === 'down') return yield HOST_DOWN;
  if (state === 'unknown' || state === 'skipped') return yield { skipped: 'hosts that were not probed' };
  const asset = hostAsset(one.hostnames.find((name) => name['@type'] === 'user')?.['@name'] ?? address);
  const open = (one.ports?.port ?? []).filter(({ state }) => state['@state'] === 'open');
  const output = one.hostscript.map((script) => excerpt(script['@id'], script['@output']));
  const drafts: Draft[] = [
    ...open.flatMap((port) => portDrafts(port, address, one.os.osmatch['@name'])),
    ...one.hostscript.flatMap((script) => scriptDrafts(script['@id'], script['@output'], wholeAsset())),
  ];
  if (output.length > 0)
    drafts.push({
      rule: 'host-scripts',
      title: 'Output of host scripts',
      risk: 'INFO',
      place: wholeAsset(),
      evidence: output,
    });
  for (const draft of drafts) yield { finding: { ...draft, asset } };
  if (!one.ports || one['@timedout'] === 'true') return yield { target: { asset } };
  const coverage = ['open-port', ...scripts].map((rule): Coverage => ({
    checkId: `nmap:${rule}`,
    outcome: drafts.some((draft) => draft.rule === rule) ? 'found' : 'passed',
    examined: [],
    within: scanned,
  }));
  yield {
    target: {
      asset,
      observation: {
        services: open.map((port) => serviceOf(port, asset.key, address)),
        fingerprints: open.flatMap(fingerprintsOf),
      },
      coverage,
      within: scripts.some((name) => ALL_FLAWS.includes(name)) ? scanned : [],
    },
  };
}

function* reportEntries({
  '@args': args,
  scaninfo,
  host: hosts,
  runstats,
}: z.infer<typeof report>): Generator<Entry> {
  const failed = runstats.finished['@exit'] === 'error';
  if (failed) yield UNFINISHED;
  const ranges = scaninfo.map((info): Reach => ({
    kind: 'ports',
    transport: info['@protocol'],
    ports: info['@services'],
  }));
  const scanned = ranges.length > 0 ? ranges : WHOLE_ASSET;
  const scripts = (/--?script[= ]+(\S+)/.exec(args)?.[1] ?? '')
    .replace(/\.nse|["']/g, '')
    .split(',')
    .filter((name) => /^[\w-]{1,100}$/.test(name))
    .slice(0, MAX_SCRIPTS);
  for (const one of hosts) yield* hostEntries(one, failed ? [] : scanned, scripts);
}

export const readNmap: Reader = (document) =>
  has(document, 'nmaprun')
    ? { format: 'nmap XML', source: 'nmap', entries: reportEntries(report.parse(document.nmaprun)) }
    : undefined;
