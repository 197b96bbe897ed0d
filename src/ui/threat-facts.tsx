import type { ReactNode } from 'react';
import { formatEpss, THREAT_FLAG_LABELS, THREAT_FLAGS, threatPath, type ThreatFlags } from '@/domain/threat';
import { Chip } from './chips/chip';
import { ExploitedChip } from './chips/threat-chips';
import { Muted, Row, Stack } from './detail-frame';
import { Link } from './link';

const THREATS_SHOWN = 5;

/** For `Properties`. */
export function flagValues(flags: Partial<ThreatFlags>): Record<string, ReactNode> {
  const valueOf = (flag?: boolean | null): ReactNode =>
    flag ? <Chip tone="red">Yes</Chip> : flag === false ? 'No' : <Muted>Unknown</Muted>;
  return Object.fromEntries(THREAT_FLAGS.map((flag) => [THREAT_FLAG_LABELS[flag], valueOf(flags[flag])]));
}

interface Named {
  id: string;
  isExploited: boolean;
  epssScore: number | null;
}

function ThreatLines({ threats }: { threats: readonly Named[] }): ReactNode {
  return (
    <Stack gap={4}>
      {threats.slice(0, THREATS_SHOWN).map(({ id, isExploited, epssScore }) => (
        <Row key={id}>
          <Link to={threatPath(id)}>{id}</Link>
          {isExploited && <ExploitedChip />}
          {epssScore !== null && <Muted>EPSS {formatEpss(epssScore)}</Muted>}
        </Row>
      ))}
      {threats.length > THREATS_SHOWN && <Muted>and {threats.length - THREATS_SHOWN} more</Muted>}
    </Stack>
  );
}

/** What is known of the use of a finding's flaws, for `Properties`. Undefined while nothing is. */
export function threatValues(
  threats: readonly Named[],
  flags: Partial<ThreatFlags>,
): Record<string, ReactNode> | undefined {
  if (threats.length === 0 && THREAT_FLAGS.every((flag) => flags[flag] == null)) return undefined;
  return { Threats: threats.length > 0 && <ThreatLines threats={threats} />, ...flagValues(flags) };
}
