import { spawnSync } from 'node:child_process';
import { realApp } from '../support/real-apps';
import { GLACIS, measure, measureMedian, megabytes, seconds } from './harness';

/** Debian's interpreter, which alone sees Debian's androguard. */
const PYTHON = '/usr/bin/python3';
const FULL_ANALYSIS = 'import sys; from androguard.misc import AnalyzeAPK; AnalyzeAPK(sys.argv[1])';

export default async function () {
  const app = realApp('D3');
  if (!app) throw new Error('The real app D3 (appium-uiautomator2-server) is missing.');
  const ours = await measureMedian([...GLACIS, 'scan', app, '--format', 'json']);
  const hasPeer = spawnSync(PYTHON, ['-c', 'import androguard']).status === 0;
  const peer = hasPeer ? await measure([PYTHON, '-c', FULL_ANALYSIS, app]) : undefined;
  const beside = (describe) => (peer ? `${describe(peer)} (androguard)` : 'androguard is not installed');
  return [
    {
      measure: 'Fast Scan of an 18 MB Android app, CPU time',
      glacis: seconds(ours.cpuSeconds),
      peer: beside(({ cpuSeconds }) => seconds(cpuSeconds)),
      goal: "under a tenth of androguard's full analysis",
      met: peer && ours.cpuSeconds < peer.cpuSeconds / 10,
    },
    {
      measure: 'Fast Scan of an 18 MB Android app, peak memory',
      glacis: megabytes(ours.peakMegabytes),
      peer: beside(({ peakMegabytes }) => megabytes(peakMegabytes)),
      goal: 'under 300 MB',
      met: ours.peakMegabytes < 300,
    },
  ];
}
