import { cpSync } from 'node:fs';
import { defineConfig } from 'wxt';
import { singleIcons } from './portal/single-icons';
import { archiveName } from './src/domain/pairing';

export default defineConfig({
  srcDir: 'src',
  entrypointsDir: '../entrypoints',
  imports: false,
  modules: ['@wxt-dev/module-react'],
  manifestVersion: 3,
  vite: () => ({
    plugins: [singleIcons()],
    logLevel: 'warn',
    build: {
      license: { fileName: 'licences.txt' },
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1000,
    },
  }),
  zip: { zipSources: false, artifactTemplate: archiveName('{{browser}}') },
  hooks: {
    // The server offers them for download.
    'zip:extension:done': ({ config }, zip) => cpSync(zip, `dist/extension/${archiveName(config.browser)}`),
    'build:publicAssets': (_wxt, files) => {
      const portalWorker = files.findIndex((file) => file.relativeDest === 'service-worker.js');
      if (portalWorker >= 0) files.splice(portalWorker, 1);
    },
  },
  manifest: ({ browser }) => ({
    name: 'Glacis',
    description:
      'Shows what your Glacis server knows about the site that you are on, and inspects its pages.',
    action: { default_title: 'Glacis' },
    // docs/extension.md says what each is for.
    permissions: ['alarms', 'contextMenus', 'notifications', 'scripting', 'storage', 'tabs', 'activeTab'],
    optional_permissions: ['cookies'],
    optional_host_permissions: ['<all_urls>'],
    commands: { _execute_action: { suggested_key: { default: 'Alt+Shift+G' } } },
    // Firefox's default policy adds upgrade-insecure-requests, which would cut off a server on plain HTTP.
    content_security_policy: { extension_pages: "script-src 'self'; object-src 'none'" },
    ...(browser === 'firefox'
      ? {
          browser_specific_settings: {
            gecko: {
              id: '{6f1c7a52-93d4-4b0e-8a37-5c2e9d41b7f8}',
              strict_min_version: '142.0',
              data_collection_permissions: {
                required: ['authenticationInfo', 'browsingActivity', 'websiteContent'],
              },
            },
          },
        }
      : { minimum_chrome_version: '120' }),
  }),
});
