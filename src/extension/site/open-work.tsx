import { makeStyles, Tab, TabList } from '@fluentui/react-components';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { assetPath } from '@/domain/asset';
import { MAIN_TRACK } from '@/domain/scan';
import { toolLabel } from '@/domain/scan-words';
import { PriorityChip } from '@/ui/chips/priority-chip';
import { RiskChip } from '@/ui/chips/risk-chip';
import { StatusChip } from '@/ui/chips/status-chip';
import { Muted, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { ExpandableItem, ExpandableList } from '../panel/expandable-list';
import { type Site, type SiteAsset } from './site';

const TicketThread = lazy(async () => ({ default: (await import('./ticket-thread')).TicketThread }));

const useStyles = makeStyles({ tabs: { margin: '0 -6px -8px' } });

/** The heading names the host, and there is no room to repeat it. */
function withoutOrigins(location: string): string {
  return location.replace(/https?:\/\/[^/\s]+(?=\/)/g, '');
}

function Findings({ page }: { page: SiteAsset['vulnerabilities'] }): ReactNode {
  return (
    <ExpandableList label="Open findings">
      {page.vulnerabilities.map(({ id, detail, riskRating, location, source, technicalDetail }) => (
        <ExpandableItem
          key={id}
          title={detail.title}
          facts={
            <>
              <RiskChip risk={riskRating} reverse /> {withoutOrigins(location)}
              {source !== MAIN_TRACK.source && ` · ${toolLabel(source)}`}
            </>
          }
        >
          <span>{technicalDetail}</span>
          <Link to={`/scan/vuln/id/${id}`}>Evidence and advice</Link>
        </ExpandableItem>
      ))}
    </ExpandableList>
  );
}

function Tickets({ page }: { page: NonNullable<Site['openTickets']> }): ReactNode {
  return (
    <ExpandableList label="Open tickets">
      {page.tickets.map(({ key, title, status, priority, assignedEmail }) => (
        <ExpandableItem
          key={key}
          title={title}
          facts={
            <>
              <PriorityChip priority={priority} />
              {status !== 'OPEN' && <StatusChip status={status} />}
              {[key, assignedEmail].filter(Boolean).join(' · ')}
            </>
          }
        >
          <Suspense>
            <TicketThread ticketKey={key} />
          </Suspense>
        </ExpandableItem>
      ))}
    </ExpandableList>
  );
}

export function OpenWork({ site: { asset, openTickets } }: { site: Site }): ReactNode {
  const styles = useStyles();
  const [shown, show] = useState<'findings' | 'tickets'>('findings');
  if (!asset || !openTickets) return null;
  const findings = asset.vulnerabilities;
  const [{ count }, { length }] =
    shown === 'findings'
      ? [findings.pageInfo, findings.vulnerabilities]
      : [openTickets.pageInfo, openTickets.tickets];
  return (
    <Stack gap={8}>
      <TabList
        size="small"
        aria-label="Open work"
        className={count > 0 ? styles.tabs : undefined}
        selectedValue={shown}
        onTabSelect={(_event, { value }) => show(value as typeof shown)}
      >
        <Tab value="findings">{`Open findings (${findings.pageInfo.count})`}</Tab>
        <Tab value="tickets">{`Tickets (${openTickets.pageInfo.count})`}</Tab>
      </TabList>
      {count === 0 && <Muted>No open {shown}.</Muted>}
      {count > 0 && (shown === 'findings' ? <Findings page={findings} /> : <Tickets page={openTickets} />)}
      {count > length && <Link to={assetPath(asset)}>{count - length} more in the portal</Link>}
    </Stack>
  );
}
