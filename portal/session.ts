import type { Session } from '@/api/host';
import { createQueryClient } from '@/api/query-client';
import { alerts } from '@/ui/alerts';

export const TOKEN_KEY = 'glacis.token';
const ORGANISATION_KEY = 'glacis.organisation';

export const queryClient = createQueryClient(alerts);

/** All tabs share the login, while each has its own choice of organisation. */
export function currentSession(): Session {
  return {
    serverUrl: location.origin,
    token: localStorage.getItem(TOKEN_KEY) ?? undefined,
    organisationId: sessionStorage.getItem(ORGANISATION_KEY) ?? undefined,
  };
}

export function chooseOrganisation(organisationId: string | undefined): void {
  if (organisationId) sessionStorage.setItem(ORGANISATION_KEY, organisationId);
  else sessionStorage.removeItem(ORGANISATION_KEY);
}

export function startSession(token: string): void {
  sessionStorage.clear();
  queryClient.clear();
  localStorage.setItem(TOKEN_KEY, token);
}

/** Loads a fresh page, so that no cache, timer or store of the old user lives on. */
export function endSession(nextPath: string): void {
  localStorage.removeItem(TOKEN_KEY);
  sessionStorage.clear();
  location.assign(nextPath);
}
