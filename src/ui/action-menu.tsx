import { Button, Menu, MenuItem, MenuList, MenuPopover, MenuTrigger } from '@fluentui/react-components';
import { MoreHorizontalRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { type Action, usePermitted } from './action';

interface ActionMenuProps {
  /** Names the button, such as "Actions for shop.apk". */
  label: string;
  actions: readonly Action[];
}

export function ActionMenu({ label, actions }: ActionMenuProps): ReactNode {
  const shown = usePermitted(actions);
  if (shown.length === 0) return null;
  return (
    <Menu positioning="below-end">
      <MenuTrigger disableButtonEnhancement>
        <Button appearance="subtle" size="small" icon={<MoreHorizontalRegular />} aria-label={label} />
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
          {shown.map((action) => (
            <MenuItem
              key={action.label}
              icon={action.icon}
              disabled={action.disabled}
              onClick={() => action.run()}
            >
              {action.label}
            </MenuItem>
          ))}
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}
