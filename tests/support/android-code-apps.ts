import { androidCryptoChecks } from '@/checks/android-crypto-checks';
import { androidPlatformChecks } from '@/checks/android-platform-checks';
import { apkPath, runCheck, scanApk } from './android-apps';
import { readZip } from './zip';

// Each app has one class for each check, named after it. code-flawed runs from level 16 and targets 23, and
// code-sound runs from 30 and targets 35.
export const FLAWED = apkPath('code-flawed');
export const SOUND = apkPath('code-sound');

const scans = new Map();

function scanOnce(app) {
  if (!scans.has(app)) scans.set(app, scanApk(app, [...androidCryptoChecks, ...androidPlatformChecks]));
  return scans.get(app);
}

export const findingsIn = async (app) => (await scanOnce(app)).findings;

async function resultOf({ id }, app) {
  const { findings, coverage } = await scanOnce(app);
  return {
    ...coverage.find(({ checkId }) => checkId === id),
    findings: findings.filter(({ checkId }) => checkId === id),
  };
}

/** Over the whole app, so the classes of all the other checks count as near misses too. */
export async function outcomeIn(check, app) {
  return (await resultOf(check, app)).outcome;
}

function linesOf({ id }, findings) {
  const own = `com.example.code.${id.replace(/(?:^|-)(.)/g, (_, first) => first.toUpperCase())}.`;
  return findings
    .filter(({ message }) => message.startsWith(own))
    .map(({ risk, message }) => `${risk} ${message.slice(own.length)}`)
    .sort();
}

/** The rating and message of each finding in the check's own class. */
export async function foundIn(check, app) {
  return linesOf(check, (await resultOf(check, app)).findings);
}

/** The same, for the code of the app under another manifest. `parts` are those of `scanApk`. */
export async function foundUnder(check, app, parts) {
  const files = { 'classes.dex': (await readZip(app))['classes.dex'], ...parts.files };
  const { findings, outcome, reason } = await runCheck(check, { ...parts, files });
  if (outcome === 'not_run') throw new Error(reason);
  return linesOf(check, findings);
}

/** The rows of the table of a check that reports on the app as a whole. */
export async function rowsIn(check, app) {
  return (await resultOf(check, app)).findings.flatMap(({ evidence }) => evidence[0].rows);
}
