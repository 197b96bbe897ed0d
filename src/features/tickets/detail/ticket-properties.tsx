import { makeStyles, tokens } from '@fluentui/react-components';
import { CalendarEditRegular, ChevronDownRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { usePermission } from '@/api/me';
import { TICKET_RATINGS } from '@/domain/remediation-policy';
import { toolLabel } from '@/domain/scan-words';
import { type Dismissal, isDismissal, isOpen } from '@/domain/ticket';
import { type Action, useOffer } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { PriorityChip } from '@/ui/chips/priority-chip';
import { RiskChip } from '@/ui/chips/risk-chip';
import { StatusChip } from '@/ui/chips/status-chip';
import { Muted, Properties, Section } from '@/ui/detail-frame';
import { RelativeTime } from '@/ui/time';
import { priorityChoices, statusChoices, useAssigneeChoices } from '../choices';
import { DatesDialog } from '../dates-dialog';
import { formatDay } from '../days';
import { Deadline } from '../deadline';
import { DismissDialog } from '../dismiss-dialog';
import { Person } from '../person';
import { Picker, type PickerProps } from '../picker';
import type { TicketProps } from './ticket-query';
import { useTicketUpdate } from './use-ticket-update';

const useStyles = makeStyles({
  value: {
    gap: '4px',
    minWidth: 0,
    maxWidth: '100%',
    marginLeft: '-5px',
    padding: '2px 4px',
    fontSize: 'inherit',
    fontWeight: 'inherit',
    '& > *': { minWidth: 0 },
  },
  chevron: { flexShrink: 0, fontSize: '12px', color: tokens.colorNeutralForeground3 },
});

function Changeable({ children, ...picker }: PickerProps): ReactNode {
  const styles = useStyles();
  if (!usePermission('WRITE')) return children;
  return (
    <Picker appearance="subtle" className={styles.value} {...picker}>
      <span className="visually-hidden">{picker.label}: </span>
      {children}
      <ChevronDownRegular className={styles.chevron} />
    </Picker>
  );
}

function Due({ ticket }: TicketProps): ReactNode {
  if (!ticket.dueDate) return <Muted>No deadline</Muted>;
  return (
    <>
      {formatDay(ticket.dueDate)} {ticket.customDueDate && <Muted>(custom) </Muted>}
      {!ticket.withinSlo && <Deadline ticket={ticket} />}
    </>
  );
}

export function TicketProperties({ ticket }: TicketProps): ReactNode {
  const { key, status, priority, riskRating, startTime, endTime, closedTime } = ticket;
  const [dialog, setDialog] = useState<Dismissal | 'dates'>();
  const { apply, save } = useTicketUpdate(key);
  const statuses = statusChoices(
    (next) => (isDismissal(next) ? setDialog(next) : apply({ status: next }, { status: next })),
    status,
  );
  const priorities = priorityChoices((next) => apply({ priority: next }, { priority: next }));
  if (ticket.priorityEdited)
    priorities.push({
      id: 'policy',
      content: 'Follow the policy',
      choose: () => apply({ resetPriority: true }),
    });
  const ratings = TICKET_RATINGS.map((rating) => ({
    id: rating,
    content: <RiskChip risk={rating} />,
    choose: () => apply({ riskRating: rating }, { riskRating: rating }),
  }));
  const assignees = useAssigneeChoices((user) =>
    apply({ assignedEmail: user?.email ?? null }, { assignedUser: user }),
  );
  const editDates: Action = {
    label: 'Change dates',
    icon: <CalendarEditRegular />,
    shortcut: 'd',
    permission: 'WRITE',
    run: () => setDialog('dates'),
  };
  useOffer([editDates]);
  const close = (): void => setDialog(undefined);
  const risk = <RiskChip risk={riskRating} />;
  return (
    <Section title="Details" controls={<ActionButton iconOnly size="small" action={editDates} />}>
      <Properties
        values={{
          Status: (
            <Changeable label="Change status" shortcut="s" choices={statuses}>
              <StatusChip status={status} />
            </Changeable>
          ),
          Priority: (
            <Changeable label="Change priority" shortcut="p" choices={priorities}>
              <PriorityChip priority={priority} reason={ticket.priorityReason} />
            </Changeable>
          ),
          Risk:
            ticket.vulnerabilities.vulnerabilities.length > 0 ? (
              risk
            ) : (
              <Changeable label="Change rating" choices={ratings}>
                {risk}
              </Changeable>
            ),
          Assignee: (
            <Changeable label="Change assignee" shortcut="a" choices={assignees}>
              <Person user={ticket.assignedUser} />
            </Changeable>
          ),
          Due: <Due ticket={ticket} />,
          Start: startTime && formatDay(startTime),
          End: endTime && formatDay(endTime),
          Reporter: ticket.reporter && <Person user={ticket.reporter} />,
          'Found by': ticket.sources.map(toolLabel).join(', '),
          Created: <RelativeTime time={ticket.createdTime} />,
          Modified: <RelativeTime time={ticket.modifiedTime} />,
          Closed: closedTime && !isOpen(status) && <RelativeTime time={closedTime} />,
          'Former keys': ticket.formerKeys.join(', '),
        }}
      />
      {dialog === 'dates' && (
        <DatesDialog title={`Dates of ${key}`} dates={ticket} onSave={save} onClose={close} />
      )}
      {dialog && dialog !== 'dates' && (
        <DismissDialog status={dialog} subject={key} onDismiss={save} onClose={close} />
      )}
    </Section>
  );
}
