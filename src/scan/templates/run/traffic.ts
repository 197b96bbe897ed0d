// All that the templates of a scan send to one target passes here, to be shared, counted and spaced.
import { LRUCache } from 'lru-cache';
import { Refusal } from '@/domain/errors';
import { TEMPLATE_LIMITS } from '../limits';
import type { Answer } from './answer';

/** Beyond its body. */
const ANSWER_BYTES = 2048;

export interface Sending<Reply> {
  /** Requests with the same key are sent once, and fail once. Without one, it is not shared. */
  key?: string;
  /** It then has the target to itself. */
  writes?: boolean;
  /** Its template has begun and holds answers, so it goes before those that have not. */
  follows?: boolean;
  send(): Promise<Reply>;
}

export type Traffic = <Reply extends Answer>(sending: Sending<Reply>) => Promise<Reply>;

/** Lets in several reads or one write. */
function createGate(): <Reply>(sending: Sending<Reply>) => Promise<Reply> {
  const waiting: { places: number; enter(): void }[] = [];
  let free = TEMPLATE_LIMITS.readsAtOnce;
  function admit(): void {
    for (let next = waiting[0]; next && next.places <= free; next = waiting[0]) {
      waiting.shift();
      free -= next.places;
      next.enter();
    }
  }
  return async ({ writes, follows, send }) => {
    const places = writes ? TEMPLATE_LIMITS.readsAtOnce : 1;
    await new Promise<void>((enter) => {
      waiting.splice(follows ? 0 : waiting.length, 0, { places, enter });
      admit();
    });
    try {
      return await send();
    } finally {
      free += places;
      admit();
    }
  };
}

export function createTraffic(): Traffic {
  const gate = createGate();
  /** Those under way, and those that failed. */
  const open = new Map<string, Promise<Answer>>();
  const answered = new LRUCache<string, Answer>({
    maxSize: TEMPLATE_LIMITS.sharedBytes,
    sizeCalculation: ({ size }, key) => size + key.length + ANSWER_BYTES,
  });
  let sent = 0;

  async function start<Reply>(sending: Sending<Reply>): Promise<Reply> {
    const { requestsPerTarget: most } = TEMPLATE_LIMITS;
    if (sent++ >= most)
      throw new Refusal(`Templates send at most ${most.toLocaleString('en')} requests to a target.`);
    return gate(sending);
  }

  return async <Reply extends Answer>(sending: Sending<Reply>) => {
    const { key } = sending;
    if (key === undefined) return start(sending);
    const known = answered.get(key) ?? open.get(key);
    if (known) return known as Reply | Promise<Reply>;
    const pending = start(sending);
    open.set(key, pending);
    const answer = await pending;
    answered.set(key, answer);
    open.delete(key);
    return answer;
  };
}
