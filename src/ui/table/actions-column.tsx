import type { Action } from '../action';
import { ActionMenu } from '../action-menu';
import type { Column } from './column';

/** The menu at the end of each row. A row with no actions shows none. */
export function actionsColumn<Item>(
  nameOf: (item: Item) => string,
  actionsOf: (item: Item) => readonly Action[],
): Column<Item> {
  return {
    id: 'actions',
    header: 'Actions',
    width: 48,
    unlabelled: true,
    cell: (item) => <ActionMenu label={`Actions for ${nameOf(item)}`} actions={actionsOf(item)} />,
  };
}
