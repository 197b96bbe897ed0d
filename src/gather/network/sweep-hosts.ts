import { counted } from '@/domain/wording';
import type { ReportProgress } from '@/facts/subject';
import { sweep, SweptAddress, type SweepSettings, type SweepWork } from '@/net/sweep';
import type { Host } from './hosts';
import { COMMON_PORTS } from './ports';

/** For finding out which members of the ranges are there at all. */
const FIRST_LOOK = { connections: 100_000, leastPorts: 8 };

const sizeOf = (work: SweepWork): number => work.reduce((sum, { ports }) => sum + ports.length, 0);

export interface Sweep {
  byAddress: Map<string, SweptAddress>;
  /** Says how members of a range were passed over, if any was. */
  limit?: string;
}

/** Sweeps each address once, however many names lead to it. `ports` has the likeliest first. */
export async function sweepHosts(
  hosts: readonly Host[],
  ports: readonly number[],
  settings: SweepSettings,
  report: ReportProgress,
): Promise<Sweep> {
  const plans = new Map<string, { host: SweptAddress; ports: readonly number[]; named: boolean }>();
  for (const { addresses, restraint, named } of hosts) {
    const own = restraint ? restraint.ports.filter((port) => ports.includes(port)) : ports;
    for (const address of addresses) {
      const plan = plans.get(address) ?? { host: new SweptAddress(address), ports: own, named };
      if (own.length > plan.ports.length) plan.ports = own;
      plan.named ||= named;
      plans.set(address, plan);
    }
  }
  const all = [...plans.values()];
  const affordable = Math.floor(FIRST_LOOK.connections / all.length);
  const firstCount = Math.min(Math.max(affordable, FIRST_LOOK.leastPorts), COMMON_PORTS.length);
  const [firstPorts, laterPorts] = [ports.slice(0, firstCount), ports.slice(firstCount)];

  async function run(work: SweepWork, start: number, span: number): Promise<void> {
    const total = sizeOf(work);
    let shown = -1;
    const onProgress = (tried: number): void => {
      const percent = Math.floor((100 * tried) / total);
      if (percent > shown) report(start + (span * percent) / 100, `Trying ${counted(total, 'port')}`);
      shown = percent;
    };
    if (total > 0) await sweep(work, { ...settings, onProgress });
  }

  const staged = all.filter((plan) => !plan.named && plan.ports === ports && laterPorts.length > 0);
  const firstShare = staged.length > 0 ? 0.5 : 0;
  await run(
    staged.map(({ host }) => ({ host, ports: firstPorts })),
    0,
    firstShare,
  );
  const waiting = new Set(staged);
  const present = staged.filter(({ host }) => host.answered).map(({ host }) => ({ host, ports: laterPorts }));
  await run([...all.filter((plan) => !waiting.has(plan)), ...present], firstShare, 1 - firstShare);

  const silent = staged.length - present.length;
  const limits = [
    silent > 0 &&
      `Members of a range that were silent on the ${firstCount} likeliest ports (${silent.toLocaleString('en')} of them) were tried on no other.`,
    performance.now() > settings.deadline && 'The sweep met its time limit before every port was tried.',
  ];
  return {
    byAddress: new Map(all.map(({ host }) => [host.address, host])),
    limit: limits.filter(Boolean).join(' ') || undefined,
  };
}
