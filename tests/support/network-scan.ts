import { scanNetwork } from '@/scan/network';
import { judged } from './judged';

const QUICK = { connectMs: 1000, replyMs: 1000, totalMs: 60_000 };
/** A test that scans a name gives a DNS server of its own as well. */
const LOOPBACK = { allowPrivate: ['127.0.0.0/8', '::1/128'], exclude: [], rate: 0 };

/** Gathers and judges, and gives one result per asset. `ports` are ports that the test opened. */
export async function scanPorts(networks, ports, { profile = 'Fast Scan', scope, timing, ...target } = {}) {
  const plan = {
    target: { kind: 'network', networks, ports: ports?.join(), ...target },
    profile,
    scope: { ...LOOPBACK, ...scope },
  };
  const { checks, assets } = await scanNetwork(plan, () => undefined, { ...QUICK, ...timing });
  const results = assets.map(async ({ asset, observation, subjects, moreChecks }) => {
    return { asset, observation, ...(await judged([...checks, ...moreChecks], subjects)) };
  });
  return Promise.all(results);
}
