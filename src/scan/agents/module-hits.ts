// From what a module reports to a hit.
import type { Hit } from '@/checks/check';
import type { Evidence } from '@/domain/evidence';
import type { Place } from '@/domain/place';
import { endpointOf } from '@/net/dial';
import type { Reported } from './module-calls';
import { Misconduct } from './sandbox/sandbox';
import type { Response } from './starters/module/glacis';
import type { Station } from './stations/station';
import type { AgentReply } from './wire';

/** The bodies of older replies are let go. Their evidence then shows how they start. */
const WHOLE_REPLIES = 50;

type Shown = Pick<AgentReply, 'url' | 'evidence'>;

/** The replies that a module was given. It names one by its number, so it cannot forge an exchange. */
export class Replies {
  private readonly shown: Shown[] = [];

  show({ url, status, headers, text, cut, evidence }: AgentReply): Response & { ref: number } {
    const ref = this.shown.push({ url, evidence }) - 1;
    const old = this.shown[ref - WHOLE_REPLIES];
    if (old) {
      const start = structuredClone(old.evidence());
      old.evidence = () => start;
    }
    const joined = new Map<string, string>();
    for (const { name, value } of headers)
      joined.set(name, joined.has(name) ? `${joined.get(name)}\n${value}` : value);
    return {
      ref,
      url,
      status,
      headers: Object.fromEntries(joined),
      body: text,
      truncated: cut !== undefined,
    };
  }

  find(ref: number | undefined): Shown | undefined {
    return ref === undefined ? undefined : this.shown[ref];
  }
}

function placeOf({ kind, wire, mask }: Station, reported: Reported, reply?: Shown): Place {
  const { item, url = reply?.url, file, component, className, method } = reported;
  if (kind === 'web') {
    const [origin = ''] = wire?.target.origins ?? [];
    if (url === undefined) return { kind: 'origin', origin, item };
    const parsed = URL.canParse(url, origin) ? new URL(url, origin) : undefined;
    if (parsed?.origin !== origin) throw new Misconduct(`It reported a finding outside ${origin}.`);
    if (url === reply?.url) return { kind: 'url', url: parsed.href, item };
    // The wire has masked the URL of a reply. One that the module made may hold a secret argument.
    return { kind: 'url', url: origin + mask(parsed.pathname + parsed.search + parsed.hash), item };
  }
  if (kind === 'network') {
    const port = reported.port ?? (reply && endpointOf(new URL(reply.url)).port);
    return port
      ? { kind: 'port', port, transport: 'tcp', item }
      : { kind: 'dns', name: wire?.target.host ?? '', item };
  }
  if (className) return { kind: 'code', className, method, item };
  if (component) return { kind: 'component', name: component, item };
  return file ? { kind: 'file', path: file, item } : { kind: 'app', item };
}

export function hitOf(station: Station, reported: Reported, replies: Replies): Hit {
  const { message, confidence, excerpt, file, className, url } = reported;
  const reply = replies.find(reported.response);
  const path = file ?? className ?? url ?? station.name;
  const quoted: Evidence[] = excerpt ? [{ kind: 'excerpt', path, language: 'text', text: excerpt }] : [];
  return {
    place: placeOf(station, reported, reply),
    message,
    confidence,
    evidence: reply ? [reply.evidence(excerpt)] : quoted,
  };
}
