import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** What differs most between the databases. */
const ON_BOTH_DATABASES = '{process,upgrade}';

const serverSuite = (database, files = '*') => ({
  extends: true,
  test: {
    name: database,
    include: [`tests/server/**/${files}.test.ts`],
    globalSetup: `tests/support/server/setup-${database}.ts`,
  },
});

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@\//, replacement: fileURLToPath(new URL('src/', import.meta.url)) },
      // Libraries load the CommonJS build, and a schema must come from one copy.
      { find: /^graphql$/, replacement: 'graphql/index.js' },
      // Node cannot load the icons as ES modules, whose imports name no file extension.
      ...['@fluentui/react-components', '@fluentui/react-icons'].map((name) => ({
        find: new RegExp(`^${name}$`),
        replacement: createRequire(import.meta.url).resolve(name),
      })),
    ],
  },
  test: {
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
    maxWorkers: 2,
    // Files share a process, and so its modules and the scans that they have in common. None may mock a module.
    isolate: false,
    // The projects load the same source, which is then transformed once.
    experimental: { fsModuleCache: true, fsModuleCachePath: '.output/vitest' },
    // Optimising the embedded database's WebAssembly takes longer than the tests use it.
    execArgv: ['--max-semi-space-size=64', '--liftoff-only'],
    setupFiles: ['tests/support/setup.ts'],
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['tests/{unit,conventions}/**/*.test.{ts,tsx}'] },
      },
      { extends: true, test: { name: 'checks', include: ['tests/checks/**/*.test.ts'] } },
      serverSuite('pglite', process.env.GLACIS_TEST_FULL ? '*' : ON_BOTH_DATABASES),
      serverSuite('postgres'),
    ],
  },
});
