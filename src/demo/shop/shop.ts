import type { IncomingMessage } from 'node:http';
import { accounts, PRACTICE_ACCOUNT } from './accounts';
import { exposures } from './exposures';
import { injections } from './injections';
import type { Answer, Visit } from './route';

export const SHOP_PATH = '/shop';
const MAX_BODY_LENGTH = 64 * 1024;

export type Shop = (request: IncomingMessage, flawed: boolean) => Promise<Answer | undefined>;

function layout({ title, body }: Answer, { user }: Visit): string {
  const session = user
    ? '<a href="/shop/logout">Log out</a>'
    : `<a href="${PRACTICE_ACCOUNT.path}">Log in</a>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>${title}</title>
</head>
<body>
<nav><a href="${SHOP_PATH}">Shop</a> ${session}</nav>
<main>
<h1>${title}</h1>
${String(body)}
</main>
</body>
</html>
`;
}

function index(links: string[]): Answer {
  const items = links.map((link) => link.replaceAll('&', '&amp;'));
  return {
    title: 'Departments',
    body: `<ul>\n${items.map((link) => `<li><a href="${link}">${link}</a></li>\n`).join('')}</ul>`,
  };
}

async function readBody(request: IncomingMessage): Promise<string> {
  let body = '';
  for await (const chunk of request.setEncoding('utf8')) body = (body + chunk).slice(0, MAX_BODY_LENGTH);
  return body;
}

/** Gives undefined for a path that no department has. */
export function openShop(secure: boolean): Shop {
  const customers = accounts(secure);
  const departments = [customers, exposures(), injections()];
  return async (request, flawed) => {
    const { headers, method = 'GET' } = request;
    const scheme = secure ? 'https' : 'http';
    const url = new URL(`${scheme}://${headers.host ?? 'localhost'}${request.url}`);
    const body = await readBody(request);
    const form = headers['content-type']?.includes('x-www-form-urlencoded') ? body : '';
    const fields = new URLSearchParams([...url.searchParams, ...new URLSearchParams(form)]);
    const visit = { flawed, method, url, headers, body, fields, user: customers.userOf(headers) };
    let answer = url.pathname === SHOP_PATH ? index(departments.flatMap(({ links }) => links)) : undefined;
    for (const department of departments) answer ??= department.answer(visit);
    return answer?.title === undefined
      ? answer
      : { type: 'text/html', ...answer, body: layout(answer, visit) };
  };
}
