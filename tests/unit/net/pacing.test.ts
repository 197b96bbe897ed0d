import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createPace, PACING_LIMITS, parseRetryAfter } from '@/net/pacing';

vi.mock('node:timers/promises', () => ({
  setTimeout: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
}));

describe('the pace', () => {
  /** How long the next request waits after these answers. */
  async function pauseAfter(...answers) {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const pace = createPace('shop.test', PACING_LIMITS);
    await pace.wait();
    for (const answer of answers) pace.note({ milliseconds: 20, ...answer });
    const start = performance.now();
    await Promise.all([pace.wait(), vi.runAllTimersAsync()]);
    return Math.round(performance.now() - start);
  }
  const [fine, busy] = [{ status: 200 }, { status: 503 }];

  test.each([
    ['is free while all is well', [fine, { status: 500 }, { status: 404 }], 0],
    ['halves with each failure', [busy, {}, { status: 429 }], 200],
    ['slows when answers do', [fine, { status: 200, milliseconds: 900 }], 50],
    ['slows in a run of errors', Array(15).fill({ status: 500 }), 100],
    ['honours Retry-After', [{ status: 429, retryAfter: '7' }], 7000],
    ['recovers', [busy, busy, fine, fine, fine], 0],
  ])('%s', async (_, answers, pause) => {
    expect(await pauseAfter(...answers)).toBe(pause);
  });

  test('stops for a server that keeps failing, or asks for a long pause', async () => {
    await expect(pauseAfter(...Array(20).fill(busy))).rejects.toThrow('20 requests in a row');
    await expect(pauseAfter({ status: 429, retryAfter: '3600' })).rejects.toThrow('3600 seconds');
  });

  test('reads Retry-After as a date too', () => {
    expect(['Thu, 01 Jan 1970 00:00:09 GMT', 'soon'].map((value) => parseRetryAfter(value, 1000))).toEqual([
      8000, 0,
    ]);
  });
});
