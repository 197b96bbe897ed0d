import type { Judgement } from '@/checks/judge';
import type { ScanProfile } from '@/domain/scan';
import type { GatheredHost } from '@/gather/network/gather';
import type { Crew } from './crew';
import { networkStation } from './stations/network';

export async function judgeNetworkHost(
  crew: Crew,
  host: GatheredHost,
  profile: ScanProfile,
): Promise<Judgement> {
  if (host.reach.refusal) return crew.judge([], host.reach.refusal);
  const station = networkStation(host, profile);
  return crew.judge([await crew.visit(station).finally(station.close)]);
}
