import { fileURLToPath } from 'node:url';
import { runLab } from '../support/namespace';
import { megabytes, seconds } from './harness';

const LAB = fileURLToPath(new URL('crawl-lab.ts', import.meta.url));

export default async function () {
  // wapiti tries to download a file, and finds only loopback there.
  const { plain, withBrowser, peer } = await runLab(LAB);
  const times = ({ wallSeconds, cpuSeconds }) => `${seconds(wallSeconds)} (CPU ${seconds(cpuSeconds)})`;
  const beside = (describe) => (peer ? `${describe(peer)} (wapiti)` : 'wapiti is not installed');
  return [
    {
      measure: 'Crawl of 500 pages with passive checks, no Chromium',
      glacis: times(plain),
      peer: beside(times),
      goal: "a fifth of wapiti's time",
      met: peer && plain.wallSeconds <= peer.wallSeconds / 5,
    },
    {
      measure: 'Crawl of 500 pages, no Chromium, peak memory',
      glacis: megabytes(plain.peakMegabytes),
      peer: beside(({ peakMegabytes }) => megabytes(peakMegabytes)),
      goal: 'under 300 MB',
      met: plain.peakMegabytes < 300,
    },
    {
      measure: 'Crawl of 500 pages with Chromium, which wapiti lacks',
      glacis: seconds(withBrowser.wallSeconds),
    },
  ];
}
