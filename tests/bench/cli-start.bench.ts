import { GLACIS, measureMedian, seconds } from './harness';

export default async function () {
  const help = await measureMedian([...GLACIS, '--help'], { runs: 11 });
  const bare = await measureMedian([process.execPath, '--eval', '0'], { runs: 11 });
  return [
    {
      measure: 'glacis --help, CPU time',
      glacis: seconds(help.cpuSeconds),
      peer: `${seconds(bare.cpuSeconds)} (bare Node)`,
    },
  ];
}
