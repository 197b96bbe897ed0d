import type { ReactNode } from 'react';
import { formatEpss } from '@/domain/threat';
import { Chip } from '@/ui/chips/chip';
import { RiskChip } from '@/ui/chips/risk-chip';
import { ExploitedChip, PossibleChip } from '@/ui/chips/threat-chips';
import { Muted, Row, Stack } from '@/ui/detail-frame';
import type { Column } from '@/ui/table/column';
import { Wrapped } from '@/ui/table/wrapped';
import { RelativeTime } from '@/ui/time';
import { foundIn, type Threat } from './threats';

function AssetCount({ threat: { assetCount, possibleAssetCount } }: { threat: Threat }): ReactNode {
  return (
    <>
      {assetCount > 0 && assetCount.toLocaleString('en')}
      {possibleAssetCount > 0 && (
        <Muted>
          {assetCount > 0 && ' + '}
          {possibleAssetCount.toLocaleString('en')} possible
        </Muted>
      )}
    </>
  );
}

function Exploitation({ threat }: { threat: Threat }): ReactNode {
  return (
    <Row gap={4}>
      {threat.isExploited && <ExploitedChip />}
      {threat.targetedByRansomware && <Chip tone="purple">Ransomware</Chip>}
    </Row>
  );
}

const COLUMNS: readonly Column<Threat>[] = [
  { id: 'id', header: 'Threat', width: 176, cell: ({ id }) => id },
  {
    id: 'title',
    header: 'Title',
    cell: ({ title }) => title && <span title={title}>{title}</span>,
  },
  {
    id: 'subject',
    header: 'Found in',
    width: 150,
    cell: (threat) =>
      foundIn(threat) ? <span title={foundIn(threat)}>{foundIn(threat)}</span> : <Muted>A finding</Muted>,
  },
  {
    id: 'use',
    header: 'Exploitation',
    width: 204,
    cell: (threat) => <Exploitation threat={threat} />,
  },
  {
    id: 'epss',
    header: 'EPSS',
    width: 76,
    align: 'end',
    cell: ({ epssScore }) => (epssScore === null ? <Muted>None</Muted> : formatEpss(epssScore)),
  },
  {
    id: 'risk',
    header: 'Risk',
    width: 104,
    cell: ({ riskRating }) => riskRating && <RiskChip reverse risk={riskRating} />,
  },
];

export const LIST_COLUMNS: readonly Column<Threat>[] = [
  ...COLUMNS,
  {
    id: 'assets',
    header: 'Assets',
    width: 130,
    cell: (threat) => <AssetCount threat={threat} />,
  },
  {
    id: 'since',
    header: 'First matched',
    width: 130,
    optional: true,
    cell: ({ firstMatchTime }) => <RelativeTime time={firstMatchTime} />,
  },
];

export const ASSET_COLUMNS: readonly Column<Threat>[] = [
  ...COLUMNS,
  {
    id: 'match',
    header: 'Match',
    width: 100,
    cell: ({ isCertain }) => (isCertain ? 'Affected' : <PossibleChip />),
  },
];

/** An id alone says little, and a phone has no room for more columns. */
export const PHONE_COLUMNS: readonly Column<Threat>[] = [
  {
    id: 'id',
    header: 'Threat',
    cell: (threat) => (
      <Wrapped>
        <div>{threat.id}</div>
        <Muted>{[threat.title, foundIn(threat)].filter(Boolean).join(' · ')}</Muted>
      </Wrapped>
    ),
  },
  {
    id: 'use',
    header: 'Risk',
    width: 120,
    cell: (threat) => (
      <Wrapped>
        <Stack gap={4}>
          {threat.riskRating && (
            <div>
              <RiskChip reverse risk={threat.riskRating} />
            </div>
          )}
          {(threat.isExploited || threat.targetedByRansomware) && <Exploitation threat={threat} />}
        </Stack>
      </Wrapped>
    ),
  },
];
