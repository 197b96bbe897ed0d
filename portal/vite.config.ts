import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { tanstackRouter } from '@tanstack/router-plugin/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { explorerFiles } from './explorer-files.js';
import { singleIcons } from './single-icons.js';

/** The server sends `name.gz` in place of `name` to a browser that accepts it. */
const gzipTwins: Plugin = {
  name: 'gzip-twins',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      const file = path.join(dir, name);
      writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
    }
  },
};

/** But for the API explorer, the portal only parses and prints documents, which graphql.web does in a fifth of the size. */
const smallGraphql: Plugin = {
  name: 'small-graphql',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^graphql$/ },
    handler(_source, importer = '') {
      const needsAll = /\/(api-explorer|graphql-language-service)\//.test(importer);
      return needsAll ? null : this.resolve('@0no-co/graphql.web', importer);
    },
  },
};

export default defineConfig({
  plugins: [
    tanstackRouter({ autoCodeSplitting: true }),
    react(),
    singleIcons(),
    explorerFiles,
    smallGraphql,
    gzipTwins,
  ],
  resolve: {
    alias: [{ find: /^@\//, replacement: fileURLToPath(new URL('../src/', import.meta.url)) }],
  },
  publicDir: '../public',
  logLevel: 'warn',
  server: { proxy: { '/apis': 'http://127.0.0.1:4100' } },
  build: {
    outDir: '../dist/portal',
    emptyOutDir: true,
    license: { fileName: 'licences.txt' },
    // The Content-Security-Policy allows no fonts or scripts in data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
  },
});
