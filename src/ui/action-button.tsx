import { Button, type ButtonProps, Tooltip } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { type Action, usePermitted } from './action';

interface ActionButtonProps extends Pick<ButtonProps, 'appearance' | 'size' | 'className'> {
  action: Action;
  iconOnly?: boolean;
}

export function ActionButton({ action, iconOnly, ...rest }: ActionButtonProps): ReactNode {
  if (usePermitted([action]).length === 0) return null;
  const { label, icon, shortcut, disabled, primary } = action;
  const button = (
    <Button
      appearance={primary ? 'primary' : iconOnly ? 'subtle' : 'secondary'}
      icon={icon}
      disabled={disabled}
      aria-label={iconOnly ? label : undefined}
      aria-keyshortcuts={shortcut}
      onClick={() => action.run()}
      {...rest}
    >
      {iconOnly ? undefined : label}
    </Button>
  );
  if (!shortcut && !iconOnly) return button;
  return (
    <Tooltip content={shortcut ? `${label} (${shortcut.toUpperCase()})` : label} relationship="inaccessible">
      {button}
    </Tooltip>
  );
}
