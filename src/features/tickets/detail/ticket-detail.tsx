import type { ReactNode } from 'react';
import { isNotFound } from '@/api/api-error';
import { useGraphql } from '@/api/use-graphql';
import { isUnfinished } from '@/domain/scan';
import { DetailFrame } from '@/ui/detail-frame';
import { Loaded } from '@/ui/states';
import { Activity } from './activity';
import { Advice, Description } from './story';
import { Attachments } from './attachments';
import { Checklists } from './checklists';
import { Findings } from './findings';
import { LinkedAssets, LinkedScans } from './linked-records';
import { TicketHeader } from './ticket-header';
import { TicketNotices } from './ticket-notices';
import { TicketProperties } from './ticket-properties';
import { type Ticket, TicketQuery } from './ticket-query';
import { TicketTags } from './ticket-tags';

const SCANNING_POLL_MS = 1000;
const IDLE_POLL_MS = 15_000;

function pollOf(result: { ticket: Ticket } | undefined): number {
  return result?.ticket.scans.some(({ progress }) => isUnfinished(progress))
    ? SCANNING_POLL_MS
    : IDLE_POLL_MS;
}

interface TicketDetailProps {
  ticketKey: string;
  notFound: ReactNode;
  /** Shown under the ticket's properties. */
  aside?: ReactNode;
}

export function TicketDetail({ ticketKey, notFound, aside }: TicketDetailProps): ReactNode {
  const query = useGraphql(TicketQuery, { key: ticketKey }, { poll: pollOf });
  if (isNotFound(query.error)) return notFound;
  return (
    <Loaded query={query}>
      {({ ticket }) => (
        <div key={ticket.id}>
          <TicketHeader ticket={ticket} />
          <DetailFrame
            asideLeads
            aside={
              <>
                <TicketProperties ticket={ticket} />
                {aside}
                <TicketTags ticket={ticket} />
                <LinkedAssets ticket={ticket} />
                <Attachments ticket={ticket} />
                <LinkedScans ticket={ticket} />
              </>
            }
          >
            <TicketNotices ticket={ticket} />
            <Description ticket={ticket} />
            <Advice ticket={ticket} />
            <Findings ticket={ticket} />
            <Checklists ticket={ticket} />
            <Activity ticket={ticket} />
          </DetailFrame>
        </div>
      )}
    </Loaded>
  );
}
