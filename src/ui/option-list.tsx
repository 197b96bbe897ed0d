import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useId, useState } from 'react';

export interface ListOption {
  label: string;
  icon?: ReactNode;
  /** Shown at the end of the line. */
  note?: string;
  choose: () => void;
}

export interface OptionListState {
  id: string;
  options: readonly ListOption[];
  active: number;
  /** For the text field that the list belongs to. */
  inputProps: Pick<
    ComponentProps<'input'>,
    'role' | 'aria-expanded' | 'aria-controls' | 'aria-activedescendant'
  >;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** Lets the arrow keys and Enter in a text field work a list of options. New text starts again from the first. */
export function useOptionList(options: readonly ListOption[], text: string): OptionListState {
  const id = useId();
  const [moved, setMoved] = useState({ text, index: 0 });
  const active = moved.text === text && moved.index < options.length ? moved.index : 0;
  const shown = options.length > 0;
  return {
    id,
    options,
    active,
    inputProps: {
      role: 'combobox',
      'aria-expanded': shown,
      'aria-controls': shown ? id : undefined,
      'aria-activedescendant': shown ? `${id}-${active}` : undefined,
    },
    onKeyDown: (event) => {
      if (!shown || event.nativeEvent.isComposing || !['ArrowDown', 'ArrowUp', 'Enter'].includes(event.key))
        return;
      event.preventDefault();
      if (event.key === 'Enter') return options[active]?.choose();
      const step = event.key === 'ArrowDown' ? 1 : -1;
      setMoved({ text, index: (active + step + options.length) % options.length });
    },
  };
}

const useStyles = makeStyles({
  list: { maxHeight: '360px', overflowY: 'auto', padding: '6px' },
  option: {
    display: 'flex',
    alignItems: 'center',
    gap: '10px',
    height: '32px',
    padding: '0 10px',
    borderRadius: tokens.borderRadiusMedium,
    cursor: 'pointer',
    ':hover': { backgroundColor: tokens.colorSubtleBackgroundHover },
    '& svg': { flexShrink: 0, fontSize: '18px' },
  },
  active: { backgroundColor: tokens.colorBrandBackground2 },
  label: { flexGrow: 1, overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  note: { flexShrink: 0, fontSize: tokens.fontSizeBase200, color: tokens.colorNeutralForeground3 },
});

export function OptionList({ label, list }: { label: string; list: OptionListState }): ReactNode {
  const styles = useStyles();
  const { id, options, active } = list;
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);
  return (
    // Preventing the default keeps the focus in the text field.
    <div
      id={id}
      role="listbox"
      aria-label={label}
      className={styles.list}
      onMouseDown={(event) => event.preventDefault()}
    >
      {options.map((option, index) => (
        <div
          key={index}
          id={`${id}-${index}`}
          role="option"
          aria-selected={index === active}
          className={mergeClasses(styles.option, index === active && styles.active)}
          onClick={option.choose}
        >
          {option.icon}
          <span className={styles.label}>{option.label}</span>
          {option.note && <span className={styles.note}>{option.note}</span>}
        </div>
      ))}
    </div>
  );
}
