import { Checkbox } from '@fluentui/react-components';
import {
  ArrowDownRegular,
  ArrowUpRegular,
  DeleteRegular,
  EditRegular,
  PersonAddRegular,
} from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { usePermission } from '@/api/me';
import type { Action } from '@/ui/action';
import { ActionMenu } from '@/ui/action-menu';
import { useAssigneeChoices } from '../choices';
import { Person } from '../person';
import { Picker } from '../picker';
import type { ItemChange } from './checklist-changes';
import { useLineStyles } from './line-styles';
import { RenameDialog } from './rename-dialog';
import type { ChecklistItem } from './ticket-query';

interface ChecklistLineProps {
  item: ChecklistItem;
  /** The whole list, in order. */
  items: readonly ChecklistItem[];
  onChange: (changes: ItemChange[]) => void;
  onRename: (value: string) => Promise<unknown>;
}

export function ChecklistLine({ item, items, onChange, onRename }: ChecklistLineProps): ReactNode {
  const { id, value, checked, assigned } = item;
  const styles = useLineStyles();
  const canWrite = usePermission('WRITE');
  const [editing, setEditing] = useState(false);
  const assignees = useAssigneeChoices((user) => onChange([{ id, assignedEmail: user?.email ?? null }]));
  const index = items.indexOf(item);
  const moveTo = (place: number): Pick<Action, 'disabled' | 'run'> => ({
    disabled: !items[place],
    run: () =>
      onChange(
        items
          .toSpliced(index, 1)
          .toSpliced(place, 0, item)
          .map((one, order) => ({ id: one.id, order })),
      ),
  });
  const actions: Action[] = [
    { label: 'Edit', icon: <EditRegular />, run: () => setEditing(true) },
    { label: 'Move up', icon: <ArrowUpRegular />, ...moveTo(index - 1) },
    { label: 'Move down', icon: <ArrowDownRegular />, ...moveTo(index + 1) },
    { label: 'Remove', icon: <DeleteRegular />, run: () => onChange([{ id, remove: true }]) },
  ];
  return (
    <li className={styles.line}>
      <div className={styles.main}>
        <Checkbox
          label={value}
          checked={checked}
          disabled={!canWrite}
          onChange={() => onChange([{ id, checked: !checked }])}
        />
      </div>
      {assigned && <Person user={assigned} />}
      {canWrite && (
        <>
          <Picker
            label="Assign"
            aria-label={`Assign ${value}`}
            appearance="subtle"
            icon={<PersonAddRegular fontSize={16} />}
            choices={assignees}
          />
          <ActionMenu label={`Actions for ${value}`} actions={actions} />
        </>
      )}
      {editing && (
        <RenameDialog
          heading="Edit item"
          label="Item"
          text={value}
          onSave={onRename}
          onClose={() => setEditing(false)}
        />
      )}
    </li>
  );
}
