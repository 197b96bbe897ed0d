// A form and a token, each of which acts for whoever holds a cookie.
import { createHmac, randomBytes } from 'node:crypto';
import { json } from '../route';
import { cookieOf, field, membersOf, setCookie, type Routes } from './parts';

const encode = (value: unknown): string => Buffer.from(JSON.stringify(value)).toString('base64url');

export function sessions(): Routes {
  const key = randomBytes(32);
  const sign = (text: string): string => createHmac('sha256', key).update(text).digest('base64url');

  function issue(alg: 'HS256' | 'none', sub: string): string {
    const signed = `${encode({ alg, typ: 'JWT' })}.${encode({ sub })}`;
    return `${signed}.${alg === 'none' ? '' : sign(signed)}`;
  }

  function accepts(token: string, flawed: boolean): boolean {
    const [header = '', claims, signature] = token.split('.');
    const unsigned = membersOf(Buffer.from(header, 'base64url').toString()).alg === 'none';
    return (flawed && unsigned) || signature === sign(`${header}.${claims}`);
  }

  return {
    '/shop/address': (visit) => {
      const visitor = cookieOf(visit, 'visitor');
      if (visit.method === 'POST') {
        const genuine = visitor && (visit.flawed || field(visit, 'csrf_token') === sign(visitor));
        return genuine
          ? { title: 'Address', body: '<p>Saved.</p>' }
          : { status: 403, body: 'The form has expired.\n' };
      }
      const id = visitor ?? randomBytes(16).toString('hex');
      const token = visit.flawed ? '' : `<input type="hidden" name="csrf_token" value="${sign(id)}">`;
      return {
        title: 'Address',
        headers: setCookie(visit, `visitor=${id}`),
        body: `<form action="/shop/address" method="post">${token}
<label>Street <input name="street"></label>
<button>Save</button>
</form>`,
      };
    },
    '/shop/club': (visit) => {
      if (accepts(cookieOf(visit, 'club_card') ?? '', visit.flawed)) {
        return { title: 'Club', body: '<p>You have 120 points.</p>' };
      }
      const headers = setCookie(visit, `club_card=${issue('HS256', 'robin')}`);
      return { title: 'Club', headers, body: '<p>Here is a new card. Come back to see its balance.</p>' };
    },
    '/shop/api/guest-pass': ({ flawed }) => json({ pass: issue(flawed ? 'none' : 'HS256', 'guest') }),
  };
}
