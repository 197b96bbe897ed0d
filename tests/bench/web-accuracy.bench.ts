import { fileURLToPath } from 'node:url';
import { activeChecks } from '@/checks/active-checks';
import { urlPattern } from '@/domain/place';
import { runLab } from '../support/namespace';
import { findProgram } from '../support/programs';
import { seconds } from './harness';

/** By wapiti's category, or by the start of its sentence: the checks of ours that report the same flaw. */
const COUNTERPARTS: [RegExp, string[]][] = [
  [/^Cross Site Scripting/, ['reflected-xss', 'stored-xss']],
  [/SQL Injection/, ['sql-injection', 'xpath-injection', 'ldap-injection']],
  [/^Command execution/, ['command-injection', 'template-injection']],
  [/^Path Traversal/, ['path-traversal']],
  [/^CRLF Injection/, ['header-injection']],
  [/^Open Redirect/, ['open-redirect']],
  [/^Cross Site Request Forgery/, ['missing-csrf-defence']],
  [/^Backup file/, ['exposed-backup-file']],
  [/^Content Security Policy/, ['missing-csp', 'weak-csp']],
  [/^HttpOnly Flag/, ['cookie-without-httponly']],
  [/^Secure Flag/, ['cookie-without-secure']],
  [/X-Frame-Options/, ['frameable-page']],
  [/X-Content-Type-Options/, ['missing-nosniff']],
  [/Strict-Transport-Security/, ['missing-hsts']],
];
/** Current browsers ignore this header, so its absence is no flaw. */
const OBSOLETE = /X-XSS-Protection/;

function isMatched({ category, info, path, parameter }, findings): boolean {
  const ids = COUNTERPARTS.find(([sign]) => sign.test(`${category} ${info}`))?.[1] ?? [];
  const pathOf = (url) => new URL(urlPattern(new URL(url, 'http://shop.invalid').href)).pathname;
  // wapiti files what it says of cookies and headers under the start page.
  const anywhere = /Flag cookie|Headers|Policy/.test(category);
  return findings.some(
    ({ checkId, location }) =>
      ids.includes(checkId) &&
      (anywhere || pathOf(location.url) === pathOf(path)) &&
      (!parameter || location.item === parameter),
  );
}

export default async function () {
  if (!findProgram(['wapiti'])) throw new Error('wapiti is not installed.');
  const { peer, flawed, correct } = await runLab(
    fileURLToPath(new URL('web-accuracy-lab.ts', import.meta.url)),
  );
  const theirs = peer.findings.filter(({ info }) => !OBSOLETE.test(info));
  const missed = theirs.filter((finding) => !isMatched(finding, flawed.findings));
  for (const { category, path, info } of missed) console.error(`Missed: ${category} at ${path}: ${info}`);
  const firing = ({ findings }) =>
    activeChecks.filter(({ id }) => findings.some(({ checkId }) => checkId === id));
  return [
    {
      measure: "wapiti's findings in the flawed practice shop",
      glacis: `${theirs.length - missed.length} found, of ${flawed.findings.length} findings in all`,
      peer: `${theirs.length} (wapiti)`,
      goal: 'all',
      met: theirs.length > 0 && missed.length === 0,
    },
    {
      measure: 'Active checks that fire in the flawed shop, and in the correct one',
      glacis: `${firing(flawed).length} and ${firing(correct).length}`,
      goal: `${activeChecks.length} and 0`,
      met: firing(flawed).length === activeChecks.length && firing(correct).length === 0,
    },
    {
      measure: 'Full Web Scan of the flawed shop, CPU time',
      glacis: seconds(flawed.cpuSeconds),
      peer: `${seconds(peer.cpuSeconds)} (wapiti)`,
    },
  ];
}
