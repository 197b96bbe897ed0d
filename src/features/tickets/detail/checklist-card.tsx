import { Input, ProgressBar } from '@fluentui/react-components';
import { AddRegular, DeleteRegular, RenameRegular } from '@fluentui/react-icons';
import { type FormEvent, type ReactNode, useState } from 'react';
import { usePermission } from '@/api/me';
import { useGraphqlMutation } from '@/api/use-graphql';
import type { Action } from '@/ui/action';
import { ActionMenu } from '@/ui/action-menu';
import { confirm } from '@/ui/confirm';
import { Muted, Row, Section } from '@/ui/detail-frame';
import { DeleteChecklist, type ItemChange, UpdateChecklist } from './checklist-changes';
import { ChecklistLine } from './checklist-line';
import { useLineStyles } from './line-styles';
import { RenameDialog } from './rename-dialog';
import type { Checklist } from './ticket-query';
import { usePreview } from './use-ticket-update';

export function ChecklistCard({
  ticketKey,
  checklist,
}: {
  ticketKey: string;
  checklist: Checklist;
}): ReactNode {
  const { id, title, items } = checklist;
  const styles = useLineStyles();
  const [draft, setDraft] = useState('');
  const [renaming, setRenaming] = useState(false);
  const preview = usePreview(ticketKey);
  const update = useGraphqlMutation(UpdateChecklist);
  const rename = useGraphqlMutation(UpdateChecklist, { quiet: true });
  const deletion = useGraphqlMutation(DeleteChecklist);
  const done = items.filter(({ checked }) => checked).length;

  const change = (changes: ItemChange[]): void => {
    const ticked = items.map((item) => ({
      ...item,
      checked: changes.find((one) => one.id === item.id)?.checked ?? item.checked,
    }));
    preview(({ checklists }) => ({
      checklists: checklists.map((one) => (one.id === id ? { ...one, items: ticked } : one)),
    }));
    update.mutate({ id, items: changes });
  };
  const add = (event: FormEvent): void => {
    event.preventDefault();
    if (!draft.trim()) return;
    setDraft('');
    update.mutate({ id, items: [{ value: draft }] }, { onError: () => setDraft(draft) });
  };
  const actions: Action[] = [
    { label: 'Rename', icon: <RenameRegular />, permission: 'WRITE', run: () => setRenaming(true) },
    {
      label: 'Delete',
      icon: <DeleteRegular />,
      permission: 'WRITE',
      run: async () => {
        if (
          await confirm({ title: `Delete the checklist “${title}”?`, confirmLabel: 'Delete', danger: true })
        )
          deletion.mutate({ id });
      },
    },
  ];

  return (
    <Section
      title={title}
      controls={
        <Row>
          <Muted>
            {done} of {items.length}
          </Muted>
          <ActionMenu label={`Actions for ${title}`} actions={actions} />
        </Row>
      }
    >
      {items.length > 0 && <ProgressBar aria-label="Items done" value={done} max={items.length} />}
      <ul className={styles.list} style={{ gap: 0 }}>
        {items.map((item) => (
          <ChecklistLine
            key={item.id}
            item={item}
            items={items}
            onChange={change}
            onRename={(value) =>
              rename.mutateAsync({ id, items: [{ id: item.id, value, previousValue: item.value }] })
            }
          />
        ))}
      </ul>
      {usePermission('WRITE') && (
        <form className={styles.line} onSubmit={add}>
          <Input
            className={styles.main}
            aria-label={`Add an item to ${title}`}
            placeholder="Add an item, then press Enter"
            contentBefore={<AddRegular fontSize={16} />}
            value={draft}
            onChange={(_event, { value }) => setDraft(value)}
          />
        </form>
      )}
      {renaming && (
        <RenameDialog
          heading="Rename checklist"
          label="Title"
          text={title}
          onSave={(text) => rename.mutateAsync({ id, title: text })}
          onClose={() => setRenaming(false)}
        />
      )}
    </Section>
  );
}
