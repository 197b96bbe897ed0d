import { ApiError } from './api-error';
import type { Connection } from './host';

const REFUSALS = ['UNAUTHENTICATED', 'FORBIDDEN', 'NOT_FOUND', 'TOO_MANY'];

/** It carries a link's token, if any, and no login of the visitor's own, so no answer can end one. */
export function visitorConnection(host: Connection, sharedAccess?: string): Connection {
  const session = { serverUrl: host.session().serverUrl, sharedAccess };
  return { session: () => session, onUnauthorised: () => undefined };
}

/** Why the server turned a visitor away, if it did. */
export function refusalOf(error: unknown): string | undefined {
  return error instanceof ApiError && REFUSALS.includes(error.code ?? '') ? error.message : undefined;
}
