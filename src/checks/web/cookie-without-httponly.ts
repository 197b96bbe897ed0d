import { webResponse, webCookies } from '@/facts/web';
import { defineCheck } from '../check';
import { cookieHit, holdsSession, NO_COOKIES } from '../web-cookies';

export const cookieWithoutHttponly = defineCheck({
  id: 'cookie-without-httponly',
  kind: 'web',
  title: 'Session cookie without HttpOnly',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:L/I:N/A:N',
  cwe: [1004],
  standards: ['A05:2021'],
  summary: 'Scripts can read a cookie whose name suggests that it holds a session.',
  description: `An injected or compromised script can copy the cookie and use the visitor's session from elsewhere,
long after the page is closed.`,
  recommendation: `Set \`HttpOnly\` on each cookie that only the server needs.

\`\`\`js
response.cookie('session', id, { httpOnly: true, secure: true, sameSite: 'lax' });
\`\`\``,
  needs: { response: webResponse(), cookies: webCookies() },
  judge({ response, cookies }) {
    if (cookies.length === 0) return NO_COOKIES;
    return cookies
      .filter((cookie) => holdsSession(cookie) && !cookie.httpOnly)
      .map((cookie) => ({ ...cookieHit(response, cookie, 'lacks HttpOnly'), confidence: 'firm' }));
  },
});
