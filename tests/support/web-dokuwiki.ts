import { spawn, execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findProgram } from './programs';

const HOME = '/usr/share/dokuwiki';
const php = findProgram(['php']);

/** Debian's packages dokuwiki, php-cli and php-xml. */
export const hasDokuwiki = php !== undefined && existsSync(HOME);
export const WIKI_ACCOUNT = {
  kind: 'loginPassword',
  label: 'Reader',
  login: 'ann',
  password: 'lantern-by-night',
} as const;

/** What is true of the wiki as it is served here, as "check path". Any other finding is false. */
export const WIKI_FLAWS = [
  // PHP's server speaks no TLS, and DokuWiki sends none of these headers.
  'cleartext-http /',
  'cleartext-form /doku.php',
  'frameable-page /',
  'missing-csp /',
  'missing-nosniff /',
  'version-disclosure /',
  // Unlike Apache, it hands out every file.
  'exposed-configuration-file /.htaccess',
  'exposed-dependency-list /vendor/composer/installed.json',
  // With no base URL set, the canonical link is built from the Host header.
  'host-header-trust /',
  'host-header-trust /doku.php',
  'missing-security-txt /.well-known/security.txt',
];

/** Debian's DokuWiki under PHP's own server, with a start page for all and a namespace for one reader. */
export async function serveDokuwiki() {
  const folder = mkdtempSync(path.join(tmpdir(), 'glacis-wiki-'));
  const write = (file: string, text: string) => {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), text);
  };
  for (const name of 'attic cache index locks log media media_attic media_meta meta tmp'.split(' '))
    write(`data/${name}/.keep`, '');
  const hash = execFileSync(php!, [
    '-r',
    `echo password_hash('${WIKI_ACCOUNT.password}', PASSWORD_BCRYPT, ['cost' => 4]);`,
  ]);
  write('conf/users.auth.php', `ann:${hash}:Ann:ann@practice.invalid:user\n`);
  write('conf/acl.auth.php', '* @ALL 1\nteam:* @ALL 0\nteam:* @user 1\n');
  write(
    'conf/local.php',
    `<?php $conf = array_merge($conf, ['savedir' => '${folder}/data', 'useacl' => 1, 'updatecheck' => 0, 'dnslookups' => 0, 'disableactions' => 'register,resendpwd']);`,
  );
  write('data/pages/start.txt', '====== Welcome ======\nSee [[team:plans]].');
  write('data/pages/team/plans.txt', '====== Plans ======\nFor members only.');
  write('prepend.php', `<?php define('DOKU_CONF', '${folder}/conf/');`);

  const settings = [
    `auto_prepend_file=${folder}/prepend.php`,
    `session.save_path=${folder}/data/tmp`,
    'opcache.enable_cli=1',
  ];
  const server = spawn(php!, [...settings.flatMap((one) => ['-d', one]), '-S', '127.0.0.1:0', '-t', HOME], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const close = () => {
    server.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  return new Promise<{ url: string; close(): void }>((resolve, reject) => {
    server.on('exit', () => reject(new Error('PHP did not start.')));
    server.stderr.on('data', (line) => {
      const url = /\((http:.*)\) started/.exec(String(line))?.[1];
      if (url) resolve({ url: `${url}/`, close });
    });
  });
}
