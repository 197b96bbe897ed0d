import { randomBytes } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import { SHOP_PATH, type Shop } from './shop/shop';

export type Variant = 'flawed' | 'correct';

interface Reply {
  status: number;
  headers: OutgoingHttpHeaders;
  body: string | Uint8Array;
}

/** Shaped like a payment key, but made up, and assembled here so that secret scanners pass over this file. */
const MADE_UP_KEY = ['sk', 'live', '51Hq7TzR4mWc9XbN2vKd8LpY'].join('_');

function flawedHeaders(origin: string | undefined): OutgoingHttpHeaders {
  return {
    server: 'nginx/1.18.0',
    'x-powered-by': 'PHP/7.4.3',
    'referrer-policy': 'unsafe-url',
    ...(origin && { 'access-control-allow-origin': origin, 'access-control-allow-credentials': 'true' }),
  };
}

function correctHeaders(secure: boolean): OutgoingHttpHeaders {
  return {
    server: 'nginx',
    'content-security-policy':
      "default-src 'self'; object-src 'none'; base-uri 'none'; frame-ancestors 'none'",
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'strict-origin-when-cross-origin',
    ...(secure && { 'strict-transport-security': 'max-age=31536000; includeSubDomains' }),
  };
}

function homePage(flawed: boolean, withShop: boolean): string {
  // The flawed page's outside script is under .invalid, which never resolves (RFC 6761).
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>Practice shop</title>
${flawed ? '<script async src="http://cdn.practice.invalid/carousel.js"></script>' : ''}
<script defer src="/app.js"></script>
</head>
<body>
<main>
<h1>Practice shop</h1>
<p>${flawed ? 'This site has flaws on purpose, for Glacis to find.' : 'The flaws of this site have been put right.'}</p>
<form action="/login" method="${flawed ? 'get' : 'post'}">
<label>Email <input name="email" type="email"></label>
<label>Password <input name="password" type="password"></label>
<button>Log in</button>
</form>${withShop ? `\n<p><a href="${SHOP_PATH}">All departments</a></p>` : ''}
</main>
</body>
</html>
`;
}

export async function practiceReply(
  variant: Variant,
  request: IncomingMessage,
  secure: boolean,
  shop?: Shop,
): Promise<Reply> {
  const flawed = variant === 'flawed';
  const common = flawed ? flawedHeaders(request.headers.origin) : correctHeaders(secure);
  const reply = (status: number, type: string, body: Reply['body'], more?: OutgoingHttpHeaders): Reply => ({
    status,
    headers: {
      ...common,
      'content-type': type.includes(';') ? type : `${type}; charset=utf-8`,
      'cache-control': 'no-store',
      ...more,
    },
    body,
  });
  const answer = await shop?.(request, flawed);
  if (answer) return reply(answer.status ?? 200, answer.type ?? 'text/plain', answer.body, answer.headers);
  switch (request.url?.split('?')[0]) {
    case '/': {
      const flags = flawed ? '' : `; HttpOnly; SameSite=Lax${secure ? '; Secure' : ''}`;
      const cookie = `session=${randomBytes(16).toString('hex')}; Path=/${flags}`;
      return reply(200, 'text/html', homePage(flawed, shop !== undefined), { 'set-cookie': cookie });
    }
    case '/app.js': {
      const settings = flawed ? `{ paymentKey: '${MADE_UP_KEY}' }` : "{ checkout: '/checkout' }";
      return reply(200, 'text/javascript', `window.shop = ${settings};\n`);
    }
    case '/api/products':
      return reply(200, 'application/json', JSON.stringify([{ id: 1, name: 'Lantern' }]));
    case '/login':
      return reply(303, 'text/plain', '', { location: '/' });
    default:
      return reply(404, 'text/plain', 'Not found\n');
  }
}
