import {
  Button,
  makeStyles,
  Menu,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
  tokens,
} from '@fluentui/react-components';
import { AddRegular, DismissRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { ActionButton } from '@/ui/action-button';
import { Muted, Row } from '@/ui/detail-frame';
import { ArgumentField } from './argument-field';
import type { DraftAction } from './draft';
import type { Definition } from './rules';

const useStyles = makeStyles({
  action: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: '10px',
    paddingBottom: '14px',
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  head: { display: 'flex', alignItems: 'flex-start', justifyContent: 'space-between', gap: '8px' },
  name: { fontWeight: tokens.fontWeightSemibold },
});

interface ActionFieldsProps {
  /** Those of the rule's context. */
  definitions: Definition[];
  actions: DraftAction[];
  onChange: (actions: DraftAction[]) => void;
}

export function ActionFields({ definitions, actions, onChange }: ActionFieldsProps): ReactNode {
  const styles = useStyles();
  const unused = definitions.filter(({ name }) => actions.every(({ handler }) => handler !== name));

  const fields = (action: DraftAction, index: number): ReactNode => {
    const definition = definitions.find(({ name }) => name === action.handler);
    if (!definition) return null;
    const { label, description, args } = definition;
    const remove = (): void => onChange(actions.toSpliced(index, 1));
    return (
      <div key={action.handler} role="group" aria-label={label} className={styles.action}>
        <div className={styles.head}>
          <div>
            <div className={styles.name}>
              {index + 1}. {label}
            </div>
            <Muted>{description}</Muted>
          </div>
          <ActionButton
            iconOnly
            size="small"
            action={{ label: `Remove “${label}”`, icon: <DismissRegular />, run: remove }}
          />
        </div>
        {args.map((arg) => (
          <ArgumentField
            key={arg.name}
            arg={arg}
            value={action.values[arg.name] ?? ''}
            stored={action.stored}
            onChange={(value) =>
              onChange(actions.with(index, { ...action, values: { ...action.values, [arg.name]: value } }))
            }
          />
        ))}
      </div>
    );
  };

  return (
    <>
      {actions.map(fields)}
      <Row>
        <Menu positioning={{ autoSize: 'height' }}>
          <MenuTrigger disableButtonEnhancement>
            <Button icon={<AddRegular />} disabled={unused.length === 0}>
              Add an action
            </Button>
          </MenuTrigger>
          <MenuPopover>
            <MenuList>
              {unused.map(({ name, label, obstacle }) => (
                <MenuItem
                  key={name}
                  disabled={Boolean(obstacle)}
                  subText={obstacle}
                  onClick={() => onChange([...actions, { handler: name, values: {} }])}
                >
                  {label}
                </MenuItem>
              ))}
            </MenuList>
          </MenuPopover>
        </Menu>
      </Row>
    </>
  );
}
