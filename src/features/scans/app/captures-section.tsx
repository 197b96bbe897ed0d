import { ArrowUploadRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useHost } from '@/api/host-context';
import { explorerPath } from '@/domain/explorer-address';
import type { Action } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { RiskChip } from '@/ui/chips/risk-chip';
import { Muted, Row, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import type { Scan } from '../scans';

/** Each leads to its own findings, which are not among this scan's. */
export function CapturesSection({ scan: { id: scanId, ide } }: { scan: Scan }): ReactNode {
  const host = useHost();
  const upload: Action = {
    label: 'Add traffic or a log',
    icon: <ArrowUploadRegular />,
    permission: 'WRITE',
    run: () => host.openLink(explorerPath(scanId, { view: 'captures' })),
  };
  return (
    <Section title="Captures">
      {ide.captures.length === 0 && <Muted>No recording of your own has been checked.</Muted>}
      {ide.captures.map(({ id, name, scan: { riskRating } }) => (
        <Row key={id}>
          <Link to={`/scan/${id}`} style={{ overflowWrap: 'anywhere' }}>
            {name}
          </Link>
          {riskRating && <RiskChip risk={riskRating} />}
        </Row>
      ))}
      {ide.takesCaptures && (
        <Row>
          <ActionButton action={upload} size="small" />
        </Row>
      )}
    </Section>
  );
}
