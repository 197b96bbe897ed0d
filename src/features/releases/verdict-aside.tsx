import type { ReactNode } from 'react';
import { assetPath } from '@/domain/asset';
import {
  ADDITION_KINDS,
  forbidsNew,
  newRatingOf,
  RELEASE_POLICY_PATH,
  type ReleasePolicy,
} from '@/domain/release-policy';
import { ratedText } from '@/domain/release-reasons';
import { Muted, Properties, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { formatDateTime, RelativeTime } from '@/ui/time';
import type { MemberVerdict } from './queries';

const BACK_ENDS_SHOWN = 12;
const STATES = { RELEASED: 'Released', RETIRED: 'Retired', UNRELEASED: 'Not released' };

function rulesOf(policy: ReleasePolicy): string[] {
  const { knownFindingRating, backEndRating, requireFullScan } = policy;
  const newRating = newRatingOf(policy);
  return [
    newRating && `a new finding ${ratedText(newRating)}`,
    knownFindingRating && `any finding ${ratedText(knownFindingRating)}`,
    backEndRating && `a back end’s finding ${ratedText(backEndRating)}`,
    ...ADDITION_KINDS.map((kind) => forbidsNew(policy, kind) && `a new ${kind} without approval`),
    `a required check${requireFullScan ? ' of a Full Scan' : ''} that did not run`,
  ].filter((rule) => typeof rule === 'string');
}

function BackEnds({ verdict: { backEnds, backEndCount } }: { verdict: MemberVerdict }): ReactNode {
  const shown = backEnds.slice(0, BACK_ENDS_SHOWN);
  return (
    <Section title="Back ends in the inventory">
      {shown.map(({ assetId, host, scannedTime }) => (
        <div key={assetId} style={{ overflowWrap: 'anywhere' }}>
          <Link to={assetPath({ id: assetId })}>{host}</Link>
          <br />
          <Muted>
            {scannedTime ? (
              <>
                Scanned <RelativeTime time={scannedTime} />
              </>
            ) : (
              'Never scanned'
            )}
          </Muted>
        </div>
      ))}
      {backEndCount > shown.length && <Muted>And {backEndCount - shown.length} more.</Muted>}
    </Section>
  );
}

export function VerdictAside({ scanId, verdict }: { scanId: number; verdict: MemberVerdict }): ReactNode {
  const { scan, build, releasedBuild, releasedVersion } = verdict;
  const releasedId = releasedBuild?.scan?.id;
  return (
    <>
      <Section title="This build">
        <Properties
          values={{
            Version: verdict.version,
            State: build && STATES[build.state],
            Branch: scan.branch,
            Scan: <Link to={`/scan/${scanId}`}>{verdict.scanProfile}</Link>,
            Started: formatDateTime(verdict.scanTime),
            Against: releasedId ? (
              <Link to={`/scan/${scanId}?tab=compare&with=${releasedId}`}>{releasedVersion}</Link>
            ) : (
              releasedVersion
            ),
          }}
        />
      </Section>
      <Section title="A build fails for" controls={<Link to={RELEASE_POLICY_PATH}>Release policy</Link>}>
        <ul style={{ display: 'grid', gap: 4, margin: 0, paddingLeft: 18 }}>
          {rulesOf(verdict.policy).map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        <Muted>Exceptions and false positives do not count.</Muted>
      </Section>
      {verdict.backEndCount > 0 && <BackEnds verdict={verdict} />}
    </>
  );
}
