import { SearchRegular, ShieldCheckmarkRegular } from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useGraphql } from '@/api/use-graphql';
import { affectedPath, isCveId } from '@/domain/affected';
import { formatEpss, THREATS_PATH } from '@/domain/threat';
import { counted } from '@/domain/wording';
import type { Action } from '@/ui/action';
import { RiskChip } from '@/ui/chips/risk-chip';
import { ExploitedChip } from '@/ui/chips/threat-chips';
import { DetailFrame, Muted, Properties, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { PageHeader } from '@/ui/page-header';
import { EmptyState, Loaded } from '@/ui/states';
import { flagValues } from '@/ui/threat-facts';
import { formatDate, RelativeTime } from '@/ui/time';
import { ExposureTable } from './exposure-table';
import { FeedAges } from './feed-ages';
import { ThreatTickets } from './threat-tickets';
import { foundIn } from './threats';

const TRAIL = [{ label: 'Threat Center', to: THREATS_PATH }];

const ThreatQuery = graphql(`
  query Threat($advisory: String!) {
    threat(advisory: $advisory) {
      id
      aliases
      title
      summary
      subjects
      riskRating
      isExploited
      exploitedSince
      requiredAction
      epssScore
      epssPercentile
      targetedByMalware
      targetedByRansomware
      targetedByNationState
      hasPublicExploit
      assetCount
      possibleAssetCount
      firstMatchTime
    }
  }
`);

type Threat = NonNullable<ResultOf<typeof ThreatQuery>['threat']>;

function Aside({ threat }: { threat: Threat }): ReactNode {
  const { id, exploitedSince, epssScore, epssPercentile, possibleAssetCount } = threat;
  const source = isCveId(id) ? 'https://www.cve.org/CVERecord?id=' : 'https://osv.dev/vulnerability/';
  return (
    <>
      <Section title="Exploitation">
        <Properties
          values={{
            'In KEV': exploitedSince ? (
              `Since ${formatDate(`${exploitedSince}T00:00`)}`
            ) : (
              <Muted>Not in the server's copy</Muted>
            ),
            EPSS:
              epssScore === null ? <Muted>No score</Muted> : `${formatEpss(epssScore)} in the next 30 days`,
            'Scores above':
              epssPercentile !== null && `${Math.min(Math.floor(epssPercentile * 100), 99)}% of CVEs`,
            ...flagValues(threat),
          }}
        />
      </Section>
      <Section title="This threat">
        <Properties
          values={{
            Affects: threat.assetCount > 0 && counted(threat.assetCount, 'asset'),
            'May affect': possibleAssetCount > 0 && counted(possibleAssetCount, 'asset'),
            'First matched': <RelativeTime time={threat.firstMatchTime} />,
            'Also known as': threat.aliases.join(', '),
            Record: (
              <Link to={source + encodeURIComponent(id)}>{new URL(source).hostname.replace('www.', '')}</Link>
            ),
          }}
        />
      </Section>
      <FeedAges />
    </>
  );
}

function ThreatView({ threat, check }: { threat: Threat; check: Action }): ReactNode {
  const { id, summary, requiredAction, riskRating } = threat;
  return (
    <>
      <PageHeader
        title={id}
        trail={TRAIL}
        description={threat.title ?? foundIn(threat)}
        chips={
          <>
            {threat.isExploited && <ExploitedChip />}
            {riskRating && <RiskChip risk={riskRating} />}
          </>
        }
        actions={[check]}
      />
      <DetailFrame aside={<Aside threat={threat} />}>
        {summary && <Section title="What is wrong">{summary}</Section>}
        {requiredAction && <Section title="What CISA advises">{requiredAction}</Section>}
        <Section title="Affected assets" bare>
          <ExposureTable advisory={id} />
        </Section>
        <Section title="Tickets" bare>
          <ThreatTickets advisory={id} />
        </Section>
      </DetailFrame>
    </>
  );
}

export function ThreatDetail({ advisory }: { advisory: string }): ReactNode {
  const host = useHost();
  const check = (id: string): Action => ({
    label: 'Check every asset',
    icon: <SearchRegular />,
    primary: true,
    run: () => host.openLink(affectedPath({ id })),
  });
  return (
    <Loaded query={useGraphql(ThreatQuery, { advisory })}>
      {({ threat }) =>
        threat ? (
          <ThreatView threat={threat} check={check(threat.id)} />
        ) : (
          <>
            <PageHeader title={advisory} trail={TRAIL} />
            <EmptyState
              title="No asset is flagged for this"
              icon={<ShieldCheckmarkRegular />}
              action={check(advisory)}
            >
              It may have been fixed, be in none of the server's feeds, or lie on assets that you do not see.
            </EmptyState>
          </>
        )
      }
    </Loaded>
  );
}
