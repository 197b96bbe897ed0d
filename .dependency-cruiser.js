const scanner = ['domain', 'formats', 'code', 'facts', 'net', 'gather', 'checks'];

/** Each room, and the rooms that it may import. docs/architecture.md says what lives in them. */
export const rooms = {
  domain: [],
  formats: [],
  code: ['formats', 'facts', 'domain'],
  facts: ['domain'],
  net: ['domain'],
  gather: ['formats', 'code', 'facts', 'net', 'domain'],
  checks: ['facts', 'domain'],
  scan: scanner,
  explore: ['formats', 'code', 'facts', 'gather', 'domain'],
  integrations: ['net', 'domain'],
  server: [...scanner, 'scan', 'explore', 'integrations', 'demo'],
  cli: ['server', 'scan', 'net', 'demo', 'api', 'domain'],
  demo: ['domain'],
  api: ['formats', 'domain'],
  ui: ['domain'],
  features: ['api', 'ui', 'facts', 'domain'],
  extension: ['features', 'api', 'ui', 'checks', 'facts', 'domain'],
  portal: ['features', 'api', 'ui', 'domain'],
  entrypoints: ['extension'],
};

/** Server areas in order. One imports only those before it, and reaches the rest by an event. */
export const areas = ['accounts', 'assets', 'credentials', 'ui-rules', 'agents', 'scans', 'tickets'];

const folder = (room) => (['portal', 'entrypoints'].includes(room) ? `^${room}/` : `^src/${room}/`);
const area = (name) => `^src/server/areas/${name}/`;

export default {
  forbidden: [
    { name: 'no-cycles', from: {}, to: { circular: true } },
    { name: 'known-rooms', from: { pathNot: Object.keys(rooms).map(folder), path: '^src/' }, to: {} },
    ...Object.entries(rooms).map(([room, allowed]) => ({
      name: `room-${room}`,
      from: { path: folder(room) },
      to: { path: '^(src|portal|entrypoints|tests|scripts)/', pathNot: [room, ...allowed].map(folder) },
    })),
    {
      name: 'features-stay-apart',
      from: { path: '^src/features/([^/]+)/' },
      to: { path: '^src/features/', pathNot: '^src/features/$1/' },
    },
    {
      name: 'pure-rooms-need-no-node',
      from: { path: ['domain', 'facts', 'checks'].map(folder) },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'scanners-connect-through-net',
      from: { path: ['gather', 'scan', 'explore', 'integrations'].map(folder) },
      to: { path: ['^(node:)?(https?|http2|tls|dgram|dns)(/|$)', 'node_modules/undici/'] },
    },
    ...areas.map((name, index) => ({
      name: `area-${name}`,
      from: { path: area(name) },
      to: { path: '^src/server/areas/', pathNot: areas.slice(0, index + 1).map(area) },
    })),
    {
      name: 'stores-are-private',
      from: { path: '^src/server/areas/([^/]+)/' },
      to: { path: '^src/server/areas/.*store\\.ts$', pathNot: '^src/server/areas/$1/' },
    },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: ['\\.gen\\.ts$'] },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
