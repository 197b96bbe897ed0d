import type { Answer, Visit } from '../route';

/** Each key is the link to a page, with a sample of its query. */
export type Routes = Record<string, (visit: Visit) => Answer>;

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function field({ fields }: Visit, name: string): string {
  return fields.get(name) ?? '';
}

/** The members of a JSON object, and none for any other text. */
export function membersOf(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

export function failure(message: string): Answer {
  return { status: 500, title: 'Something went wrong', body: `<pre>${escapeHtml(message)}</pre>` };
}

export function cookieOf({ headers }: Visit, name: string): string | undefined {
  return new RegExp(`(?:^|; )${name}=([^;]*)`).exec(headers.cookie ?? '')?.[1];
}

export function setCookie({ flawed, url }: Visit, pair: string): { 'set-cookie': string } {
  const flags = `${flawed ? '' : '; SameSite=Lax'}${url.protocol === 'https:' ? '; Secure' : ''}`;
  return { 'set-cookie': `${pair}; Path=${url.pathname}; HttpOnly${flags}` };
}
