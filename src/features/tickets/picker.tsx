import {
  Button,
  type ButtonProps,
  Menu,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
} from '@fluentui/react-components';
import { type ReactNode, useRef } from 'react';
import { useOffer } from '@/ui/action';

export interface Choice {
  id: string;
  content: ReactNode;
  choose: () => void;
}

export interface PickerProps extends Pick<ButtonProps, 'appearance' | 'icon' | 'className' | 'aria-label'> {
  /** Names it in the command bar and the tooltip. */
  label: string;
  /** Only a picker with a key is offered in the command bar. */
  shortcut?: string;
  choices: readonly Choice[];
  children?: ReactNode;
}

/** A button with a menu of values. */
export function Picker({ label, shortcut, choices, children, ...look }: PickerProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useOffer(shortcut ? [{ label, shortcut, run: () => button.current?.click() }] : []);
  return (
    <Menu positioning={{ autoSize: 'height' }}>
      <MenuTrigger disableButtonEnhancement>
        <Button
          ref={button}
          size="small"
          title={shortcut ? `${label} (${shortcut.toUpperCase()})` : label}
          aria-keyshortcuts={shortcut}
          {...look}
        >
          {children}
        </Button>
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
          {choices.map(({ id, content, choose }) => (
            <MenuItem key={id} onClick={choose}>
              {content}
            </MenuItem>
          ))}
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}
