import { defineConfig, type UserConfig } from 'tsdown';
import { callSites } from './scripts/call-sites';
import { licenceNotices } from './scripts/licence-notices';

const common: UserConfig = {
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  dts: false,
  plugins: [callSites()],
  deps: {
    // Every scan of some kind needs these, and Node takes twice as long to load them from their own files.
    alwaysBundle: [
      ...['undici', 'tough-cookie', 'tldts', 'htmlparser2', 'otpauth', 'p-queue'],
      ...['commander', 'yauzl', /^semver\//],
    ],
    onlyBundle: false,
  },
  // The portal is built into the same folder.
  clean: ['dist/*.js', 'dist/scan', 'dist/starters'],
  logLevel: 'warn',
};

export default defineConfig([
  {
    ...common,
    entry: {
      glacis: 'src/cli/main.ts',
      'explorer-process': 'src/explore/process/child.ts',
      'import-thread': 'src/server/areas/scans/import-thread.ts',
      'database-create': 'src/server/db/embedded-create.ts',
      'database-thread': 'src/server/db/embedded-thread.ts',
    },
    // What `--demo` and the learning centre scan.
    copy: [
      {
        from: [
          'tests/fixtures/android/{shop-vulnerable,shop-fixed,vault,vault-fixed}.apk',
          'tests/fixtures/ios/shop-*.ipa',
        ],
        to: 'dist/samples',
      },
      // What `glacis agent new` writes.
      { from: 'src/scan/agents/starters', to: 'dist' },
    ],
  },
  // Built apart, a scan shares no chunks with the server, and so loads fewer files.
  {
    ...common,
    entry: {
      'scan-process': 'src/scan/process/child.ts',
      'agent-sandbox': 'src/scan/agents/sandbox/thread.ts',
    },
    outputOptions: { chunkFileNames: 'scan/[name]-[hash].js' },
  },
  // What a server offers for download: one file that needs only Node.
  {
    ...common,
    entry: { glacis: 'src/cli/client.ts' },
    outDir: 'dist/client',
    fixedExtension: true,
    clean: false,
    minify: true,
    plugins: [licenceNotices()],
    deps: { alwaysBundle: () => true, onlyBundle: false },
    outputOptions: { codeSplitting: false },
  },
]);
