import { NetworkFailure } from './failures';

export interface PacingLimits {
  /** The pause between requests at the first sign of strain. Each further sign doubles it. */
  firstPauseMs: number;
  maxPauseMs: number;
  /** A server that asks for a longer wait is left alone. */
  maxRetryAfterMs: number;
  /** An answer is slow when it takes this long, and several times as long as is usual. */
  slowMs: number;
  /** After so many failures in a row the server is left alone. */
  maxFailures: number;
}

export const PACING_LIMITS: PacingLimits = {
  firstPauseMs: 50,
  maxPauseMs: 2000,
  maxRetryAfterMs: 120_000,
  slowMs: 500,
  maxFailures: 20,
};

const OVERLOADED = [429, 502, 503, 504];
const SLOW_FACTOR = 4;
/** The weight of the newest answer in the running averages. */
const WEIGHT = 0.1;
const RECOVERY = 0.7;

export interface Pace {
  /** Throws once the server is left alone. */
  wait(): Promise<void>;
  /** Without a status, no answer came. */
  note(answer: { status?: number; milliseconds: number; retryAfter?: string }): void;
  readonly stopped: string | undefined;
}

/** Seconds or a date (RFC 9110, 10.2.3), as milliseconds from now. */
export function parseRetryAfter(header: string, now: number): number {
  const wait = /^\s*\d+\s*$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now;
  return wait > 0 ? wait : 0;
}

/** Spaces the requests to one server further apart while it shows strain, and closer again as it recovers. */
export function createPace(server: string, limits: PacingLimits): Pace {
  let [pause, lastSent, heldUntil, failures, errorShare] = [0, 0, 0, 0, 0];
  let usual: number | undefined;
  let stopped: string | undefined;
  const remaining = (): number => Math.max(heldUntil, lastSent + pause) - performance.now();

  return {
    get stopped() {
      return stopped;
    },
    async wait() {
      while (!stopped && remaining() > 0) await new Promise((resolve) => setTimeout(resolve, remaining()));
      if (stopped) throw new NetworkFailure(stopped);
      lastSent = performance.now();
    },
    note({ status, milliseconds, retryAfter }) {
      const failed = status === undefined || OVERLOADED.includes(status);
      failures = failed ? failures + 1 : 0;
      if (failures >= limits.maxFailures) {
        stopped ??= `${server} failed or turned away ${failures} requests in a row, so it was sent no more.`;
      }
      const asked = failed && retryAfter ? parseRetryAfter(retryAfter, Date.now()) : 0;
      if (asked > limits.maxRetryAfterMs) {
        stopped ??= `${server} asked for a pause of ${Math.round(asked / 1000)} seconds, so it was sent no more.`;
      }
      heldUntil = Math.max(heldUntil, performance.now() + asked);

      // Probes provoke single errors, so only a run of them is a sign.
      const erred = (status ?? 0) >= 500;
      errorShare += WEIGHT * (Number(erred) - errorShare);
      usual ??= milliseconds;
      const slow = milliseconds > Math.max(limits.slowMs, SLOW_FACTOR * usual);
      usual += (slow ? WEIGHT ** 2 : WEIGHT) * (milliseconds - usual);
      if (failed || slow || (erred && errorShare > 0.75)) {
        pause = Math.min(limits.maxPauseMs, Math.max(limits.firstPauseMs, pause * 2));
      } else pause = pause > limits.firstPauseMs ? pause * RECOVERY : 0;
    },
  };
}
