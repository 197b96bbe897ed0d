import { spawn, execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { findProgram } from './programs';

const HOME = '/usr/share/dokuwiki';
const php = findProgram(['php']);

export const hasDokuwiki = php !== undefined && existsSync(HOME);
export const WIKI_ACCOUNT = {
  kind: 'loginPassword',
  label: 'Reader',
  login: 'ann',
  password: 'lantern-by-night',
} as const;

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
  onTestFinished(() => {
    server.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  });
  return new Promise<string>((resolve, reject) => {
    server.on('exit', () => reject(new Error('PHP did not start.')));
    server.stderr.on('data', (line) => {
      const url = /\((http:.*)\) started/.exec(String(line))?.[1];
      if (url) resolve(`${url}/`);
    });
  });
}
