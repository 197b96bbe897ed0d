import { Refusal } from '@/domain/errors';
import type { Evidence } from '@/domain/evidence';
import type { Conversation } from '@/net/conversation';
import { describeEndpoint } from '@/net/dial';
import { bufferOf } from '../language/values';
import { lazyParts, type Answer } from './answer';
import type { Visit } from './visit';

/** A reply that has begun ends with a pause of this length, since few fill the size that a template gives. */
const PAUSE_MS = 1000;
const EVIDENCE_LENGTH = 1200;

export interface Script {
  steps: {
    /** `replies` are the named reads so far. */
    bytes(replies: Map<string, string>): string;
    read: number;
    name?: string;
  }[];
  readSize: number;
  readAll: boolean;
  /** All that it sends, where no step depends on a reply. */
  fixed?: string[];
}

async function readUpTo(
  talk: Conversation,
  size: number,
  firstMs?: number,
  pauseMs?: number,
): Promise<string> {
  let bytes = '';
  while (bytes.length < size) {
    const left = size - bytes.length;
    const more = await talk.listen(
      ({ length }) => Math.min(length, left) || undefined,
      bytes ? pauseMs : firstMs,
    );
    if (!more) break;
    bytes += more;
  }
  return bytes;
}

function excerptOf(at: string, caption: string, bytes: string, focus = ''): Evidence[] {
  // From the start of a line, so that a secret keeps the name by which it is masked.
  const start = bytes.lastIndexOf('\n', bytes.indexOf(focus) - EVIDENCE_LENGTH / 3) + 1;
  const from =
    bytes.indexOf(focus) < EVIDENCE_LENGTH / 2
      ? 0
      : Math.max(start, bytes.indexOf(focus) - EVIDENCE_LENGTH / 2);
  const text = bytes
    .slice(from, from + EVIDENCE_LENGTH)
    .replaceAll('\r\n', '\n')
    .replace(/[^\t\n -~]/g, (one) => `\\x${bufferOf(one).toString('hex')}`);
  return text ? [{ kind: 'excerpt', path: at, caption, language: 'text', text }] : [];
}

async function converse(
  talk: Conversation,
  { steps, readSize, readAll }: Script,
  at: string,
): Promise<Answer> {
  const replies = new Map<string, string>();
  let [request, all, awaited] = ['', '', true];
  for (const { bytes, read, name } of steps) {
    const sent = bytes(replies);
    talk.send(sent);
    const reply = await readUpTo(talk, read, undefined, PAUSE_MS);
    if (name) replies.set(name, reply);
    [request, all, awaited] = [request + sent, all + reply, read === 0];
  }
  const data = readAll
    ? await readUpTo(talk, Infinity)
    : await readUpTo(talk, readSize, awaited ? undefined : PAUSE_MS, PAUSE_MS);
  all += data;
  if (!all) throw new Refusal(`${at} gave no answer.`);
  const parts = new Map(
    Object.entries({ data, body: all, all, raw: all, request, host: at, matched: at, type: 'tcp' }),
  );
  return {
    ...{ at, gap: talk.cut, cut: talk.cut !== undefined, size: all.length },
    part: lazyParts({}, (name) => replies.get(name) ?? parts.get(name)),
    evidence: (focus) => [...excerptOf(at, 'Sent', request), ...excerptOf(at, 'Received', all, focus)],
  };
}

export function askTcp(script: Script, to: { port: number; tls: boolean }, visit: Visit): Promise<Answer> {
  const at = describeEndpoint({ host: visit.spot.host, port: to.port });
  return visit.ask({
    key: script.fixed && JSON.stringify([to, script]),
    send: () => visit.wire.tcp(to, (talk) => converse(talk, script, at)),
  });
}
