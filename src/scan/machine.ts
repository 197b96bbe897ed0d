import type { ScanPlan } from './plan';

/** What the operator of the machine that runs a scan decides. A remote scanner takes none of it from the server. */
export interface MachineSettings {
  /** The loopback, private and link-local ranges (CIDR) that may be reached. */
  allowPrivate: string[];
  /** `IP:PORT` of the resolver to use in place of the system's. */
  dnsServer?: string;
  /** Further trusted certificate authorities, as PEM. */
  ca?: string;
  /** `HOST:PORT` of the adb server that has its Android devices. */
  adb?: string;
}

/** Replaces all in a plan that belongs to a machine, also where this machine has no such setting. */
export function onMachine(plan: ScanPlan, { allowPrivate, dnsServer, ca, adb }: MachineSettings): ScanPlan {
  return { ...plan, adb, scope: { ...plan.scope, onScanner: true, allowPrivate, dnsServer, ca } };
}
