import { makeStyles, ProgressBar } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Muted, Section, Stack } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import { RelativeTime } from '@/ui/time';
import type { Scan } from './scans';

const useStyles = makeStyles({ percent: { fontWeight: 600, fontVariantNumeric: 'tabular-nums' } });

/** What stands in for the results of a scan that is not done. */
export function ScanState({ scan }: { scan: Scan }): ReactNode {
  const styles = useStyles();
  if (scan.progress === 'error') {
    return (
      <Stack gap={8}>
        <Notice type="error">
          <strong>The scan failed.</strong> {scan.error}
        </Notice>
        <Muted>A failed scan says nothing about its target, and verifies no fix.</Muted>
      </Stack>
    );
  }
  if (scan.progress === 'stopped')
    return (
      <Notice type="warning">
        {scan.notice} The scan was stopped before its end. It has no results, and verifies no fix.
      </Notice>
    );
  if (scan.waitTime)
    return (
      <Section
        title="Waiting for a scan window"
        controls={
          <span>
            Starts <RelativeTime time={scan.waitTime} />
          </span>
        }
      >
        <span>{scan.notice}</span>
        <Muted>
          It sends nothing until then, and starts by itself. Scan windows are set on the asset's page.
        </Muted>
      </Section>
    );
  const doing = scan.importSummary ? 'Importing' : 'Scanning';
  const fraction = scan.job?.progress ?? 0;
  return (
    <Section
      title={scan.progress === 'not_started' ? 'Waiting for its turn' : doing}
      controls={<span className={styles.percent}>{Math.floor(fraction * 100)}%</span>}
    >
      <ProgressBar value={fraction} thickness="large" aria-label="Scan progress" />
      <span>{scan.job?.step ?? 'Starting'}</span>
      <Muted>You can leave this page. The scan carries on, and a notification tells you when it ends.</Muted>
    </Section>
  );
}
