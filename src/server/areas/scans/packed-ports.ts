// A sweep lists each port that it tried on each host, which for a range would be hundreds of megabytes of numbers.
import { formatPorts, parsePorts } from '@/domain/network-target';
import type { Observation } from '@/domain/observation';
import type { AssetSummary } from './staged-batch';
import type { ScanAsset } from './tables';

const FEW_PORTS = 100;

export type PackedSummary = AssetSummary & Pick<ScanAsset, 'ports'>;

export function packPorts(summary: AssetSummary): PackedSummary {
  const { ports = [], ...observation } = summary.observation;
  return ports.length > FEW_PORTS
    ? { ...summary, observation, ports: formatPorts(ports.filter(Boolean)) }
    : { ...summary, ports: null };
}

/** Gives the observations of one scan whole again. Its hosts mostly share one list. */
export function portUnpacker(): (part: ScanAsset) => Observation {
  const lists = new Map<string, number[]>();
  return ({ observation, ports }) => {
    if (!ports) return observation;
    if (!lists.has(ports)) lists.set(ports, parsePorts(ports));
    return { ...observation, ports: lists.get(ports) };
  };
}
