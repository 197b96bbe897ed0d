import type { Session } from '@/api/host';
import { createQueryClient } from '@/api/query-client';
import { clearExplorerCache } from '@/features/explorer/cache/kept-user';
import { alerts } from '@/ui/alerts';

export const TOKEN_KEY = 'glacis.token';
const ORGANISATION_KEY = 'glacis.organisation';
const LAPSED_KEY = 'glacis.lapsed';
const PROBLEM_KEY = 'glacis.logoutProblem';

export const queryClient = createQueryClient(alerts);

const ATTENTION_MS = 10_000;
let lastInput = Date.now();

/** A poll that finds news has the page read everything anew, and that must not keep a session alive either. */
export function noticeInput(): void {
  for (const type of ['pointerdown', 'click', 'keydown', 'wheel', 'popstate'])
    addEventListener(type, () => (lastInput = Date.now()), { capture: true, passive: true });
}

/** All tabs share the login, while each has its own choice of organisation. */
export function currentSession(): Session {
  return {
    serverUrl: location.origin,
    token: localStorage.getItem(TOKEN_KEY) ?? undefined,
    organisationId: sessionStorage.getItem(ORGANISATION_KEY) ?? undefined,
    unattended: Date.now() - lastInput > ATTENTION_MS,
  };
}

export function chooseOrganisation(organisationId: string | undefined): void {
  const previous = currentSession().organisationId;
  if (previous && previous !== organisationId) clearExplorerCache();
  if (organisationId) sessionStorage.setItem(ORGANISATION_KEY, organisationId);
  else sessionStorage.removeItem(ORGANISATION_KEY);
}

export function startSession(token: string): void {
  sessionStorage.clear();
  queryClient.clear();
  clearExplorerCache();
  localStorage.setItem(TOKEN_KEY, token);
}

export function forgetLogin(): void {
  localStorage.removeItem(TOKEN_KEY);
  clearExplorerCache();
}

/** Loads a fresh page, so that no cache, timer or store of the old user lives on. */
export function endSession(nextPath: string, { lapsed = false, problem = '' } = {}): void {
  forgetLogin();
  sessionStorage.clear();
  if (lapsed) sessionStorage.setItem(LAPSED_KEY, 'true');
  if (problem) sessionStorage.setItem(PROBLEM_KEY, problem);
  location.assign(nextPath);
}

/** The page that met the problem is gone, so the next one tells it. */
export function announceLogoutProblem(): void {
  const problem = sessionStorage.getItem(PROBLEM_KEY);
  sessionStorage.removeItem(PROBLEM_KEY);
  if (problem) alerts.error(`You are logged out here, but the server did not end the session. ${problem}`);
}

/** The server ended this tab's last session, and the user did not. */
export const hasLapsed = (): boolean => sessionStorage.getItem(LAPSED_KEY) !== null;
