// Addresses and headers that the flawed twin takes on trust.
import { json } from '../route';
import { escapeHtml, field, type Routes } from './parts';

/** What a server that does not check for line breaks would send. Node itself refuses to. */
function headerLines(text: string): Record<string, string> {
  const [first = '', ...added] = text.split(/\r?\n/).map((line) => line.replace(/[^ -~]/g, ''));
  const pairs = added.flatMap((line) => {
    const [, name, value = ''] = /^([\w-]+):\s*(.*)/.exec(line) ?? [];
    return name && !/^(content-|transfer-|connection|trailer)/i.test(name) ? [[name, value]] : [];
  });
  return { ...Object.fromEntries(pairs), 'content-language': first };
}

export const trust: Routes = {
  '/shop/go?next=/shop': (visit) => {
    const { origin } = visit.url;
    const next = new URL(URL.canParse(field(visit, 'next'), origin) ? field(visit, 'next') : '/shop', origin);
    // The correct twin still repeats the value, but within the site.
    const inside = `/shop?from=${encodeURIComponent(field(visit, 'next'))}`;
    const location =
      next.origin === origin ? next.pathname.replace(/^\/+/, '/') : visit.flawed ? next.href : inside;
    return { status: 302, headers: { location }, body: '' };
  },
  '/shop/language?code=en': (visit) => ({
    title: 'Language',
    headers: headerLines(visit.flawed ? field(visit, 'code') : encodeURIComponent(field(visit, 'code'))),
    body: '<p>Your choice was noted.</p>',
  }),
  '/shop/api/basket': ({ flawed, url, headers: { origin = '' } }) => {
    const own = `${url.protocol}//${url.hostname}`;
    const trusted = flawed && (origin === 'null' || origin.startsWith(own));
    const headers = {
      'access-control-allow-origin': trusted ? origin : url.origin,
      'access-control-allow-credentials': 'true',
      vary: 'Origin',
    };
    return json({ items: [] }, { headers });
  },
  '/shop/api/offers': (visit) => {
    const callback = field(visit, 'callback');
    const offers = json({ offers: ['Two lanterns for one'], ...(callback && { ignored: callback }) });
    return visit.flawed && /^\w+$/.test(callback)
      ? { type: 'text/javascript', body: `/**/ ${callback}(${String(offers.body)});` }
      : offers;
  },
  '/shop/share': ({ flawed, url, headers }) => {
    const host = escapeHtml(String(headers['x-forwarded-host'] ?? url.host));
    const link = flawed ? `${url.protocol}//${host}/shop` : '/shop';
    return {
      title: 'Share',
      body: `<p>You reached us as ${host}. Pass on <a href="${link}">this link</a>.</p>`,
    };
  },
};
