import { randomBytes } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { TOTP } from 'otpauth';
import { replying, serve, type Reply, type ServerOptions } from './web-servers';

export const ACCOUNT = {
  kind: 'loginPassword',
  label: 'Ann',
  login: 'ann',
  password: 'p&ss "w0rd"+x',
} as const;
export const TOTP_SECRET = 'JBSWY3DPEHPK3PXP';

interface AppOptions extends ServerOptions {
  totp?: boolean;
  /** Private pages, by path. */
  pages?: Record<string, Reply>;
  loginPage?: string;
}

const LOGIN_FORM = `<form method=post action=/login><input type=hidden name=state value=s1>
<input name=user><input type=password name=geheim><button name=go value=1>Go</button></form>`;
const CODE_FORM = '<form method=post action=/code><input name=otp><button>Go</button></form>';

/** An application with a session login. A test may end its sessions, or make it refuse further logins. */
export async function serveApp({ totp, pages = {}, loginPage = LOGIN_FORM, ...options }: AppOptions = {}) {
  const sessions = new Map<string, 'half' | 'full'>();
  const state = {
    sessions,
    issued: [] as string[],
    accepts: true,
    attempts: 0,
    onPrivate: (_path: string) => {},
  };

  function answer(path: string, method: string, cookie: string, fields: URLSearchParams): Reply {
    const id = /sid=(\w+)/.exec(cookie)?.[1] ?? '';
    const to = (location: string, headers = {}): Reply => ({
      status: 302,
      headers: { location, ...headers },
    });
    if (path === '/login' && method === 'POST') {
      state.attempts++;
      const isRight = fields.get('user') === ACCOUNT.login && fields.get('geheim') === ACCOUNT.password;
      if (!isRight || !state.accepts) return { body: `Wrong: ${fields.get('geheim')} ${loginPage}` };
      const fresh = randomBytes(16).toString('hex');
      state.issued.push(fresh);
      sessions.set(fresh, totp ? 'half' : 'full');
      return to(totp ? '/code' : '/home', { 'set-cookie': `sid=${fresh}` });
    }
    if (path === '/login') return { body: loginPage };
    if (path === '/code' && sessions.has(id)) {
      if (new TOTP({ secret: TOTP_SECRET }).validate({ token: fields.get('otp') ?? '' }) === null)
        return { body: CODE_FORM };
      sessions.set(id, 'full');
      return to('/home');
    }
    if (path === '/') return { body: '<a href=/login>Sign in</a> <a href=/home>Home</a>' };
    if (path !== '/home' && !pages[path]) return { status: 404 };
    state.onPrivate(path);
    if (sessions.get(id) !== 'full') return to('/login');
    const links = Object.keys(pages).map((page) => `<a href=${page}>Page</a>`);
    return pages[path] ?? { body: `<a href=/bye>Log out</a> ${links.join('')} <!-- ${id} -->` };
  }

  const server = await serve(async (request, response) => {
    const fields = new URLSearchParams(await text(request));
    replying(answer(request.url!.split('?')[0], request.method!, request.headers.cookie ?? '', fields))(
      request,
      response,
    );
  }, options);
  return { ...server, state };
}
