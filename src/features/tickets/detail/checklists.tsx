import { TaskListAddRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { usePermission } from '@/api/me';
import { useGraphqlMutation } from '@/api/use-graphql';
import { type Action, useOffer } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { Row } from '@/ui/detail-frame';
import { ChecklistCard } from './checklist-card';
import { AddChecklist } from './checklist-changes';
import { RenameDialog } from './rename-dialog';
import type { TicketProps } from './ticket-query';

export function Checklists({ ticket: { key, checklists } }: TicketProps): ReactNode {
  const [adding, setAdding] = useState(false);
  const add = useGraphqlMutation(AddChecklist, { quiet: true });
  const action: Action = {
    label: 'Add checklist',
    icon: <TaskListAddRegular />,
    permission: 'WRITE',
    run: () => setAdding(true),
  };
  useOffer([action]);
  return (
    <>
      {checklists.map((checklist) => (
        <ChecklistCard key={checklist.id} ticketKey={key} checklist={checklist} />
      ))}
      {usePermission('WRITE') && (
        <Row>
          <ActionButton size="small" action={action} />
        </Row>
      )}
      {adding && (
        <RenameDialog
          heading="New checklist"
          label="Title"
          text=""
          onSave={(title) => add.mutateAsync({ key, title })}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
