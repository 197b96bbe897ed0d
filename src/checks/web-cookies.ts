import type { WebResponse } from '@/facts/web';
import type { Cookie } from '@/facts/web-cookies';
import type { Hit } from './check';
import { exchange, hitAt, table } from './web-pages';

export const NO_COOKIES = { notApplicable: 'The page has no cookies.' };

const SESSION_NAME = /sess|auth(?!or(?!iz))|token|jwt|login|logged_in|remember|identity|(^|[^a-z])sid$/i;
/** Scripts are meant to read anti-forgery tokens and analytics ids. */
const MEANT_FOR_SCRIPTS = /csrf|xsrf|^_(ga|hj|pk_)/i;

export function holdsSession({ name }: Cookie): boolean {
  return SESSION_NAME.test(name) && !MEANT_FOR_SCRIPTS.test(name);
}

export function cookieHit(response: WebResponse, cookie: Cookie, problem: string): Hit {
  const { name, secure, httpOnly, sameSite = 'not set' } = cookie;
  const row = [name, secure ? 'yes' : 'no', httpOnly ? 'yes' : 'no', sameSite];
  const flags = table('Cookie flags', ['Name', 'Secure', 'HttpOnly', 'SameSite'], [row]);
  return hitAt(response, `The cookie "${name}" ${problem}.`, [flags, exchange(response, 'set-cookie')], name);
}
