import { constants } from 'node:crypto';
import type { Socket } from 'node:net';
import { createSecureContext, type SecureContext } from 'node:tls';
import { describeEndpoint, dial, startTls, type Endpoint } from './dial';
import { NetworkFailure } from './failures';
import type { ScopeGuard } from './scope-guard';

const MAX_CONVERSATION_BYTES = 128 * 1024;
const REPLIES_PER_CONVERSATION = 5;

/** One open port. `address` must come from the scope guard. */
export interface Peer extends Endpoint {
  address: string;
  guard: ScopeGuard;
  /** Whether TLS starts with the first byte. */
  tls: boolean;
  /** How long one reply may take. A whole conversation may take five times that. */
  replyMs: number;
}

/** Where a message ends: with the match of a pattern, or at the length that its first bytes give. */
export type Framing = RegExp | ((received: string) => number | undefined);

/** Bytes travel as Latin-1 text, one character each, so that patterns can read binary protocols too. */
export interface Conversation {
  send(bytes: string): void;
  /** The next message, or what has arrived when the wait ends or the peer hangs up. */
  listen(framing: Framing, waitMs?: number): Promise<string>;
  /** Sends, and gives the whole reply. Throws if there is none. */
  ask(bytes: string, framing: Framing): Promise<string>;
  startTls(): Promise<void>;
  /** Why a reply was not read to its end. */
  cut?: string;
}

let lenient: SecureContext | undefined;

/** A service is named whatever its certificate and however old its TLS. Other checks judge those. */
function lenientContext(): SecureContext {
  return (lenient ??= createSecureContext({
    ca: [],
    minVersion: 'TLSv1',
    ciphers: 'ALL:@SECLEVEL=0',
    secureOptions: constants.SSL_OP_LEGACY_SERVER_CONNECT,
  }));
}

function endOf(framing: Framing, received: string): number | undefined {
  if (typeof framing === 'function') {
    const length = framing(received);
    return length !== undefined && length <= received.length ? length : undefined;
  }
  const match = framing.exec(received);
  return match ? match.index + match[0].length : undefined;
}

function attach(peer: Peer, plain: Socket): Conversation {
  const source = describeEndpoint(peer);
  let socket = plain;
  let [received, total, heardAt] = ['', 0, 0];
  let wake = (): void => undefined;

  function receive(chunk: Buffer): void {
    received += chunk.toString('latin1', 0, MAX_CONVERSATION_BYTES - total);
    [total, heardAt] = [total + chunk.length, performance.now()];
    if (total >= MAX_CONVERSATION_BYTES) socket.destroy();
    wake();
  }
  const follow = (): unknown =>
    socket
      .on('data', receive)
      .on('error', () => undefined)
      .on('close', () => wake());

  async function waitFor(framing: Framing, waitMs: number): Promise<number | undefined> {
    let late = false;
    // The immediate lets bytes that have already arrived be read first.
    const timer = setTimeout(() => setImmediate(() => ((late = true), wake())), waitMs);
    while (endOf(framing, received) === undefined && !late && !socket.destroyed)
      await new Promise<void>((resolve) => (wake = resolve));
    clearTimeout(timer);
    const end = endOf(framing, received);
    if (end !== undefined) return end;
    if (total >= MAX_CONVERSATION_BYTES)
      talk.cut = `The reply of ${source} was cut at ${MAX_CONVERSATION_BYTES / 1024} KB.`;
    else if (late && received && performance.now() - heardAt < waitMs / 2)
      talk.cut = `The reply of ${source} was cut after ${waitMs / 1000} seconds.`;
    return undefined;
  }

  function take(length = received.length): string {
    const message = received.slice(0, length);
    received = received.slice(length);
    return message;
  }

  const talk: Conversation = {
    send: (bytes) => void (bytes && socket.writable && socket.write(bytes, 'latin1')),
    listen: async (framing, waitMs = peer.replyMs) => take(await waitFor(framing, waitMs)),
    async ask(bytes, framing) {
      talk.send(bytes);
      const end = await waitFor(framing, peer.replyMs);
      if (end !== undefined) return take(end);
      throw new NetworkFailure(talk.cut ?? `${source} gave no complete answer.`);
    },
    async startTls() {
      plain.off('data', receive);
      const timer = setTimeout(
        () => plain.destroy(new DOMException('Timed out', 'TimeoutError')),
        peer.replyMs,
      );
      const options = { secureContext: lenientContext(), rejectUnauthorized: false };
      socket = await startTls(peer, plain, options).finally(() => clearTimeout(timer));
      follow();
    },
  };
  follow();
  return talk;
}

/** Opens a connection, lends it to `work`, and closes it. */
export async function converse<Result>(
  peer: Peer,
  work: (talk: Conversation) => Promise<Result>,
): Promise<Result> {
  await peer.guard.takeTurn();
  const socket = await dial(peer, peer.address);
  const deadline = setTimeout(() => socket.destroy(), peer.replyMs * REPLIES_PER_CONVERSATION);
  try {
    const talk = attach(peer, socket);
    if (peer.tls) await talk.startTls();
    return await work(talk);
  } finally {
    clearTimeout(deadline);
    socket.destroy();
  }
}
