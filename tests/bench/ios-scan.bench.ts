import { realApp } from '../support/real-apps';
import { GLACIS, measureMedian, megabytes, seconds } from './harness';

export default async function () {
  const app = realApp('D5');
  if (!app) throw new Error('The real app D5 (detox) is missing.');
  const { cpuSeconds, peakMegabytes } = await measureMedian([...GLACIS, 'scan', app, '--format', 'json']);
  return [
    { measure: 'Fast Scan of a 378 KB iOS app, CPU time', glacis: seconds(cpuSeconds) },
    { measure: 'Fast Scan of a 378 KB iOS app, peak memory', glacis: megabytes(peakMegabytes) },
  ];
}
