import { readFileSync } from 'node:fs';

const STORE_ICON = readFileSync('public/icon/48.png');
export const STORE_IMAGE = `data:image/png;base64,${STORE_ICON.toString('base64')}`;

/** Arrays that hold each value at its path. */
function nested(entries) {
  const root = [];
  for (const [path, value] of entries)
    path.slice(0, -1).reduce((list, index) => (list[index] ??= []), root)[path.at(-1)] = value;
  return root;
}

const block = (key, data) =>
  `<script nonce="n">AF_initDataCallback({key: '${key}', hash: '7', data:${JSON.stringify(data)}, sideChannel: {}});</script>`;

/** With `sparse`, the last fields are in an object, as some of Google's pages have them. */
export function playPage({ id, title, version, released, sparse }, origin) {
  const versionField = [version ? [[version]] : null, [[[34]]]];
  const updatedField = [['A day', [Date.parse(released) / 1000, 0]]];
  const app = nested([
    [[0, 0], title],
    [[68, 0], 'Example Ltd'],
    [[73, 0, 1], 'Buy things'],
    [[95, 0, 3, 2], `${origin}/icon/${id}`],
    ...(sparse
      ? [[[100], { 141: versionField, 146: updatedField }]]
      : [
          [[140], versionField],
          [[145], updatedField],
        ]),
  ]);
  return block('ds:3', [null, [1]]) + block('ds:5', [null, [null, null, app]]);
}

export const betaPage = (origin) =>
  `<title>Join the Shop &amp; Go beta - TestFlight - Apple</title>
  <div class="app-icon" style="background-image: url(${origin}/icon/beta);"></div>`;

const software = ({ id, title, version, released }, index, origin) => ({
  wrapperType: 'software',
  trackId: 1000 + index,
  bundleId: id,
  trackName: title,
  artistName: 'Example Ltd',
  version,
  currentVersionReleaseDate: released,
  artworkUrl100: `${origin}/icon/${id}`,
  price: 0.99,
});

/** All three stores on one host. A test changes `apps`, or sets `reply` to answer everything with it. */
export function standInStores() {
  const stores = {
    apps: [
      { id: 'com.example.shop', title: 'Example Shop', version: '2.0', released: '2024-03-01T08:00:00Z' },
      { id: 'com.example.lists', title: 'Shop Lists', version: '7.1', released: '2023-11-20T08:00:00Z' },
    ],
    reply: undefined,
    handle(request, response) {
      const origin = `http://${request.headers.host}`;
      const { pathname, searchParams: query } = new URL(request.url, origin);
      const matches = (title, name) => title.toLowerCase().includes(query.get(name).toLowerCase());
      const apple = (test) => {
        const results = stores.apps.map((app, index) => software(app, index, origin)).filter(test);
        return JSON.stringify({ resultCount: results.length, results });
      };
      const pages = {
        '/lookup': () =>
          apple(
            ({ bundleId, trackId }) => bundleId === query.get('bundleId') || `${trackId}` === query.get('id'),
          ),
        '/search': () => apple(({ trackName }) => matches(trackName, 'term')),
        '/store/apps/details': () =>
          stores.apps.filter(({ id }) => id === query.get('id')).map((app) => playPage(app, origin))[0],
        '/store/search': () =>
          block('ds:4', []) +
          stores.apps
            .filter(({ title }) => matches(title, 'q'))
            .map(({ id }) => `<a href="/store/apps/details?id=${id}">`.repeat(2)),
        '/join/Open1234': () => betaPage(origin),
        '/join/Full1234': () => '<title>TestFlight - Apple</title>',
      };
      const body = pathname.startsWith('/icon/') ? STORE_ICON : pages[pathname]?.();
      const reply = stores.reply ?? { status: body ? 200 : 404, body };
      response.writeHead(reply.status ?? 200).end(reply.body);
    },
  };
  return stores;
}

export const storeUrls = (url) => ({ 'google-play': url, 'apple-app-store': url, testflight: url });
