import { exportAssets } from '../support/server/inventory';
import { residentMegabytes, timed } from './server-lab';

/** The server's peak memory while it exports, from a new start. */
export async function exportPeak({ admin, server, direct }, filter) {
  await direct(() => undefined);
  let peak = 0;
  const sampler = setInterval(() => (peak = Math.max(peak, residentMegabytes(server.pid))), 20);
  const time = await timed(() => exportAssets(admin, filter)).finally(() => clearInterval(sampler));
  return { peak, time };
}
