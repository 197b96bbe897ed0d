import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: {
    glacis: 'src/cli/main.ts',
    'scan-process': 'src/scan/process/child.ts',
    'import-thread': 'src/server/areas/scans/import-thread.ts',
    'database-thread': 'src/server/db/embedded-thread.ts',
  },
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  dts: false,
  deps: {
    // Every web scan needs these, and Node takes twice as long to load them from their own files.
    alwaysBundle: ['undici', 'tough-cookie', 'tldts', 'htmlparser2', 'otpauth', 'p-queue'],
    onlyBundle: false,
  },
  // The portal is built into the same folder.
  clean: ['dist/*.js'],
  // What `--demo` scans.
  copy: [
    {
      from: ['tests/fixtures/android/shop-vulnerable.apk', 'tests/fixtures/ios/shop-*.ipa'],
      to: 'dist/samples',
    },
  ],
  logLevel: 'warn',
});
