import type { AgentTarget } from '@/domain/agent';
import { Refusal } from '@/domain/errors';
import type { Scan } from '../starters/module/glacis';
import type { Reading, Station } from '../stations/station';
import type { AgentReply, WireTarget } from '../wire';
import { cannedReply, cannedWire } from './canned-wire';
import type { AgentCase, CannedResponse } from './case-file';

const HOST = 'example.test';
const ORIGIN = `https://${HOST}`;
const APP = { id: 'com.example.app', version: '1.0' };
const HTTPS = { port: 443, protocol: 'https' };

const OF_APPS = ['permissions', 'libraries', 'urls', 'files'] as const;
const FACTS_OF: { [Kind in AgentTarget]: (keyof Extract<Scan, { kind: Kind }>['facts'])[] } = {
  web: ['pages', 'scripts', 'endpoints', 'technologies'],
  network: ['services', 'technologies', 'dnsRecords'],
  android: [...OF_APPS, 'manifest', 'components', 'calls', 'strings'],
  ios: [...OF_APPS, 'infoPlist', 'entitlements', 'binaries'],
};

function isCallOf(api: string, wanted: unknown): boolean {
  const [text, dot] = [String(wanted), api.lastIndexOf('.')];
  return [api, `${api.slice(0, dot)}.*`, `*${api.slice(dot)}`].includes(text);
}

/** A fact that the case leaves out is empty. */
function answer(name: keyof AgentCase['facts'], facts: AgentCase['facts'], args: unknown[]): unknown {
  if (name === 'calls')
    return (facts.calls ?? []).filter(({ api }) => args.some((one) => isCallOf(api, one)));
  if (name === 'strings') return (facts.strings ?? []).filter(({ text }) => text.includes(String(args[0])));
  if (name === 'manifest') return { name: 'manifest', attributes: {}, children: [], ...facts.manifest };
  return facts[name] ?? (name === 'infoPlist' ? {} : []);
}

function listOf(pages: CannedResponse[] = []): (index: number) => Reading<AgentReply | undefined> {
  return (index) => {
    const page = pages[index];
    return { value: page && cannedReply(page, { url: ORIGIN + page.path }) };
  };
}

function servicesOf({ facts, http, tls, tcp }: AgentCase): NonNullable<AgentCase['facts']['services']> {
  const others = tcp.map(({ port }) => ({ port, protocol: 'unknown' }));
  return facts.services ?? [...(http.length > 0 || tls ? [HTTPS] : []), ...others];
}

function wireTarget(services: { port: number; protocol: string }[]): WireTarget {
  return {
    host: HOST,
    origins: services
      .filter(({ protocol }) => protocol === 'http' || protocol === 'https')
      .map(({ protocol, port }) => new URL(`${protocol}://${HOST}:${port}`).origin),
    ports: services.map(({ port, protocol }) => ({ port, tls: protocol === 'https' || protocol === 'tls' })),
  };
}

export function cannedStation(kind: AgentTarget, given: AgentCase): Station {
  const names: (keyof AgentCase['facts'])[] = FACTS_OF[kind];
  const foreign = Object.keys(given.facts).find((name) => !names.some((own) => own === name));
  if (foreign)
    throw new Refusal(`"${foreign}" is not a fact of ${kind} targets. They have: ${names.join(', ')}.`);

  const canned = { ...given.facts, services: kind === 'network' ? servicesOf(given) : [HTTPS] };
  const values = names.filter((name) => name !== 'pages' && name !== 'scripts');
  const facts = Object.fromEntries(
    values.map((name) => [name, (args: unknown[]) => ({ value: answer(name, canned, args) })]),
  );
  const common = { kind, facts, areas: [], mask: (text: string) => text, hide: () => undefined };
  if (kind === 'android' || kind === 'ios') return { ...common, name: APP.id, target: APP };

  const wire = cannedWire(given, wireTarget(canned.services));
  if (kind === 'network')
    return { ...common, name: HOST, target: { host: HOST, origins: wire.target.origins }, wire };
  const lists = { pages: listOf(canned.pages), scripts: listOf(canned.scripts) };
  return { ...common, name: ORIGIN, target: { host: HOST, origin: ORIGIN }, lists, wire };
}
