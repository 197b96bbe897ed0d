import { DAY_MS } from '@/domain/time-zone';
import { OPEN_TOOLS } from './open-tools';
import { json, type Answer, type Department, type Visit } from './route';
import { MADE_UP, STRAY_FILES } from './stray-files';

const MADE_UP_SESSION = '5F1C0A7E93B24D68A1E7C3B9D0F24A6B';

const script = (body: string): Answer => ({ type: 'text/javascript', body });

/** Pages that give too much away. Each correct twin keeps something that looks like the flaw and is none. */
const PAGES: Record<string, (visit: Visit) => Answer | undefined> = {
  '/shop/offers.php': ({ flawed }) => ({
    title: 'Offers',
    body: `${flawed ? '<b>Warning</b>:  Undefined variable $offer in <b>/srv/shop/offers.php</b> on line <b>8</b>' : ''}
<p>Lanterns at half price.</p>
<script src="/shop/static/jquery.js"></script>
<script src="/shop/static/offers.js"></script>`,
  }),
  '/shop/static/jquery.js': ({ flawed }) =>
    script(`/*! jQuery v${flawed ? '1.12.4' : '3.7.1'} | Only the banner, for practice. */\n`),
  '/shop/static/offers.js': () => script('window.offers=[];\n//# sourceMappingURL=offers.js.map\n'),
  '/shop/static/offers.js.map': ({ flawed }) => {
    const source = `// Deploy with ${MADE_UP.repositoryToken}\nwindow.offers = [];\n`;
    return json({
      version: 3,
      sources: ['src/offers.ts'],
      mappings: '',
      ...(flawed && { sourcesContent: [source] }),
    });
  },
  '/shop/delivery': ({ flawed }) => ({
    title: 'Delivery',
    headers: { 'x-backend-server': flawed ? '10.20.0.7:8080' : 'web-2' },
    body: `<!-- ${flawed ? `Courier login: shop, password: ${MADE_UP.password}` : 'Courier password: ask the office'} -->
<p>Your smart lantern answers at 192.168.4.1.</p>
<p data-key="${flawed ? MADE_UP.paymentKey : MADE_UP.paymentKey.replace('sk', 'pk')}">We deliver on weekdays.</p>
<p><a href="/shop/offers.php${flawed ? `;jsessionid=${MADE_UP_SESSION}` : ''}">Offers</a></p>`,
  }),
  '/shop/staff.json': ({ flawed }) =>
    json([{ name: 'Sam', ...(flawed ? { passwordHash: MADE_UP.hash } : { hasPassword: true }) }]),
  '/shop/old-browsers': ({ flawed }) => ({
    title: 'Old browsers',
    // The policy keeps a visitor's browser from ever asking that host.
    headers: flawed ? { 'content-security-policy': "default-src 'none'" } : {},
    body: flawed
      ? '<script src="https://practice.polyfill.io/none.js"></script>'
      : '<p>We no longer use polyfill.io.</p>',
  }),
  '/shop/winter-catalogue': ({ flawed }) => ({
    status: 404,
    title: 'Page not found',
    body: flawed ? '<p>This page shows because you have <code>DEBUG = True</code> in your settings.</p>' : '',
  }),
  '/shop/account/addresses': ({ flawed, user }) =>
    user
      ? {
          title: 'Your addresses',
          headers: { 'cache-control': `${flawed ? 'public' : 'private'}, max-age=600` },
          body: '<p>1 Wick Lane</p>',
        }
      : { status: 303, headers: { location: '/shop/login' }, body: '' },
  '/.well-known/security.txt': ({ flawed }) => {
    const expires = new Date(Date.now() + 30 * DAY_MS).toISOString();
    return flawed ? undefined : { body: `Contact: mailto:security@practice.invalid\nExpires: ${expires}\n` };
  },
};

export function exposures(): Department {
  return {
    links: Object.keys(PAGES).filter((path) => path.startsWith('/shop/') && !path.includes('/static/')),
    answer(visit) {
      const path = visit.url.pathname.replace(/;.*/, '');
      return (
        PAGES[path]?.(visit) ??
        OPEN_TOOLS[path]?.[visit.flawed ? 0 : 1] ??
        (visit.flawed ? STRAY_FILES[path] : undefined)
      );
    },
  };
}
