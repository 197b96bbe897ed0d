import { makeStyles, SearchBox, Tab, TabList } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { type Verdict, VERDICT_LABELS, VERDICTS } from '@/domain/affected';
import type { Asked } from './queries';

const useStyles = makeStyles({
  bar: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: '8px',
  },
  tabs: { flexWrap: 'wrap' },
});

interface AnswerToolbarProps {
  asked: Asked;
  counts: Record<Verdict, number>;
  onChange: (asked: Asked) => void;
}

export function AnswerToolbar({ asked, counts, onChange }: AnswerToolbarProps): ReactNode {
  const styles = useStyles();
  const [text, setText] = useState(asked.search ?? '');
  const total = VERDICTS.reduce((sum, verdict) => sum + counts[verdict], 0);
  return (
    <div className={styles.bar}>
      <TabList
        size="small"
        aria-label="Answer"
        className={styles.tabs}
        selectedValue={asked.verdict ?? 'ALL'}
        onTabSelect={(_event, { value }) =>
          onChange({ ...asked, verdict: VERDICTS.find((verdict) => verdict === value) })
        }
      >
        <Tab value="ALL">{`All (${total.toLocaleString('en')})`}</Tab>
        {VERDICTS.map((verdict) => (
          <Tab
            key={verdict}
            value={verdict}
          >{`${VERDICT_LABELS[verdict]} (${counts[verdict].toLocaleString('en')})`}</Tab>
        ))}
      </TabList>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onChange({ ...asked, search: text.trim() });
        }}
      >
        <SearchBox
          aria-label="Asset name"
          placeholder="Asset name, then Enter"
          value={text}
          onChange={(_event, { value }) => {
            setText(value);
            if (!value && asked.search) onChange({ ...asked, search: undefined });
          }}
        />
      </form>
    </div>
  );
}
