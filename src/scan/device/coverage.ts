import { backEndChecks, logChecks, requestChecks } from '@/checks/capture-checks';
import type { Check } from '@/checks/check';
import { deviceChecks } from '@/checks/device-checks';
import type { Judgement } from '@/checks/judge';
import { NO_DEVICE } from '@/domain/coverage-summary';

/** All that judge a run on a device. */
export const runChecks: readonly Check[] = [
  ...deviceChecks,
  ...logChecks,
  ...requestChecks,
  ...Object.values(backEndChecks).flat(),
];

export const NO_ADB = 'No adb server is named with --adb.';

/** They examine nothing, and so verify nothing. */
export function withoutDevice(why: string): Judgement {
  const reason = `${NO_DEVICE} ${why}`;
  return {
    findings: [],
    coverage: runChecks.map(({ id }) => ({ checkId: id, outcome: 'not_run', reason, examined: [] })),
  };
}
