// A TCP connect sweep. It runs on callbacks and one ticker: a promise and a timer for each port double its cost.
import { Socket } from 'node:net';
import { errnoOf, NO_NETWORK } from './failures';

const TICK_MS = 10;
const FIRST_WINDOW = 64;
const MAX_WINDOW = 2000;
const MAX_SLOWDOWN = 16;
const RECOVERY_PER_TICK = 0.998;
const WITNESS_GAP_MS = 3000;
const MISSES_TO_DOUBT = 2;
const MISSES_TO_GIVE_UP = 4;
const OUT_OF_SOCKETS = ['EMFILE', 'ENFILE', 'ENOBUFS'];
/** What a firewall's "prohibited" message, or a missing neighbour, looks like. */
const REJECTED = ['EHOSTUNREACH', 'ETIMEDOUT'];

export interface SweepSettings {
  /** Connections per second; 0 lifts the cap. */
  rate: number;
  /** The wait for a host that has not answered yet. For the others it follows their round trip. */
  connectMs: number;
  /** By `performance.now`. No port is tried after it. */
  deadline: number;
  onProgress?: (tried: number) => void;
}

/** What is known of one address. A port in none of the lists was not tried, or its try failed on this machine. */
export class SweptAddress {
  readonly open: number[] = [];
  readonly refused: number[] = [];
  /** Silent on every try. */
  dropped: number[] = [];
  /** This machine has no network that leads there, as with IPv6 on many. */
  noRoute = false;
  /** It stopped answering on a port that had answered, so its silence proves nothing. */
  faltered = false;
  roundTripMs?: number;
  heardAt = 0;
  misses = 0;

  /** `address` must come from the scope guard. */
  constructor(readonly address: string) {}

  get answered(): boolean {
    return this.open.length + this.refused.length > 0;
  }
}

interface Try {
  host: SweptAddress;
  port: number;
  /** A witness is a port that has answered before. It tells a firewall from a host that is struggling. */
  kind: 'first' | 'retry' | 'witness';
}

export type SweepWork = { host: SweptAddress; ports: readonly number[] }[];

/** Takes a port from each host in turn, so that none bears the whole rate. */
function* interleave(work: SweepWork, kind: Try['kind']): Generator<Try, undefined> {
  for (let at = 0, left = work; left.length > 0; at++) {
    if (left.some(({ ports }) => at >= ports.length)) left = left.filter(({ ports }) => at < ports.length);
    for (const { host, ports } of left) yield { host, port: ports[at] ?? 0, kind };
  }
}

function witnessOf(host: SweptAddress): Try {
  return { host, port: host.refused[0] ?? host.open[0] ?? 0, kind: 'witness' };
}

/** Runs the tries to their end, and says whether any retry was answered, which shows that packets get lost. */
function runTries(tries: Iterator<Try, undefined>, settings: SweepSettings): Promise<boolean> {
  const { rate, connectMs, deadline, onProgress } = settings;
  const pending = new Map<Socket, { one: Try; since: number }>();
  const idle: Socket[] = [];
  const urgent: Try[] = [];
  const { promise, resolve } = deferred();
  let [window, ceiling, slowdown, slowedAt] = [FIRST_WINDOW, MAX_WINDOW, 1, -Infinity];
  let [nextAt, tried, settledThisTick] = [performance.now(), 0, 0];
  let [exhausted, lossy] = [false, false];

  function slowDown(now: number): void {
    if (now - slowedAt < connectMs) return;
    [slowdown, slowedAt] = [Math.min(slowdown * 2, MAX_SLOWDOWN), now];
  }

  function patienceFor({ host, kind }: Try): number {
    if (host.roundTripMs === undefined || kind === 'witness') return connectMs;
    return Math.min(Math.max(host.roundTripMs * 4, (connectMs / 4) * slowdown), connectMs * 3);
  }

  function heard({ host, port, kind }: Try, list: number[], since: number): void {
    const now = performance.now();
    host.roundTripMs = 0.8 * (host.roundTripMs ?? now - since) + 0.2 * (now - since);
    [host.heardAt, host.misses] = [now, 0];
    if (kind !== 'witness') list.push(port);
    if (kind !== 'retry') return;
    lossy = true;
    slowDown(now);
  }

  function missed({ host, port, kind }: Try): void {
    const now = performance.now();
    if (kind === 'witness') {
      slowDown(now);
      if (++host.misses >= MISSES_TO_DOUBT) host.faltered = true;
    } else host.dropped.push(port);
    if (!host.answered || (kind !== 'witness' && now - host.heardAt < WITNESS_GAP_MS)) return;
    host.heardAt = now;
    urgent.push(witnessOf(host));
  }

  function settle(socket: Socket, errno?: string): void {
    const entry = pending.get(socket);
    if (!entry) return;
    const { one, since } = entry;
    const { host, port } = one;
    pending.delete(socket);
    settledThisTick++;
    // On this machine's own address, a socket that draws the port it dials connects to itself.
    const isSelf = !errno && socket.localPort === port && socket.localAddress === socket.remoteAddress;
    socket.destroy();
    if (errno === 'ECONNREFUSED' || isSelf) heard(one, host.refused, since);
    else if (!errno || errno === 'ECONNRESET') heard(one, host.open, since);
    else if (REJECTED.includes(errno)) missed(one);
    else if (OUT_OF_SOCKETS.includes(errno)) {
      ceiling = Math.max(1, Math.min(ceiling, pending.size) - 1);
      urgent.push(one);
    } else if (NO_NETWORK.includes(errno) && !host.answered) host.noRoute = true;
  }

  /** A closed socket may connect again, which costs far less than a new one. */
  function newSocket(): Socket {
    const socket = new Socket();
    return socket
      .on('connect', () => settle(socket))
      .on('error', (error) => settle(socket, errnoOf(error)))
      .on('close', () => {
        idle.push(socket);
        pump();
      });
  }

  function pump(): void {
    const now = performance.now();
    if (now > deadline) [exhausted, urgent.length] = [true, 0];
    while (pending.size < Math.min(window, ceiling / slowdown) && (rate === 0 || nextAt <= now)) {
      const one = urgent.pop() ?? (exhausted ? undefined : tries.next().value);
      exhausted ||= !one;
      if (!one) return;
      if (one.kind === 'first') tried++;
      if (one.host.noRoute || one.host.misses >= MISSES_TO_GIVE_UP) continue;
      if (rate > 0) nextAt = Math.max(nextAt, now - 2 * TICK_MS) + (1000 * slowdown) / rate;
      const socket = idle.pop() ?? newSocket();
      pending.set(socket, { one, since: now });
      socket.connect({ host: one.host.address, port: one.port });
    }
  }

  function tick(now: number): void {
    for (const [socket, { one, since }] of pending) {
      if (now - since < connectMs / 4) break;
      if (now - since > patienceFor(one)) settle(socket, 'ETIMEDOUT');
    }
    // More sockets help only while they wait on the network, and not on this process.
    if (settledThisTick < window) window = Math.min(window + FIRST_WINDOW, MAX_WINDOW);
    settledThisTick = 0;
    slowdown = Math.max(1, slowdown * RECOVERY_PER_TICK);
    pump();
    onProgress?.(tried);
    if (exhausted && pending.size + urgent.length === 0) resolve();
  }

  // Answers that have arrived are read before an immediate, so a busy process does not take them for silence.
  const ticker = setInterval(() => setImmediate(tick, performance.now()), TICK_MS);
  pump();
  return promise.then(() => lossy).finally(() => clearInterval(ticker));
}

function deferred(): { promise: Promise<void>; resolve: () => void } {
  let resolve = (): void => undefined;
  const promise = new Promise<void>((done) => (resolve = done));
  return { promise, resolve };
}

/** Tries each port, and each silent one again: twice more where packets get lost. It adds to what the hosts hold. */
export async function sweep(work: SweepWork, settings: SweepSettings): Promise<void> {
  if (work.length === 0) return;
  const hosts = work.map(({ host }) => ({ host, earlier: host.dropped.splice(0) }));
  const quiet = { ...settings, onProgress: undefined };
  const retry = async (): Promise<boolean> => {
    const silent = hosts.filter(({ host }) => host.dropped.length > 0);
    const again = silent.map(({ host }) => ({ host, ports: host.dropped.splice(0) }));
    return again.length > 0 && runTries(interleave(again, 'retry'), quiet);
  };
  // Each refusal is an Error, and its stack is a quarter of the work.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    await runTries(interleave(work, 'first'), settings);
    if (await retry()) await retry();
    const doubtful = hosts.filter(({ host }) => host.answered && host.dropped.length > 0);
    if (doubtful.length > 0) await runTries(doubtful.map(({ host }) => witnessOf(host)).values(), quiet);
    // Past the deadline, a silent port may have had one try only, and no witness was asked.
    if (performance.now() > settings.deadline) for (const { host } of hosts) host.dropped = [];
    for (const { host, earlier } of hosts) host.dropped = earlier.concat(host.dropped);
  } finally {
    if (stackTraceLimit > 0) Error.stackTraceLimit = stackTraceLimit;
  }
}
