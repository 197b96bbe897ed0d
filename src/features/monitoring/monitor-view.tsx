import type { ReactNode } from 'react';
import { shortKey } from '@/domain/agent-store';
import { describeChoice } from '@/domain/ui-rule';
import { counted } from '@/domain/wording';
import { Chip } from '@/ui/chips/chip';
import { DetailFrame, Properties, Section } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';
import { type Monitor, MONITORS_CRUMB } from './monitors';
import { NextRuns } from './next-runs';
import { useReaders } from './readers';
import { RunHistory } from './run-history';
import { useMonitorActions } from './use-monitor-actions';

export function MonitorView({ monitor, runId }: { monitor: Monitor; runId?: number }): ReactNode {
  const actionsOf = useMonitorActions({ leadOn: true });
  const { id, name, paused, savedSearch, assets, recipientIds, email, author, schedule } = monitor;
  const told = useReaders(author?.id).filter((reader) => recipientIds.includes(reader.id));
  const details = {
    Scans: savedSearch ? `The saved search “${savedSearch.name}”` : counted(assets.length, 'chosen asset'),
    Profile: monitor.scanProfile,
    'UI automation rules': monitor.uiRules.map(describeChoice).join(', '),
    Agents: monitor.agentKeys && (monitor.agentKeys.map(shortKey).join(', ') || 'None'),
    'Network zone': monitor.zone,
    Scanner: monitor.scanner?.name,
    Tells: told.map(({ displayName }) => displayName).join(', ') || 'The admins',
    Email: email ? 'If the server sends mail' : 'No',
    'Authorised by': author?.displayName,
  };
  return (
    <>
      <PageHeader
        title={name}
        trail={[MONITORS_CRUMB]}
        chips={paused ? <Chip tone="yellow">Paused</Chip> : <Chip tone="green">Active</Chip>}
        actions={actionsOf(monitor)}
      />
      <DetailFrame
        aside={
          <>
            <NextRuns {...schedule} />
            <Section title="Details">
              <Properties values={details} />
            </Section>
          </>
        }
      >
        <RunHistory monitorId={id} runId={runId} />
      </DetailFrame>
    </>
  );
}
