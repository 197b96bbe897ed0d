import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findProgram } from './programs';
import { makeCertificate } from './certificates';

const HOME = '/usr/share/simplesamlphp';
const php = findProgram(['php']);

/** Debian's packages simplesamlphp, php-cli and php-xml. */
export const hasIdentityProvider = php !== undefined && existsSync(HOME);
const PROVIDER_ID = 'urn:example:provider';

/**
 * SimpleSAMLphp under PHP's own server. It reads its settings anew for each request, so `set` acts at once.
 * It signs with the key `first` unless told otherwise; `second` and `stranger` are there to change to.
 */
export async function serveIdentityProvider() {
  const folder = mkdtempSync(path.join(tmpdir(), 'glacis-saml-'));
  mkdirSync(path.join(folder, 'metadata'));
  const write = (file, text) => writeFileSync(path.join(folder, file), text);
  const writePhp = (file, variable, value) => {
    write(`${file}.json`, JSON.stringify(value));
    write(file, `<?php $${variable} = json_decode(file_get_contents(__FILE__ . '.json'), true);`);
  };
  await Promise.all(
    ['first', 'second', 'stranger'].map(async (name) => {
      const { key, cert } = await makeCertificate({ names: [name], rsaBits: 2048 });
      write(`${name}.key`, key);
      write(`${name}.crt`, cert);
    }),
  );

  const server = spawn(php, ['-d', `session.save_path=${folder}`, '-S', '127.0.0.1:0', '-t', `${HOME}/www`], {
    env: { ...process.env, SIMPLESAMLPHP_CONFIG_DIR: folder },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const url = await new Promise((resolve, reject) => {
    server.on('exit', () => reject(new Error('PHP did not start.')));
    server.stderr.on('data', (line) => {
      const found = /\((http:.*)\) started/.exec(String(line))?.[1];
      if (found) resolve(found);
    });
  });

  const trusted = [];
  const writeConfig = () =>
    writePhp('config.php', 'config', {
      baseurlpath: `${url}/`,
      certdir: folder,
      tempdir: folder,
      metadatadir: path.join(folder, 'metadata'),
      secretsalt: 'for tests',
      timezone: 'UTC',
      showerrors: true,
      'logging.handler': 'stderr',
      'enable.saml20-idp': true,
      'module.enable': { exampleauth: true, core: true, saml: true },
      'session.cookie.secure': false,
      'metadata.sources': [{ type: 'flatfile' }, ...trusted.map((xml) => ({ type: 'xml', xml }))],
    });

  const provider = {
    url,
    /** Registers a service provider by its metadata, less the wish for signed assertions, which would overrule `set`. */
    trust(xml) {
      trusted.unshift(xml.replace('WantAssertionsSigned="true"', ''));
      writeConfig();
    },
    /** With a `login` of `name:password` it shows its form; without, it vouches at once. `hosted` overrides its own metadata. */
    set({ attributes = {}, login, entityId = PROVIDER_ID, key = 'first', hosted = {} } = {}) {
      const source = login
        ? { 0: 'exampleauth:UserPass', [login]: attributes }
        : { 0: 'exampleauth:StaticSource', ...attributes };
      writePhp('authsources.php', 'config', { people: source });
      writePhp('metadata/saml20-idp-hosted.php', 'metadata', {
        [entityId]: {
          host: '__DEFAULT__',
          auth: 'people',
          privatekey: `${key}.key`,
          certificate: `${key}.crt`,
          ...hosted,
        },
      });
    },
    metadata: async () => (await fetch(`${url}/saml2/idp/metadata.php`)).text(),
    /** The `SAMLResponse` with which it answers a request. */
    async answer(requestUrl) {
      const page = await (await fetch(new URL(requestUrl, url))).text();
      const response = /name="SAMLResponse" value="([^"]+)"/.exec(page)?.[1];
      if (!response) throw new Error(`SimpleSAMLphp did not answer: ${page}`);
      return response;
    },
    close() {
      server.kill('SIGKILL');
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
  writeConfig();
  provider.set();
  return provider;
}
