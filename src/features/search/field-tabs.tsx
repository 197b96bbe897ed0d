import { Button, CounterBadge, makeStyles, Tab, TabList } from '@fluentui/react-components';
import { ChevronDoubleLeftRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import type { SearchField } from '@/ui/search-area';
import { ChoiceField } from './choice-field';
import { countIn } from './draft';
import type { FieldProps } from './search-area-props';
import { TextField } from './text-field';

const useStyles = makeStyles({
  bar: { display: 'flex', alignItems: 'center', justifyContent: 'space-between', marginTop: '-6px' },
  tabs: { flexWrap: 'wrap', flexShrink: 1 },
  more: { flexShrink: 0 },
  count: { marginLeft: '6px' },
  fields: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(210px, 1fr))',
    gap: '14px',
    alignItems: 'start',
  },
});

interface FieldTabsProps extends Omit<FieldProps, 'field'> {
  fields: readonly SearchField[];
  extendedTabs?: readonly string[];
}

export function FieldTabs({ fields, extendedTabs = [], draft, onChange }: FieldTabsProps): ReactNode {
  const styles = useStyles();
  const allTabs = [...new Set(fields.flatMap(({ tab }) => tab ?? []))];
  const fieldsOf = (name: string | undefined): SearchField[] =>
    fields.filter((field) => !field.typedOnly && (field.tab ?? allTabs[0]) === name);
  const [tab, setTab] = useState(allTabs[0]);
  const [extended, setExtended] = useState(() =>
    extendedTabs.some((name) => countIn(draft, fieldsOf(name)) > 0),
  );
  const tabs = allTabs.filter((name) => extended || !extendedTabs.includes(name));
  const shownTab = tabs.find((name) => name === tab) ?? tabs[0];

  return (
    <>
      {tabs.length > 1 && (
        <div className={styles.bar}>
          <TabList
            size="small"
            className={styles.tabs}
            selectedValue={shownTab}
            onTabSelect={(_event, { value }) => setTab(String(value))}
          >
            {tabs.map((name) => {
              const count = countIn(draft, fieldsOf(name));
              return (
                <Tab key={name} value={name}>
                  {name}
                  {count > 0 && <CounterBadge size="small" count={count} className={styles.count} />}
                </Tab>
              );
            })}
          </TabList>
          {extendedTabs.length > 0 && (
            <Button
              appearance="subtle"
              size="small"
              className={styles.more}
              icon={extended ? <ChevronDoubleLeftRegular /> : undefined}
              title={extended ? 'Fewer filters' : undefined}
              onClick={() => setExtended(!extended)}
            >
              {extended ? undefined : 'More filters'}
            </Button>
          )}
        </div>
      )}
      <div className={styles.fields}>
        {fieldsOf(shownTab).map((field) => {
          const Control = field.options || field.type === 'flag' ? ChoiceField : TextField;
          return <Control key={field.name} field={field} draft={draft} onChange={onChange} />;
        })}
      </div>
    </>
  );
}
