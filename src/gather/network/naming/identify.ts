import { converse, type Conversation, type Peer } from '@/net/conversation';
import { errnoOf } from '@/net/failures';
import { httpRequest, parseResponse, responseLength, type PlainResponse } from '../http';
import { CODED_REPLY, quote } from '../wire';
import { softwareOf, softwareOfPage, type Software } from './products';
import {
  GREETING_PORTS,
  GREETINGS,
  hellos,
  HTTP_PORTS,
  REDIS_HELLO,
  TLS_PORTS,
  type Hello,
} from './protocols';

const MAX_PAGE_BYTES = 64 * 1024;
const HELLOS_AT_ONCE = 4;

export interface Identity extends Software {
  protocol: string;
  tls: boolean;
  banner?: string;
  /** The answer to `GET /`. */
  page?: PlainResponse;
  cut?: string;
}

/** `web` asks only what a browser would; `names` tries every protocol; `logins` may also open a session. */
export type Depth = 'web' | 'names' | 'logins';

type Attempt = () => Promise<Identity | undefined>;

export const UNKNOWN = 'unknown';

const greetingIn = (reply: string): string | undefined =>
  GREETINGS.find(([, shape]) => shape.test(reply))?.[0];

/** Waits for the first bytes, and then only briefly for more of a reply that is not yet recognised. */
async function hear(talk: Conversation, waitMs: number, moreMs: number, shape?: RegExp): Promise<string> {
  const first = await talk.listen((received) => received.length || undefined, waitMs);
  if (!first) return first;
  const known = (rest: string): number | undefined =>
    shape?.test(first + rest) || greetingIn(first + rest) ? rest.length : undefined;
  return first + (await talk.listen(known, moreMs));
}

async function named(peer: Peer, guess: string, reply: string): Promise<Identity> {
  const isMail = (): Promise<boolean> =>
    converse(peer, async (talk) => {
      await talk.listen(CODED_REPLY, peer.replyMs * 2);
      return (await talk.ask('EHLO glacis.invalid\r\n', CODED_REPLY)).startsWith('250');
    });
  const protocol = guess !== 'ftp-or-smtp' ? guess : (await isMail()) ? 'smtp' : 'ftp';
  const banner = /^[ -~]{4}/.test(reply) ? quote(reply.split('\n', 1).join()) : undefined;
  return { protocol, tls: peer.tls, banner, ...softwareOf(protocol, reply) };
}

/** A slow server's greeting may arrive in answer to any probe. */
async function asGreeting(peer: Peer, reply: string): Promise<Identity | undefined> {
  const protocol = greetingIn(reply);
  return protocol ? named(peer, protocol, reply) : undefined;
}

async function awaitGreeting(peer: Peer, waitMs: number): Promise<Identity | undefined> {
  const { reply, cut } = await converse(peer, async (talk) => ({
    reply: await hear(talk, waitMs, peer.replyMs / 2),
    cut: talk.cut,
  }));
  if (!reply) return undefined;
  return (await asGreeting(peer, reply)) ?? { protocol: UNKNOWN, tls: peer.tls, banner: quote(reply), cut };
}

async function sayHello(peer: Peer, { protocol, bytes, reply: shape }: Hello): Promise<Identity | undefined> {
  const reply = await converse(peer, (talk) => {
    talk.send(bytes);
    return hear(talk, peer.replyMs / 2, peer.replyMs / 20, shape);
  });
  return reply !== bytes && shape.test(reply) ? named(peer, protocol, reply) : asGreeting(peer, reply);
}

async function getFrontPage(peer: Peer): Promise<Identity | undefined> {
  const { reply, cut } = await converse(peer, async (talk) => {
    talk.send(httpRequest(peer, '/'));
    const reply = await talk.listen((received) =>
      'HTTP/'.startsWith(received.slice(0, 5)) ? responseLength(received, MAX_PAGE_BYTES) : received.length,
    );
    return { reply, cut: talk.cut };
  });
  const page = parseResponse(reply);
  return page
    ? { protocol: 'http', tls: peer.tls, page, cut, ...softwareOfPage(page) }
    : asGreeting(peer, reply);
}

async function lookInsideTls(peer: Peer, depth: Depth): Promise<Identity | undefined> {
  const opaque = { protocol: UNKNOWN, tls: true };
  const outcome = await converse(peer, (talk) => talk.startTls().then(() => 'secured', errnoOf));
  // An alert is TLS too: the server wants a client certificate, or ciphers that Node no longer has.
  if (outcome !== 'secured')
    return /ALERT|UNSUPPORTED_PROTOCOL|KEY_TOO_SMALL/.test(outcome) ? opaque : undefined;
  return identify({ ...peer, tls: true }, depth).catch(() => opaque);
}

/** In the order that is likeliest to end soon. Those of one step run at once. */
function stepsFor(peer: Peer, depth: Depth): Attempt[][] {
  const { port } = peer;
  const tls = peer.tls || port === 80 ? [] : [[() => lookInsideTls(peer, depth)]];
  // Some servers answer plain HTTP on a TLS port, so TLS is always tried first.
  const web = [...tls, [() => getFrontPage(peer)]];
  if (depth === 'web') return web;
  const say =
    (hello: Hello): Attempt =>
    () =>
      sayHello(peer, hello);
  const others = hellos(depth === 'logins');
  const usual = [REDIS_HELLO, ...others].filter(({ ports }) => ports.includes(port));
  const rest = others.filter((hello) => !usual.includes(hello)).map(say);
  // Most servers never speak first, so the long wait comes last unless the port is one where they do.
  const greets = GREETING_PORTS.includes(port);
  if (!greets) rest.push(() => awaitGreeting(peer, peer.replyMs / 2));
  const steps = [
    ...(HTTP_PORTS.includes(port) ? web : TLS_PORTS.includes(port) ? tls : []),
    usual.map(say),
    [() => awaitGreeting(peer, peer.replyMs * (greets ? 2 : 1 / 20))],
    usual.includes(REDIS_HELLO) ? [] : [say(REDIS_HELLO)],
    ...web,
  ];
  while (rest.length > 0) steps.push(rest.splice(0, HELLOS_AT_ONCE));
  return [...new Set(steps)];
}

/** Names what listens on a port, by what it says and never by the port's number. Throws if it can no longer be reached. */
export async function identify(peer: Peer, depth: Depth): Promise<Identity> {
  for (const step of stepsFor(peer, depth)) {
    const attempts = await Promise.allSettled(step.map((attempt) => attempt()));
    for (const attempt of attempts) if (attempt.status === 'fulfilled' && attempt.value) return attempt.value;
    for (const attempt of attempts) if (attempt.status === 'rejected') throw attempt.reason;
  }
  return { protocol: UNKNOWN, tls: peer.tls };
}
