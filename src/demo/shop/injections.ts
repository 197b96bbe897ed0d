import { echoes } from './injections/echoes';
import { graphqlApi } from './injections/graphql';
import { interpreters } from './injections/interpreters';
import { lookAlikes } from './injections/look-alikes';
import { queries } from './injections/queries';
import { sessions } from './injections/sessions';
import { trust } from './injections/trust';
import type { Department, Visit } from './route';

/** Any path under it answers, as on a site with a catch-all route. */
const CATCH_ALL = '/shop/pages/';

function traced({ flawed, url, headers }: Visit): ReturnType<Department['answer']> {
  if (!flawed) return { status: 405, body: 'Method not allowed\n' };
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
  return { type: 'message/http', body: `TRACE ${url.pathname} HTTP/1.1\r\n${lines.join('')}\r\n` };
}

/** The twins of the active checks. Their flaws are imitated: no input reaches a file, a shell or `eval`. */
export function injections(): Department {
  const parts = {
    ...echoes(),
    ...queries,
    ...interpreters,
    ...trust,
    ...sessions(),
    ...graphqlApi,
    ...lookAlikes(),
  };
  const routes = new Map(Object.entries(parts).map(([link, route]) => [link.replace(/\?.*/, ''), route]));
  return {
    links: Object.keys(parts).filter((link) => !/\.js$|\/graphql$|\/availability$/.test(link)),
    answer(visit) {
      const { pathname } = visit.url;
      if (visit.method === 'TRACE') return traced(visit);
      const wildcard = pathname.startsWith(CATCH_ALL)
        ? `${CATCH_ALL}about`
        : pathname.replace(/(?<=\/aisles\/).+/, '1');
      return routes.get(wildcard)?.(visit);
    },
  };
}
