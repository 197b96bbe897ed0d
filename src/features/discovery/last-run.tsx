import { ProgressBar } from '@fluentui/react-components';
import { CheckmarkRegular, ErrorCircleRegular, WarningRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { usePermission } from '@/api/me';
import { sourceLabel } from '@/domain/potential-node';
import { counted } from '@/domain/wording';
import { Chip } from '@/ui/chips/chip';
import { Muted, Row, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { PHONE } from '@/ui/theme';
import { RelativeTime } from '@/ui/time';
import { useMediaQuery } from '@/ui/use-media-query';
import { isRunning, type Run } from './runs';

function SourceChip({ source, outcome, found }: Run['sources'][number]): ReactNode {
  const label = sourceLabel(source);
  if (outcome === 'failed') return <Chip tone="red" icon={<ErrorCircleRegular />}>{`${label}: failed`}</Chip>;
  const count = found.toLocaleString('en');
  if (outcome === 'partial')
    return <Chip tone="yellow" icon={<WarningRegular />}>{`${label}: ${count}, partial`}</Chip>;
  return <Chip icon={<CheckmarkRegular />}>{`${label}: ${count}`}</Chip>;
}

/** Sources that stumbled over the same thing share a line. */
function troublesOf({ sources }: Run): [words: string, labels: string[]][] {
  const troubles = new Map<string, string[]>();
  for (const { source, outcome, reason } of sources) {
    if (outcome !== 'failed' && outcome !== 'partial') continue;
    const words = `${outcome === 'failed' ? 'failed' : 'ran in part'}. ${reason ?? ''}`;
    troubles.set(words, [...(troubles.get(words) ?? []), sourceLabel(source)]);
  }
  return [...troubles];
}

export function LastRun({ run, nextTime }: { run: Run; nextTime?: string | null }): ReactNode {
  const seesScans = usePermission('READ');
  const onPhone = useMediaQuery(PHONE);
  const { job, endTime, sources } = run;
  if (isRunning(run)) {
    return (
      <Section>
        <Stack gap={8}>
          <Row>
            <b>Discovery running</b>
            <Muted>{job?.status === 'NOT_STARTED' ? 'Queued' : job?.step}</Muted>
          </Row>
          <ProgressBar aria-label="Discovery" value={job?.progress} />
        </Stack>
      </Section>
    );
  }
  if (run.error || !endTime) {
    return (
      <Notice type="error">
        The last run, <RelativeTime time={run.startTime} />, failed. {run.error ?? 'It was stopped.'}
      </Notice>
    );
  }
  const off = sources.filter(({ outcome }) => outcome === 'off');
  const troubles = troublesOf(run);
  const notes = run.notes.filter((note) => !troubles.some(([words]) => words.includes(note)));
  const remarks = new Set(sources.flatMap(({ outcome, reason }) => (outcome === 'done' && reason) || []));
  return (
    <Section>
      <Stack gap={8}>
        <div>
          <b>Last run</b>, <RelativeTime time={endTime} />: {counted(run.foundCount, 'candidate')} from{' '}
          {counted(run.seedCount, 'seed')}, {run.newCount.toLocaleString('en')} of them new.{' '}
          {seesScans && run.scanIds[0] && (
            <>
              <Link
                to={run.scanIds.length > 1 ? '/scan/list' : `/scan/${run.scanIds[0]}`}
                appearance="inline"
              >
                {counted(run.scanIds.length, 'scan')}
              </Link>{' '}
              followed.{' '}
            </>
          )}
          {nextTime && (
            <Muted>
              The next runs <RelativeTime time={nextTime} />.
            </Muted>
          )}
        </div>
        {/* On a phone these would push the list off the screen. The notice names those that had trouble. */}
        <div role="group" aria-label="Sources" hidden={onPhone}>
          <Row gap={6}>
            {sources.map(
              (report) => report.outcome !== 'off' && <SourceChip key={report.source} {...report} />,
            )}
            {off.length > 0 && <Muted>Off: {off.map(({ source }) => sourceLabel(source)).join(', ')}</Muted>}
          </Row>
        </div>
        {remarks.size > 0 && <div>{[...remarks].join(' ')}</div>}
        {troubles.length + notes.length > 0 && (
          <Notice type="warning">
            {troubles.map(([words, labels]) => (
              <div key={words}>
                <b>{labels.join(', ')}</b> {words}
              </div>
            ))}
            {notes.map((note) => (
              <div key={note}>{note}</div>
            ))}
          </Notice>
        )}
      </Stack>
    </Section>
  );
}
