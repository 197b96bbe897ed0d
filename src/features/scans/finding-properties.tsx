import type { ReactNode } from 'react';
import { usePermission } from '@/api/me';
import { parseAgentCheckId } from '@/domain/agent';
import { agentPath } from '@/domain/agent-store';
import { CONFIDENCE_LABELS, cweUrl, sourceLabel } from '@/domain/scan-words';
import { RiskChip } from '@/ui/chips/risk-chip';
import { Muted, Properties, Row, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { threatValues } from '@/ui/threat-facts';
import { formatDateTime } from '@/ui/time';
import { FindingStatus } from './finding-columns';
import type { FullFinding } from './findings';
import { AssetLink, TicketLink } from './record-links';

export function FindingProperties({ finding }: { finding: FullFinding }): ReactNode {
  return (
    <Section title="This finding">
      <Properties
        values={{
          Ticket: finding.ticket && (
            <Row>
              <TicketLink ticket={finding.ticket} />
              <FindingStatus finding={finding} />
            </Row>
          ),
          Asset: finding.target ?? <AssetLink asset={finding.asset} />,
          Library: finding.library,
          'Rated by your team': finding.customRiskRating && <RiskChip risk={finding.customRiskRating} />,
          Confidence: CONFIDENCE_LABELS[finding.confidence],
          Source: sourceLabel(finding.source),
          'First seen': finding.firstSeenTime && formatDateTime(finding.firstSeenTime),
          'Last seen': finding.lastSeenTime && formatDateTime(finding.lastSeenTime),
        }}
      />
    </Section>
  );
}

/** A visitor is told nothing of threats. */
export function ThreatProperties({ finding: { threats, detail } }: { finding: FullFinding }): ReactNode {
  const known = threats && threatValues(threats, detail);
  return (
    threats && (
      <Section title="Exploitation">
        {known ? <Properties values={known} /> : <Muted>Unknown: no feed or report says.</Muted>}
      </Section>
    )
  );
}

export function ProblemProperties({ detail }: { detail: FullFinding['detail'] }): ReactNode {
  const { agentKey } = parseAgentCheckId(detail.id) ?? {};
  const isMember = usePermission('READ');
  return (
    <Section title="Classification">
      <Properties
        values={{
          Check: detail.id,
          Agent: agentKey && isMember && <Link to={agentPath(agentKey)}>{agentKey}</Link>,
          Weakness: detail.cwe.length > 0 && (
            <Row>
              {detail.cwe.map((cwe) => (
                <Link key={cwe} to={cweUrl(cwe)}>
                  CWE-{cwe}
                </Link>
              ))}
            </Row>
          ),
          Standards: detail.standards.join(', '),
          CVSS: detail.cvssV3Vector,
        }}
      />
    </Section>
  );
}
