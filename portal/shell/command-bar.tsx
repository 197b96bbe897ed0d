import { Dialog, DialogSurface, makeStyles, tokens } from '@fluentui/react-components';
import { ArrowRightRegular, SearchRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { usePermissions } from '@/api/me';
import { FREE_TEXT } from '@/domain/filter';
import { pathWithQuery } from '@/domain/portal-path';
import { type Action, offeredActions } from '@/ui/action';
import { useFocusReturn } from '@/ui/form-dialog';
import { type ListOption, OptionList, useOptionList } from '@/ui/option-list';
import { history } from '../web-host';
import { groupOf, usePermittedEntries } from './drawer-nav';
import { usePermittedAreas } from './global-search';

const useStyles = makeStyles({
  surface: { marginTop: '12vh', padding: 0, overflow: 'hidden' },
  input: {
    boxSizing: 'border-box',
    width: '100%',
    padding: '14px 16px',
    border: 'none',
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    outlineStyle: 'none',
    fontFamily: 'inherit',
    fontSize: '15px',
    color: 'inherit',
    backgroundColor: 'transparent',
    '::placeholder': { color: tokens.colorNeutralForeground3 },
  },
});

function commandFor({ label, icon = <ArrowRightRegular />, shortcut, run }: Action): ListOption {
  return { label, icon, note: shortcut?.toUpperCase(), choose: run };
}

function useCommands(text: string): ListOption[] {
  const permissions = usePermissions();
  const [offered] = useState(() => offeredActions(permissions));
  const distinct = offered.filter(
    ({ label }, index) => offered.findIndex((other) => other.label === label) === index,
  );
  const own = distinct.filter(({ general }) => !general).map(commandFor);
  const general = distinct.filter(({ general }) => general).map(commandFor);
  const pages = usePermittedEntries().map((entry) => ({
    label: `Go to ${entry.label}`,
    icon: <ArrowRightRegular />,
    note: groupOf(entry),
    choose: () => history.push(entry.path),
  }));
  const searches = usePermittedAreas().map(({ noun, path }) => ({
    label: `Search ${noun} for “${text}”`,
    icon: <SearchRegular />,
    choose: () => history.push(pathWithQuery(path, [{ name: FREE_TEXT, value: text }])),
  }));
  const words = text.toLowerCase().split(/\s+/);
  const matches = ({ label, note = '' }: ListOption): boolean =>
    words.every((word) => `${label} ${note}`.toLowerCase().includes(word));
  return [...[...own, ...pages, ...general].filter(matches), ...(text ? searches : [])];
}

export function CommandBar({ onClose }: { onClose: () => void }): ReactNode {
  const styles = useStyles();
  const [text, setText] = useState('');
  const options = useCommands(text.trim()).map((command) => ({
    ...command,
    choose: () => {
      onClose();
      // Once the bar has gone and given the focus back, so that the command is free to move it.
      setTimeout(command.choose);
    },
  }));
  const list = useOptionList(options, text);
  useFocusReturn();
  return (
    <Dialog open onOpenChange={onClose} surfaceMotion={null}>
      <DialogSurface aria-label="Command bar" className={styles.surface}>
        <input
          {...list.inputProps}
          autoFocus
          className={styles.input}
          aria-label="Command"
          placeholder="Type a command, a page or a search"
          autoComplete="off"
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={list.onKeyDown}
        />
        {options.length > 0 && <OptionList label="Commands" list={list} />}
      </DialogSurface>
    </Dialog>
  );
}
