import { webResponse, webCookies } from '@/facts/web';
import { defineCheck } from '../check';
import { cookieHit, holdsSession, NO_COOKIES } from '../web-cookies';
import { isHttps, NOT_HTTPS } from '../web-pages';

export const cookieWithoutSecure = defineCheck({
  id: 'cookie-without-secure',
  kind: 'web',
  title: 'Cookie without Secure',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:H/I:N/A:N',
  cwe: [614],
  standards: ['A05:2021'],
  summary: 'A cookie of an HTTPS page may also be sent over plain HTTP.',
  description: `One plain HTTP request to the host, which any other page can cause, shows the cookie to whoever
watches the network. If it holds a session, they can take that over.`,
  recommendation: `Set \`Secure\` on every cookie. With the \`__Host-\` prefix, browsers refuse the cookie without it.

\`\`\`http
Set-Cookie: __Host-session=VALUE; Path=/; Secure; HttpOnly; SameSite=Lax
\`\`\``,
  needs: { response: webResponse(), cookies: webCookies() },
  judge({ response, cookies }) {
    if (!isHttps(response.url)) return NOT_HTTPS;
    if (cookies.length === 0) return NO_COOKIES;
    return cookies
      .filter((cookie) => !cookie.secure)
      .map((cookie) => ({
        ...cookieHit(response, cookie, 'lacks Secure'),
        risk: holdsSession(cookie) ? 'MEDIUM' : 'HARDENING',
      }));
  },
});
