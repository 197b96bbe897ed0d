import {
  Button,
  Menu,
  MenuItemCheckbox,
  MenuList,
  MenuPopover,
  MenuTrigger,
} from '@fluentui/react-components';
import { ColumnTripleRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { createPreference } from '../preference';
import type { Column } from './column';

/** By table and column. Only the user's own choices are kept, so a column added later has its default. */
type Choices = Record<string, Record<string, boolean> | undefined>;

const useChoices = createPreference<Choices>('glacis.columns', {});

export function useChosenColumns<Item>(table: string, columns: readonly Column<Item>[]): Column<Item>[] {
  const choices = useChoices((all) => all[table]);
  return columns.filter(({ id, optional }) => choices?.[id] ?? !optional);
}

interface ColumnChooserProps<Item> {
  table: string;
  columns: readonly Column<Item>[];
}

export function ColumnChooser<Item>({ table, columns }: ColumnChooserProps<Item>): ReactNode {
  const chosen = useChosenColumns(table, columns).map(({ id }) => id);
  const toggle = (id: string): void =>
    void useChoices.setState((all) => ({ [table]: { ...all[table], [id]: !chosen.includes(id) } }));
  return (
    <Menu checkedValues={{ columns: chosen }} persistOnItemClick>
      <MenuTrigger disableButtonEnhancement>
        <Button appearance="subtle" size="small" icon={<ColumnTripleRegular />}>
          Columns
        </Button>
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
          {columns
            .filter(({ unlabelled }) => !unlabelled)
            .map(({ id, header }, index) => (
              <MenuItemCheckbox
                key={id}
                name="columns"
                value={id}
                disabled={index === 0}
                onClick={() => toggle(id)}
              >
                {header}
              </MenuItemCheckbox>
            ))}
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}
