// Run in a network namespace of its own: scans the flawed practice shop with Glacis and with wapiti.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startPracticeSite, type PracticeSiteOptions } from '@/demo/practice-site';
import { isInNamespace } from '../support/namespace';
import { GLACIS, measure } from './harness';

/** All that report flaws, less those that guess passwords, or need a download or a server of wapiti's own. */
const MODULES =
  'backup,blindsql,cookieflags,crlf,csp,csrf,exec,file,htaccess,http_headers,permanentxss,redirect,shellshock,sql,xss';

if (!isInNamespace) throw new Error('Run this through the web-accuracy benchmark.');

/** Each scanner gets a new shop, so that neither reads what the other stored. */
async function inShop<Result>(
  variant: PracticeSiteOptions['variant'],
  scan: (url: string) => Promise<Result>,
) {
  const site = await startPracticeSite({ variant, shop: true });
  return scan(site.url).finally(() => site.close());
}

async function glacis(url: string) {
  const { stdout, cpuSeconds } = await measure([
    ...GLACIS,
    'scan',
    url,
    '--profile',
    'full',
    '--rate',
    '0',
    '--format',
    'json',
  ]);
  return {
    cpuSeconds,
    findings: JSON.parse(stdout).findings.map(({ checkId, location }) => ({ checkId, location })),
  };
}

async function wapiti(url: string) {
  const folder = mkdtempSync(path.join(tmpdir(), 'glacis-wapiti-'));
  const report = path.join(folder, 'report.json');
  try {
    const options = [
      '--endpoint',
      url,
      '--no-bugreport',
      '--store-session',
      folder,
      '--store-config',
      folder,
    ];
    const { cpuSeconds } = await measure([
      'wapiti',
      '-u',
      url,
      '-m',
      MODULES,
      '-f',
      'json',
      '-o',
      report,
      ...options,
    ]);
    const { vulnerabilities } = JSON.parse(readFileSync(report, 'utf8'));
    const findings = Object.entries<Record<string, string>[]>(vulnerabilities).flatMap(([category, found]) =>
      found.map(({ path, parameter, info }) => ({ category, path, parameter, info })),
    );
    return { cpuSeconds, findings };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

console.log(
  JSON.stringify({
    peer: await inShop('flawed', wapiti),
    flawed: await inShop('flawed', glacis),
    correct: await inShop('correct', glacis),
  }),
);
