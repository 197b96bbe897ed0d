import { webResponse, webCookies } from '@/facts/web';
import { defineCheck } from '../check';
import { cookieHit, holdsSession, NO_COOKIES } from '../web-cookies';

export const cookieWithoutSamesite = defineCheck({
  id: 'cookie-without-samesite',
  kind: 'web',
  title: 'Session cookie sent across sites',
  risk: 'HARDENING',
  cwe: [1275],
  standards: ['A01:2021'],
  summary: 'A cookie whose name suggests a session has no SameSite of Lax or Strict.',
  description: `Browsers may attach the cookie to requests that other sites start, which is what cross-site request
forgery relies on. Not every browser takes a missing value as \`Lax\`.`,
  recommendation: `Set \`SameSite=Lax\` or \`Strict\`. Where embedding needs \`None\`, protect each request that changes
something with an anti-forgery token.

\`\`\`http
Set-Cookie: session=VALUE; Secure; HttpOnly; SameSite=Lax
\`\`\``,
  needs: { response: webResponse(), cookies: webCookies() },
  judge({ response, cookies }) {
    if (cookies.length === 0) return NO_COOKIES;
    return cookies
      .filter((cookie) => holdsSession(cookie) && (cookie.sameSite ?? 'none') === 'none')
      .map((cookie) => ({
        ...cookieHit(response, cookie, cookie.sameSite ? 'has SameSite=None' : 'lacks SameSite'),
        confidence: 'firm',
      }));
  },
});
