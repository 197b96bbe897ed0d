import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { counted } from '@/domain/wording';
import { PHONE } from '../theme';

/** Rows chosen one by one, or all that match. It is what `DataTable` takes as `selection`. */
export interface Selection {
  keys: ReadonlySet<string>;
  onChange: (keys: Set<string>) => void;
  /** Those on other pages too. */
  all: boolean;
  size: number;
  matching: number;
  chooseAll: () => void;
  clear: () => void;
}

/** Another filter starts afresh. */
export function useSelection(filter: unknown, pageKeys: readonly string[], matching: number): Selection {
  const scope = JSON.stringify(filter);
  const nothing = { scope, keys: new Set<string>(), all: false };
  const [state, setState] = useState(nothing);
  if (state.scope !== scope) setState(nothing);
  return {
    keys: state.all ? new Set(pageKeys) : state.keys,
    onChange: (keys) => setState({ ...nothing, keys }),
    all: state.all,
    size: state.all ? matching : state.keys.size,
    matching,
    chooseAll: () => setState({ ...nothing, all: true }),
    clear: () => setState(nothing),
  };
}

const useStyles = makeStyles({
  bar: {
    position: 'sticky',
    bottom: '16px',
    // Clear of the buttons in the corner.
    [PHONE]: { bottom: '56px' },
    justifySelf: 'center',
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '8px',
    padding: '8px 8px 8px 16px',
    border: `1px solid ${tokens.colorNeutralStroke1}`,
    borderRadius: tokens.borderRadiusXLarge,
    backgroundColor: tokens.colorNeutralBackground1,
    boxShadow: tokens.shadow16,
  },
});

interface SelectionBarProps {
  /** Singular. */
  noun: string;
  selection: Selection;
  /** What can be done with the selection. */
  children: ReactNode;
}

export function SelectionBar({ noun, selection, children }: SelectionBarProps): ReactNode {
  const { size, matching, chooseAll, clear } = selection;
  return (
    <div role="group" aria-label={`Selected ${noun}s`} className={useStyles().bar}>
      <b role="status">{counted(size, noun)} selected</b>
      {size < matching && (
        <Button size="small" appearance="subtle" onClick={chooseAll}>
          Select all {matching.toLocaleString('en')} that match
        </Button>
      )}
      {children}
      <Button
        size="small"
        appearance="subtle"
        icon={<DismissRegular />}
        aria-label="Clear selection"
        onClick={clear}
      />
    </div>
  );
}
