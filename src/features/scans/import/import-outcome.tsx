import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { ImportCounts } from '@/domain/import';
import { someOf, toolLabel } from '@/domain/scan-words';
import { counted } from '@/domain/wording';
import { Properties, Section } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import type { ImportSummary } from './queries';

const CHANGES: [change: keyof ImportCounts, label: string, meaning: string][] = [
  ['created', 'Created', 'not seen before'],
  ['verified', 'Verified', 'proved gone'],
  ['reopened', 'Reopened', 'found again'],
  ['untouched', 'Untouched', 'still there'],
];

const useStyles = makeStyles({
  counts: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(120px, 1fr))',
    gap: '8px',
    margin: 0,
  },
  count: {
    padding: '10px 12px',
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground2,
    color: tokens.colorNeutralForeground3,
    '& dd': { margin: '4px 0 0' },
  },
  figure: {
    fontSize: tokens.fontSizeBase600,
    fontWeight: tokens.fontWeightSemibold,
    color: tokens.colorNeutralForeground1,
  },
});

function history({ datedCount, noteCount, falsePositiveCount, exceptionCount }: ImportSummary): string {
  const brought = {
    'first-seen date': datedCount,
    note: noteCount,
    'false positive': falsePositiveCount,
    exception: exceptionCount,
  };
  return Object.entries(brought)
    .flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []))
    .join(', ');
}

interface ImportOutcomeProps {
  title: string;
  summary: ImportSummary;
  counts: ImportCounts;
  /** Known only to a dry run. */
  newAssetCount?: number | null;
  children?: ReactNode;
}

/** What an import did, or would do. */
export function ImportOutcome({
  title,
  summary,
  counts,
  newAssetCount,
  children,
}: ImportOutcomeProps): ReactNode {
  const styles = useStyles();
  const { format, source, assetNames, assetCount, skipped, warnings } = summary;
  const tool = toolLabel(source);
  return (
    <Section title={title}>
      <dl className={styles.counts}>
        {CHANGES.map(([change, label, meaning]) => (
          <div key={change} className={styles.count}>
            <dt>{label}</dt>
            <dd>
              <span className={styles.figure}>{counts[change].toLocaleString('en')}</span> {meaning}
            </dd>
          </div>
        ))}
      </dl>
      <Properties
        values={{
          Format: format,
          Tool: !format.includes(tool) && tool,
          Targets: someOf(assetNames, assetCount) || 'None',
          'New to the inventory': newAssetCount ? counted(newAssetCount, 'asset') : null,
          History: history(summary),
          'Left out': skipped
            .map(({ reason, count }) => `${reason} (${count.toLocaleString('en')})`)
            .join(', '),
        }}
      />
      {warnings.map((warning) => (
        <Notice key={warning} type="warning">
          {warning}
        </Notice>
      ))}
      {children}
    </Section>
  );
}
