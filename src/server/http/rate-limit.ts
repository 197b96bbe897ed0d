// Unlike the throttles on logins, this counts every request, so it is kept in memory and holds for each process.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { Refusal } from '@/domain/errors';
import type { RequestContext } from '../graphql/builder';

const WINDOW_MS = 60_000;
const MAX_CALLERS = 100_000;

/** `member` identifies the caller once for each request. Whoever it does not know is counted by address. */
export function limitRate(
  app: FastifyInstance,
  perMinute: number,
  member: (request: FastifyRequest) => Promise<RequestContext>,
): void {
  const windows = new LRUCache<string, { count: number }>({ max: MAX_CALLERS, ttl: WINDOW_MS });

  async function callerOf(request: FastifyRequest): Promise<string> {
    const hasToken = request.headers.authorization ?? request.headers['x-api-key'];
    const access = hasToken ? (await member(request).catch(() => undefined))?.access : undefined;
    if (access?.apiKeyId) return `key ${access.apiKeyId}`;
    return access?.userId ? `user ${access.userId}` : `address ${request.ip}`;
  }

  app.addHook('onRequest', async (request, reply) => {
    if (!request.routeOptions.url?.startsWith('/apis/')) return;
    const caller = await callerOf(request);
    const window = windows.get(caller) ?? { count: 0 };
    if (window.count === 0) windows.set(caller, window);
    if (++window.count <= perMinute) return;
    const seconds = Math.max(Math.ceil(windows.getRemainingTTL(caller) / 1000), 1);
    void reply.header('retry-after', seconds);
    throw new Refusal(
      `More than ${perMinute.toLocaleString('en')} requests in a minute. Try again in ${seconds} s.`,
      'TOO_MANY',
    );
  });
}
