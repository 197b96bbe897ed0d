import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';

const HEADER = 'x-request-id';
const SLOW_MS = 10_000;

/** A proxy's id is kept, so that its log and ours can be joined. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers[HEADER];
  return typeof given === 'string' && /^[\w-]{8,64}$/.test(given) ? given : randomUUID();
}

export function logRequests(app: FastifyInstance, log: Logger): void {
  app.addHook('onRequest', async ({ id }, reply) => void reply.header(HEADER, id));
  // The route, not the URL: links carry tokens.
  app.addHook('onResponse', async ({ id, method, routeOptions }, { statusCode, elapsedTime }) => {
    const line = { requestId: id, method, route: routeOptions.url, statusCode, ms: Math.round(elapsedTime) };
    log[statusCode >= 500 || elapsedTime > SLOW_MS ? 'info' : 'debug'](line, 'Request');
  });
}
