import { randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { Answer, Department, Visit } from './route';

/** The shop's one customer. `path` is the login page. */
export const PRACTICE_ACCOUNT = {
  login: 'robin@practice.invalid',
  password: 'lantern-by-night',
  path: '/shop/login',
};

const COOKIE = 'shop_session';
const MAX_SESSIONS = 1000;
const TO_LOGIN: Answer = { status: 303, headers: { location: PRACTICE_ACCOUNT.path }, body: '' };

function sessionOf({ cookie = '' }: IncomingHttpHeaders): string {
  return new RegExp(`(?:^|; )${COOKIE}=(\\w+)`).exec(cookie)?.[1] ?? '';
}

export function accounts(secure: boolean): Department & {
  userOf(headers: IncomingHttpHeaders): string | undefined;
} {
  const sessions = new Set<string>();
  const token = randomBytes(16).toString('hex');
  const loginPage = (notice = ''): Answer => ({
    title: 'Log in',
    body: `${notice}<form action="${PRACTICE_ACCOUNT.path}" method="post">
<input type="hidden" name="csrf_token" value="${token}">
<label>Email <input name="email" type="email"></label>
<label>Password <input name="password" type="password"></label>
<button>Log in</button>
</form>`,
  });

  function logIn({ fields, flawed }: Visit): Answer {
    if (fields.get('csrf_token') !== token) return { status: 403, body: 'The form has expired.\n' };
    if (
      fields.get('email') !== PRACTICE_ACCOUNT.login ||
      fields.get('password') !== PRACTICE_ACCOUNT.password
    )
      return loginPage('<p>Wrong email or password.</p>');
    const session = randomBytes(16).toString('hex');
    if (sessions.size >= MAX_SESSIONS) sessions.clear();
    sessions.add(session);
    const flags = flawed ? '' : `; HttpOnly; SameSite=Lax${secure ? '; Secure' : ''}`;
    const headers = { location: '/shop/account', 'set-cookie': `${COOKIE}=${session}; Path=/${flags}` };
    return { status: 303, headers, body: '' };
  }

  return {
    links: ['/shop/account'],
    userOf: (headers) => (sessions.has(sessionOf(headers)) ? PRACTICE_ACCOUNT.login : undefined),
    answer(visit) {
      switch (visit.url.pathname) {
        case PRACTICE_ACCOUNT.path:
          return visit.method === 'POST' ? logIn(visit) : loginPage();
        case '/shop/logout':
          sessions.delete(sessionOf(visit.headers));
          return TO_LOGIN;
        case '/shop/account':
          return visit.user
            ? { title: 'Your account', body: '<p><a href="/shop/account/orders">Your orders</a></p>' }
            : TO_LOGIN;
        case '/shop/account/orders':
          return visit.user ? { title: 'Your orders', body: '<p>One lantern, delivered.</p>' } : TO_LOGIN;
        default:
          return undefined;
      }
    },
  };
}
