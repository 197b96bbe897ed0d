import { fileURLToPath } from 'node:url';
import { runLab } from '../support/namespace';
import { times } from './harness';
import { PATHS } from './template-set';

const LAB = fileURLToPath(new URL('templates-lab.ts', import.meta.url));

/** The lab fails unless each path was requested exactly once, and the right templates matched. */
export default async function () {
  const { building, sites } = await runLab(LAB);
  const rows = sites.flatMap(({ delayMs, without, whole, peer, widePeer }) => {
    const added = {
      wallSeconds: whole.wallSeconds - without.wallSeconds,
      cpuSeconds: whole.cpuSeconds - without.cpuSeconds,
    };
    const site = delayMs > 0 ? `answers after ${delayMs} ms` : 'answers at once';
    return [
      {
        measure: `What 1,000 templates (${PATHS.length} requests) add to a scan, ${site}`,
        glacis: times(added),
        peer: peer ? `${times(peer)} (ffuf, 4 at once)` : 'ffuf is not installed',
        goal: "twice ffuf's time",
        met: peer && added.wallSeconds <= 2 * peer.wallSeconds,
      },
      {
        measure: `The whole Full Web Scan, ${site}`,
        glacis: times(whole),
        peer: widePeer && `${times(widePeer)} (ffuf, 40 at once)`,
      },
    ];
  });
  return [...rows, { measure: 'Building the agent', glacis: times(building) }];
}
