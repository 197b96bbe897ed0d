import { GLACIS, measureMedian } from './harness';
import { milliseconds } from './server-lab';

export default async function () {
  const help = await measureMedian([...GLACIS, '--help'], { runs: 21 });
  const bare = await measureMedian([process.execPath, '--eval', '0'], { runs: 21 });
  return [
    {
      measure: '`glacis --help`, median of 21',
      glacis: milliseconds(help.wallSeconds * 1000),
      peer: `${milliseconds(bare.wallSeconds * 1000)} (bare Node)`,
      goal: '2 ×',
      met: help.wallSeconds <= 2 * bare.wallSeconds,
    },
  ];
}
