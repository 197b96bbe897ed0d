import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { type CheckResult, CONTROL_STATUSES } from '@/domain/masvs';
import { counted } from '@/domain/wording';
import { Chip } from '@/ui/chips/chip';
import { RiskChip } from '@/ui/chips/risk-chip';
import { Muted, Row, Section, Stack } from '@/ui/detail-frame';
import { Fold } from '@/ui/fold';
import { Link } from '@/ui/link';
import { EmptyState, Loaded } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import type { Tone } from '@/ui/tones';
import { problemPath } from '../paths';
import { Wrapped } from '@/ui/table/wrapped';

const MasvsQuery = graphql(`
  query ScanMasvs($scanId: Int!) {
    scan(scanId: $scanId) {
      masvs {
        id
        title
        controls {
          id
          title
          status
          partial
          captured {
            scanId
            capture
            checkId
            title
            riskRating
            findingCount
          }
          checks {
            checkId
            title
            result
            reason
            riskRating
            findingCount
          }
        }
      }
    }
  }
`);

type Group = NonNullable<ResultOf<typeof MasvsQuery>['scan']['masvs']>[number];
type Control = Group['controls'][number];

const LOOKS: Record<CheckResult, { label: string; tone: Tone }> = {
  FAILED: { label: 'Failed', tone: 'red' },
  PASSED: { label: 'Passed', tone: 'green' },
  NOT_TESTED: { label: 'Not tested', tone: 'yellow' },
  INFORMATIVE: { label: 'Only informs', tone: 'grey' },
  NOT_APPLICABLE: { label: 'Not applicable', tone: 'grey' },
};

function columnsOf(scanId: number): Column<Control['checks'][number]>[] {
  return [
    {
      id: 'check',
      header: 'Checked for',
      cell: ({ title, reason }) => (
        <Wrapped>
          <div>{title}</div>
          <Muted>{reason}</Muted>
        </Wrapped>
      ),
    },
    {
      id: 'result',
      header: 'Result',
      width: 128,
      cell: ({ result }) => <Chip tone={LOOKS[result].tone}>{LOOKS[result].label}</Chip>,
    },
    {
      id: 'findings',
      header: 'Findings',
      width: 200,
      cell: ({ checkId, riskRating, findingCount }) =>
        riskRating && (
          <Row>
            <Link to={problemPath(scanId, checkId)}>{counted(findingCount, 'finding')}</Link>
            <RiskChip risk={riskRating} />
          </Row>
        ),
    },
  ];
}

function ControlFold({ scanId, control }: { scanId: number; control: Control }): ReactNode {
  const { id, title, status, partial, checks, captured } = control;
  const chips = (
    <>
      <Muted>{checks.length > 0 ? counted(checks.length, 'check') : 'No checks'}</Muted>
      {captured.length > 0 && <Chip tone="red">Found in a capture</Chip>}
      {partial && <Chip tone="yellow">Tested in part</Chip>}
      <Chip tone={LOOKS[status].tone}>{LOOKS[status].label}</Chip>
    </>
  );
  return (
    <Fold
      title={
        <>
          {title} <Muted>{id}</Muted>
        </>
      }
      chips={chips}
    >
      <Stack gap={6}>
        {captured.map((problem) => (
          <Row key={`${problem.scanId} ${problem.checkId} ${problem.riskRating}`}>
            <RiskChip risk={problem.riskRating} />
            <Link to={problemPath(problem.scanId, problem.checkId)}>{problem.title}</Link>
            <Muted>
              {counted(problem.findingCount, 'finding')} in {problem.capture}
            </Muted>
          </Row>
        ))}
        {status === 'NOT_TESTED' && checks.some(({ result }) => result === 'PASSED') && (
          <Muted>No flaw was found, but no sign of this defence either. Test it on the running app.</Muted>
        )}
        {checks.length > 0 ? (
          <LocalTable label={`Checks of ${id}`} columns={columnsOf(scanId)} items={checks} pageSize={50} />
        ) : (
          <Muted>
            No check of this platform speaks to this control. Test it by hand, on the running app.
          </Muted>
        )}
      </Stack>
    </Fold>
  );
}

function Groups({ scanId, groups }: { scanId: number; groups: Group[] }): ReactNode {
  const controls = groups.flatMap((group) => group.controls);
  return (
    <Stack>
      <Row gap={6}>
        {controls.length} controls of OWASP MASVS 2.1:
        {CONTROL_STATUSES.map((status) => (
          <Chip key={status} tone={LOOKS[status].tone}>
            {`${controls.filter((control) => control.status === status).length} ${LOOKS[status].label.toLowerCase()}`}
          </Chip>
        ))}
      </Row>
      <Muted>
        A pass means that the checks listed under the control found nothing to fix. Many controls also need
        tests by hand, so this is no certification.
        {controls.some(({ captured }) => captured.length > 0) &&
          ' What its captures found is shown under each control, and changes no status.'}
      </Muted>
      {groups.map((group) => (
        <Section bare key={group.id} title={group.title}>
          <Stack gap={6}>
            {group.controls.map((control) => (
              <ControlFold key={control.id} scanId={scanId} control={control} />
            ))}
          </Stack>
        </Section>
      ))}
    </Stack>
  );
}

export function MasvsTab({ scanId }: { scanId: number }): ReactNode {
  return (
    <Loaded query={useGraphql(MasvsQuery, { scanId })}>
      {({ scan: { masvs } }) =>
        masvs ? (
          <Groups scanId={scanId} groups={masvs} />
        ) : (
          <EmptyState title="The app is no longer in the inventory" />
        )
      }
    </Loaded>
  );
}
