import {
  DeleteRegular,
  PersonAddRegular,
  RenameRegular,
  ShieldCheckmarkRegular,
} from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useMe } from '@/api/me';
import { useGraphqlMutation } from '@/api/use-graphql';
import { TICKETS_PATH } from '@/domain/ticket-links';
import type { Action } from '@/ui/action';
import { Chip } from '@/ui/chips/chip';
import { confirm } from '@/ui/confirm';
import { PageHeader } from '@/ui/page-header';
import { RenameDialog } from './rename-dialog';
import type { TicketProps } from './ticket-query';
import { useTicketUpdate } from './use-ticket-update';
import { VerifyDialog } from './verify-dialog';

const DeleteTicket = graphql(`
  mutation DeleteTicket($key: String!) {
    deleteTicket(ticketKey: $key) {
      message
    }
  }
`);

const DELETION_WARNING =
  'Its comments, attachments and log go with it. A scan that finds the problem again opens a new ticket.';

export function TicketHeader({ ticket }: TicketProps): ReactNode {
  const { key } = ticket;
  const host = useHost();
  const me = useMe();
  const [dialog, setDialog] = useState<'rename' | 'verify'>();
  const { apply, save } = useTicketUpdate(key);
  const deletion = useGraphqlMutation(DeleteTicket, {
    success: `${key} deleted`,
    onSuccess: () => host.openLink(TICKETS_PATH),
  });
  const others: Action[] = [
    {
      label: 'Rename',
      rare: true,
      icon: <RenameRegular />,
      shortcut: 'r',
      permission: 'WRITE',
      run: () => setDialog('rename'),
    },
    {
      label: 'Assign to me',
      rare: true,
      icon: <PersonAddRegular />,
      shortcut: 'i',
      permission: 'WRITE',
      disabled: ticket.assignedUser?.email === me?.email,
      run: () => apply({ assignedEmail: me?.email }, { assignedUser: me }),
    },
    {
      label: 'Delete ticket',
      rare: true,
      icon: <DeleteRegular />,
      permission: 'WRITE',
      run: async () => {
        const question = {
          title: `Delete ${key}?`,
          message: DELETION_WARNING,
          confirmLabel: 'Delete',
          danger: true,
        };
        if (await confirm(question)) deletion.mutate({ key });
      },
    },
  ];
  const verify: Action = {
    label: 'Verify fix',
    icon: <ShieldCheckmarkRegular />,
    shortcut: 'v',
    permission: 'WRITE',
    primary: true,
    run: () => setDialog('verify'),
  };
  const close = (): void => setDialog(undefined);
  return (
    <>
      <PageHeader
        title={ticket.title}
        trail={[{ label: 'Tickets', to: TICKETS_PATH }]}
        chips={<Chip>{key}</Chip>}
        description={ticket.textSummary}
        actions={[...(ticket.openFindingCount > 0 ? [verify] : []), ...others]}
      />
      {dialog === 'verify' && <VerifyDialog ticketKey={key} onClose={close} />}
      {dialog === 'rename' && (
        <RenameDialog
          heading={`Rename ${key}`}
          label="Title"
          text={ticket.title}
          onSave={(title) => save({ title, previousTitle: ticket.title })}
          onClose={close}
        />
      )}
    </>
  );
}
