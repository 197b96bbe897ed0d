import { soundsHarmful, wordsOf } from '../crawl/harm';

/** In an API, a POST to such a collection makes one. */
const COSTS_MONEY = /\b(charges|refunds|transfers|payouts|withdrawals|orders?)\b/;

/** Whether its path or name says that an operation deletes, pays or logs out. */
export function isHarmful(method: string, ...names: string[]): boolean {
  const text = names.join(' ');
  return soundsHarmful(text) || (method === 'POST' && COSTS_MONEY.test(wordsOf(text)));
}

/** An example's mailbox or callback is somebody's own, and the application might write to it. */
export function withoutStrangers(value: string): string {
  return value
    .replace(/(?<=\w@)[a-z\d-]+(\.[a-z\d-]+)*\.[a-z]{2,}/gi, 'example.invalid')
    .replace(/(?<=https?:\/\/)[^\s/?#"\\]+/gi, 'example.invalid');
}
