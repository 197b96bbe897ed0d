import { fileURLToPath } from 'node:url';
import { activeChecks } from '@/checks/active-checks';
import { siteChecks } from '@/checks/site-checks';
import { urlPattern } from '@/domain/place';
import { runLab } from '../support/namespace';
import { findProgram } from '../support/programs';
import { WIKI_FLAWS } from '../support/web-dokuwiki';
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
  [/^Backup file/, ['exposed-backup-file', 'exposed-archive', 'exposed-database']],
  [/^Content Security Policy/, ['missing-csp', 'weak-csp']],
  [/^HttpOnly Flag/, ['cookie-without-httponly']],
  [/^Secure Flag/, ['cookie-without-secure']],
  [/X-Frame-Options/, ['frameable-page']],
  [/X-Content-Type-Options/, ['missing-nosniff']],
  [/Strict-Transport-Security/, ['missing-hsts']],
];
/** Current browsers ignore this header, so its absence is no flaw. */
const OBSOLETE = /X-XSS-Protection/;
/** Every name under it gives the same page, which wapiti takes for a backup. */
const CATCH_ALL = '/shop/pages/';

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
  const { peer, flawed, correct, wiki } = await runLab(
    fileURLToPath(new URL('web-accuracy-lab.ts', import.meta.url)),
  );
  const theirs = peer.findings.filter(
    ({ info, path }) => !OBSOLETE.test(info) && !path.startsWith(CATCH_ALL),
  );
  const missed = theirs.filter((finding) => !isMatched(finding, flawed.findings));
  for (const { category, path, info } of missed) console.error(`Missed: ${category} at ${path}: ${info}`);
  // The shop is served over TLS, where a Basic challenge is no flaw.
  const twinned = [...siteChecks, ...activeChecks].filter(
    ({ id }) => id !== 'cleartext-basic-authentication',
  );
  const silent = twinned.filter(({ id }) => !flawed.findings.some(({ checkId }) => checkId === id));
  for (const { id } of silent) console.error(`Silent in the flawed shop: ${id}`);
  const named = ({ checkId, location }) => `${checkId} ${new URL(location.url ?? location.origin).pathname}`;
  const untrue = wiki?.findings.map(named).filter((one) => !WIKI_FLAWS.includes(one)) ?? [];
  for (const one of [...correct.findings.map(named), ...untrue]) console.error(`False: ${one}`);
  return [
    {
      measure: "wapiti's true findings in the flawed practice shop",
      glacis: `${theirs.length - missed.length} found, of ${flawed.findings.length} findings in all`,
      peer: `${theirs.length} (wapiti)`,
      goal: 'all',
      met: theirs.length > 0 && missed.length === 0,
    },
    {
      measure: 'Site and active checks that fire in the flawed shop',
      glacis: `${twinned.length - silent.length} of ${twinned.length}`,
      goal: 'all',
      met: silent.length === 0,
    },
    {
      measure: 'Findings in the correct shop, logged in',
      glacis: `${correct.findings.length}, and ${correct.notRun} checks not run`,
      goal: 'none',
      met: correct.loggedIn && correct.findings.length + correct.notRun === 0,
    },
    {
      measure: 'False findings in DokuWiki, logged in',
      glacis: wiki ? `${untrue.length} of ${wiki.findings.length}` : 'DokuWiki is not installed',
      goal: 'none',
      met: wiki && wiki.loggedIn && untrue.length === 0,
    },
    {
      measure: 'Full Web Scan of the flawed shop, CPU time',
      glacis: seconds(flawed.cpuSeconds),
      peer: `${seconds(peer.cpuSeconds)} (wapiti)`,
    },
  ];
}
