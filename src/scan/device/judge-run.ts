// From a run on a device to findings and coverage.
import { backEndChecks, logChecks, requestChecks } from '@/checks/capture-checks';
import type { Check } from '@/checks/check';
import { deviceChecks } from '@/checks/device-checks';
import { judge, type Judgement } from '@/checks/judge';
import type { Coverage } from '@/domain/coverage';
import { APP_KEPT_OUT } from '@/domain/coverage-summary';
import { DEVICE_LIMITS } from '@/domain/device';
import { Refusal } from '@/domain/errors';
import { areaOf, WHOLE_APP } from '@/domain/place';
import { someOf } from '@/domain/scan-words';
import { counted } from '@/domain/wording';
import { appCrashes, certificateTrials, privateStorageLeaks, sharedStorageLeaks } from '@/facts/device';
import { answer, withGap } from '@/facts/query';
import type { Subject } from '@/facts/subject';
import type { AppRun } from '@/gather/device/run-app';

const NAMED = 5;

const some = (names: Iterable<string>): string => someOf([...names].slice(0, NAMED), [...names].length);

function distrustNote({ traffic, device }: AppRun): string | undefined {
  if (traffic.distrusting.size === 0) return undefined;
  const advice = device.rooted
    ? 'Scan a build that trusts user certificates and pins no key.'
    : 'Glacis can add its authority only where adb runs as root.';
  return `It did not trust the scan's certificate for ${some(traffic.distrusting)}, so that traffic was not read. ${advice}`;
}

/** Why the app may not have shown all that it can do. */
function shortfalls({ exploration, traffic }: AppRun, hosts: string[]): string[] {
  return [
    ...exploration.limits,
    ...[...traffic.failures].map(([host, why]) => `A request of the app to ${host} failed. ${why}`),
    ...(traffic.isCut
      ? [`A scan passes on ${DEVICE_LIMITS.requests.toLocaleString('en')} requests of the app.`]
      : []),
    ...(hosts.length === 0 && traffic.refused.named.size > 0
      ? ['The scan was given no hosts, so the app ran without its servers.']
      : []),
  ];
}

/** For the scan's page, a sentence for each thing that made the run partial. */
export function notesOf(run: AppRun, hosts: string[]): string[] {
  const { exploration, traffic, log, storage } = run;
  const distrust = distrustNote(run);
  const { named, others } = traffic.refused;
  const left = storage?.shared.left ?? 0;
  return [
    ...exploration.failures,
    ...shortfalls(run, hosts),
    log.gap,
    distrust?.replace(/^It/, 'The app'),
    named.size > 0 &&
      `The app asked for ${some(named)}, which the scan was not given. Nothing was sent there.`,
    others.size > 0 &&
      `The device asked for ${some(others)}, which neither the scan nor the app names. Nothing was sent there or recorded.`,
    storage?.own?.isPartial && "Some of the app's files were not read in full.",
    storage?.shared.isPartial && 'Some of shared storage was not read in full.',
    left > 0 &&
      `Shared storage has ${counted(left, 'new file')}, which Glacis leaves, since any app may have written there.`,
  ].filter((note) => typeof note === 'string');
}

function deviceSubjects({ storage, crashes, traffic, log }: AppRun): Subject[] {
  const whole = (isWhole: boolean): string[] => (isWhole ? [WHOLE_APP] : []);
  const lost = (): never => {
    throw new Refusal('The device failed before its files were read.');
  };
  const own = answer(privateStorageLeaks, () => {
    const look = (storage ?? lost()).own;
    if (!look) throw new Refusal(`${APP_KEPT_OUT} Android opens only the files of a debuggable build.`);
    return look.leaks;
  });
  const trials = [...traffic.tookStranger].map(([origin, isAccepted]) => ({ origin, isAccepted }));
  return [
    { areas: whole(!storage?.own?.isPartial), answerers: [own] },
    {
      areas: whole(!storage?.shared.isPartial),
      answerers: [answer(sharedStorageLeaks, () => (storage ?? lost()).shared.leaks)],
    },
    { areas: [WHOLE_APP], answerers: [answer(appCrashes, () => withGap(crashes, log.gap))] },
    {
      areas: trials.map(({ origin }) => areaOf({ kind: 'origin', origin })),
      answerers: [answer(certificateTrials, () => trials)],
    },
  ];
}

/** A check with nothing to look at does not apply, and one that missed something did not run in full. */
async function judgeSome(checks: readonly Check[], subjects: Subject[], gap?: string): Promise<Judgement> {
  const { findings, coverage } = await judge(checks, subjects);
  const hasFacts = (check?: Check): boolean =>
    Object.values(check?.needs ?? {}).some(({ name }) =>
      subjects.some(({ answerers }) => answerers.some((answerer) => answerer.name === name)),
    );
  const told = coverage.map((one, index): Coverage => {
    const isEmpty = !hasFacts(checks[index]);
    if (gap && (isEmpty || one.outcome !== 'not_run'))
      return { ...one, outcome: one.outcome === 'found' ? 'found' : 'not_run', reason: gap };
    const reason = "The scan's proxy saw no request or answer of the kind that it judges.";
    return isEmpty ? { ...one, outcome: 'not_applicable', reason } : one;
  });
  return { findings, coverage: told };
}

/** `login` names the credentials and rules of the run. Only a run under the same ones verifies its findings. */
export async function judgeRun(run: AppRun, hosts: string[], login?: string): Promise<Judgement> {
  const { exploration, traffic, log } = run;
  const [failure] = exploration.failures;
  const distrust = distrustNote(run);
  const unread = failure ?? (distrust && `${APP_KEPT_OUT} ${distrust}`);
  const { requests, headers, cookies, contents } = traffic.facts.subjects();
  const [cleartext, ...ofUrls] = requestChecks;
  const parts = await Promise.all([
    judgeSome(deviceChecks, deviceSubjects(run), failure),
    // Its lines are all the app's, so one that wrote none has leaked none.
    judgeSome(
      logChecks,
      [log.lines.length > 0 ? log.subject : { ...log.subject, areas: [WHOLE_APP] }],
      failure ?? log.gap,
    ),
    judgeSome(cleartext ? [cleartext] : [], requests, failure),
    judgeSome(ofUrls, requests, unread),
    judgeSome(backEndChecks.headers, headers, unread),
    judgeSome(backEndChecks.cookies, cookies, unread),
    judgeSome(backEndChecks.contents, contents, unread),
  ]);
  const isPartial = shortfalls(run, hosts).length > 0;
  const coverage = parts
    .flatMap((part) => part.coverage)
    .map((one) => {
      // A request vouches for its own address. Only a whole run vouches for the whole app.
      const isShort = isPartial || (one.outcome !== 'not_applicable' && one.reason !== undefined);
      const examined = failure ? [] : one.examined.filter((area) => area !== WHOLE_APP || !isShort);
      return { ...one, examined, ...(login && { login }) };
    });
  return { findings: parts.flatMap((part) => part.findings), coverage };
}
