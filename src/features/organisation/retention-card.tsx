import { Field, Input } from '@fluentui/react-components';
import type { ResultOf } from 'gql.tada';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { usePermission } from '@/api/me';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { isRetentionDays, RETENTION_DAYS } from '@/domain/retention';
import { counted } from '@/domain/wording';
import { confirm } from '@/ui/confirm';
import { formatSize } from '@/ui/file-drop';
import { Notice } from '@/ui/notice';
import { SettingsCard } from '@/ui/settings-card';
import { type Organisation, UpdateOrganisation } from './settings';

const PreviewQuery = graphql(`
  query RetentionPreview($appRetentionDays: Int, $recordRetentionDays: Int) {
    retentionPreview(appRetentionDays: $appRetentionDays, recordRetentionDays: $recordRetentionDays) {
      appCount
      appBytes
      scanCount
    }
  }
`);

const daysIn = (typed: string): number | null => (typed.trim() ? Number(typed) : null);
const isValid = (days: number | null): boolean => days === null || isRetentionDays(days);

/** Empty if nothing would go. */
function lossIn({
  retentionPreview: { appCount, appBytes, scanCount },
}: ResultOf<typeof PreviewQuery>): string {
  return [
    appCount > 0 && `${counted(appCount, 'app file')} (${formatSize(appBytes)})`,
    scanCount > 0 && `the traffic and records of ${counted(scanCount, 'scan')}`,
  ]
    .filter(Boolean)
    .join(' and ');
}

interface DaysFieldProps {
  label: string;
  hint: string;
  typed: string;
  onChange: (typed: string) => void;
}

function DaysField({ label, hint, typed, onChange }: DaysFieldProps): ReactNode {
  const { min, max } = RETENTION_DAYS;
  const problem = `Enter a whole number from ${min} to ${max.toLocaleString('en')}, or nothing.`;
  return (
    <Field label={label} hint={hint} validationMessage={isValid(daysIn(typed)) ? undefined : problem}>
      <Input
        style={{ maxWidth: 180 }}
        inputMode="numeric"
        placeholder="No limit"
        contentAfter="days"
        value={typed}
        onChange={(_event, { value }) => onChange(value)}
      />
    </Field>
  );
}

export function RetentionCard({ organisation: { settings } }: { organisation: Organisation }): ReactNode {
  const [apps, setApps] = useState(String(settings.appRetentionDays ?? ''));
  const [records, setRecords] = useState(String(settings.recordRetentionDays ?? ''));
  const save = useGraphqlMutation(UpdateOrganisation, { success: 'Retention saved', quiet: true });
  const wanted = { appRetentionDays: daysIn(apps), recordRetentionDays: daysIn(records) };
  const days = Object.values(wanted);
  const isPreviewed = usePermission('ADMIN') && days.every(isValid) && days.some((one) => one !== null);
  const preview = useGraphql(PreviewQuery, wanted, { enabled: isPreviewed });
  const loss = isPreviewed && preview.data ? lossIn(preview.data) : undefined;
  const error = save.error ?? preview.error;

  async function onSave(): Promise<void> {
    // Enter may come before the preview of what was typed.
    const fresh = isPreviewed ? await preview.refetch() : undefined;
    if (fresh?.error) return;
    const lost = fresh?.data && lossIn(fresh.data);
    const question = {
      title: 'Remove old data?',
      message: `The next daily run removes ${lost}. Only a backup can undo that.`,
      confirmLabel: 'Save',
      danger: true,
    };
    if (!lost || (await confirm(question))) save.mutate(wanted);
  }

  return (
    <SettingsCard
      title="Retention"
      effect="Findings, their evidence, tickets and history always stay."
      onSave={days.every(isValid) && !save.isPending ? onSave : undefined}
    >
      <DaysField
        label="Keep app files for"
        hint="Counted from a file's last scan. Each app's latest and live builds stay, however old."
        typed={apps}
        onChange={setApps}
      />
      <DaysField
        label="Keep traffic and run-time records for"
        hint="Requests, captures, logs and screenshots, counted from the end of their scan."
        typed={records}
        onChange={setRecords}
      />
      {loss && <Notice type="warning">With these settings, the next daily run removes {loss}.</Notice>}
      {loss === '' && <Notice type="info">Nothing is old enough for these settings to remove it yet.</Notice>}
      {error && <Notice type="error">{error.message}</Notice>}
    </SettingsCard>
  );
}
