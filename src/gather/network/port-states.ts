import { counted } from '@/domain/wording';
import type { SweptAddress } from '@/net/sweep';

/** Ports that the scan was meant to settle and could not. No finding on them is verified. */
export interface PortGap {
  ports: number[];
  reason: string;
}

export interface PortStates {
  open: { address: string; port: number }[];
  /** On every address of the host. */
  closed: number[];
  gaps: PortGap[];
}

/** Beyond this, a firewall that accepts every connection is likelier than so many services. */
const MAX_OPEN_PORTS = 256;

function whyUnsettled({ address, answered, faltered }: SweptAddress, count: number): string {
  if (!answered) return `${address} answered on no port that was tried.`;
  const cause = faltered ? 'stopped answering during the sweep' : 'was not swept to the end';
  return `${address} ${cause}, which leaves ${counted(count, 'port')} unsettled.`;
}

/** A silent port counts as closed only while its host keeps answering on another, which shows a firewall. */
export function portStates(all: readonly SweptAddress[], wanted: readonly number[]): PortStates {
  const routed = all.filter(({ noRoute }) => !noRoute);
  if (routed.length === 0) {
    const reason = `This machine has no route to ${all.map(({ address }) => address).join(', ')}.`;
    return { open: [], closed: [], gaps: [{ ports: [], reason }] };
  }
  const states: PortStates = { open: [], closed: [...wanted], gaps: [] };
  for (const swept of routed) {
    const { address, answered, faltered, refused, dropped } = swept;
    const closed = new Set(answered && !faltered ? refused.concat(dropped) : refused);
    const open = new Set(swept.open);
    const listening = wanted.filter((port) => open.has(port));
    const unsettled = wanted.filter((port) => !closed.has(port) && !open.has(port));
    states.closed = states.closed.filter((port) => closed.has(port));
    states.open.push(...listening.splice(0, MAX_OPEN_PORTS).map((port) => ({ address, port })));
    if (listening.length > 0) {
      const reason = `Only ${MAX_OPEN_PORTS} of the ${counted(open.size, 'open port')} of ${address} were examined.`;
      states.gaps.push({ ports: listening, reason });
    }
    if (unsettled.length > 0)
      states.gaps.push({ ports: unsettled, reason: whyUnsettled(swept, unsettled.length) });
  }
  return states;
}
