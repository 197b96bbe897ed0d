import { makeStyles, SearchBox } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { type Verdict, VERDICT_LABELS, VERDICTS } from '@/domain/affected';
import { TabBar } from '@/ui/tab-bar';
import { TabCount } from '@/ui/tab-count';
import type { Asked } from './queries';

const useStyles = makeStyles({
  bar: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: '8px',
  },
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
      <TabBar
        size="small"
        label="Answer"
        tabs={[
          { id: 'ALL', label: <TabCount label="All" count={total} /> },
          ...VERDICTS.map((id) => ({
            id,
            label: <TabCount label={VERDICT_LABELS[id]} count={counts[id]} />,
          })),
        ]}
        selected={asked.verdict ?? 'ALL'}
        onSelect={(id) => onChange({ ...asked, verdict: VERDICTS.find((verdict) => verdict === id) })}
      />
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
