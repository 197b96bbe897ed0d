import { Button, Tooltip } from '@fluentui/react-components';
import { KeyCommandRegular } from '@fluentui/react-icons';
import { type ReactNode, useEffect, useState } from 'react';
import { CommandBar } from './command-bar';

export function CommandButton({ className }: { className?: string }): ReactNode {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'k') return;
      event.preventDefault();
      setOpen((wasOpen) => !wasOpen);
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
  return (
    <>
      <Tooltip content="Command bar (Ctrl+K)" relationship="label">
        <Button
          appearance="subtle"
          className={className}
          icon={<KeyCommandRegular />}
          onClick={() => setOpen(true)}
        />
      </Tooltip>
      {open && <CommandBar onClose={() => setOpen(false)} />}
    </>
  );
}
