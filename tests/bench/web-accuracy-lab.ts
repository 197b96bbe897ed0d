// Run in a network namespace of its own: scans the practice shop with Glacis and with wapiti, and a real wiki.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PRACTICE_ACCOUNT, startPracticeSite, type PracticeSiteOptions } from '@/demo/practice-site';
import { testAuthority, trustedCertificate } from '../support/certificates';
import { isInNamespace } from '../support/namespace';
import { hasDokuwiki, serveDokuwiki, WIKI_ACCOUNT } from '../support/web-dokuwiki';
import { GLACIS, measure } from './harness';

/** All that report flaws, less those that guess passwords, or need a download or a server of wapiti's own. */
const MODULES =
  'backup,blindsql,cookieflags,crlf,csp,csrf,exec,file,htaccess,http_headers,permanentxss,redirect,shellshock,sql,xss';

if (!isInNamespace) throw new Error('Run this through the web-accuracy benchmark.');

const folder = mkdtempSync(path.join(tmpdir(), 'glacis-accuracy-'));
const saved = (name: string, text: string) => {
  writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
};

/** Each scan gets a new shop, so that none reads what another stored. */
async function inShop<Result>(options: PracticeSiteOptions, scan: (url: string) => Promise<Result>) {
  const site = await startPracticeSite({ ...options, shop: true });
  return scan(site.url).finally(() => site.close());
}

async function glacis(url: string, account?: { login: string; password: string; url?: string }) {
  const flags = [
    ...'--profile full --rate 0 --format json --ca'.split(' '),
    saved('ca.pem', testAuthority.cert),
  ];
  if (account)
    flags.push(
      '--credentials',
      saved('logins.json', JSON.stringify([{ kind: 'loginPassword', ...account }])),
    );
  const { stdout, cpuSeconds } = await measure([...GLACIS, 'scan', url, ...flags]);
  const { findings, coverage, assets } = JSON.parse(stdout);
  return {
    cpuSeconds,
    findings: findings.map(({ checkId, location }) => ({ checkId, location })),
    notRun: coverage.filter(({ outcome }) => outcome === 'not_run').length,
    loggedIn: assets[0].observation.logins?.[0].outcome === 'logged_in',
  };
}

async function wapiti(url: string) {
  const report = path.join(folder, 'report.json');
  const stores = ['--store-session', folder, '--store-config', folder];
  const flags = ['-m', MODULES, '-f', 'json', '-o', report, '--endpoint', url, '--no-bugreport', ...stores];
  const { cpuSeconds } = await measure(['wapiti', '-u', url, ...flags]);
  const { vulnerabilities } = JSON.parse(readFileSync(report, 'utf8'));
  const findings = Object.entries<Record<string, string>[]>(vulnerabilities).flatMap(([category, found]) =>
    found.map(({ path, parameter, info }) => ({ category, path, parameter, info })),
  );
  return { cpuSeconds, findings };
}

async function scanWiki() {
  const { url, close } = await serveDokuwiki();
  return glacis(url, WIKI_ACCOUNT).finally(close);
}

try {
  const { path: url, ...account } = PRACTICE_ACCOUNT;
  const asCustomer = (shop: string) => glacis(shop, { ...account, url });
  const tls = await trustedCertificate();
  const results = {
    peer: await inShop({ variant: 'flawed', tls }, wapiti),
    flawed: await inShop({ variant: 'flawed', tls }, asCustomer),
    correct: await inShop({ variant: 'correct', tls }, asCustomer),
    wiki: hasDokuwiki ? await scanWiki() : undefined,
  };
  console.log(JSON.stringify(results));
} finally {
  rmSync(folder, { recursive: true });
}
