import { Button, makeStyles, Switch, tokens } from '@fluentui/react-components';
import { type ReactNode, Suspense, useState } from 'react';
import { messageOf } from '@/domain/errors';
import { type Filter, FREE_TEXT, valuesOf } from '@/domain/filter';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import type { SearchProps } from '@/ui/search-area';
import { LoadingState } from '@/ui/states';
import { draftOf, filtersOf } from './draft';
import { FieldTabs } from './field-tabs';

const useStyles = makeStyles({
  panel: { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '14px', padding: '14px' },
  foot: { display: 'flex', flexWrap: 'wrap', alignItems: 'center', justifyContent: 'flex-end', gap: '8px' },
  hint: { flexGrow: 1, fontSize: tokens.fontSizeBase200, color: tokens.colorNeutralForeground3 },
});

/** Every area's search panel, drawn from its fields. */
export function SearchPanel({ area, filters, onSearch }: SearchProps): ReactNode {
  const styles = useStyles();
  const { advanced, helpPath = '/docs/portal#search' } = area;
  const fields = area.fields.filter(({ name }) => name !== FREE_TEXT && name !== advanced?.field);
  const appliedQuery = advanced && valuesOf(filters, advanced.field)[0];
  const [initial] = useState(() =>
    draftOf(
      filters.filter(({ name }) => name !== advanced?.field),
      fields,
    ),
  );
  const [draft, setDraft] = useState(initial);
  const [isAdvanced, setIsAdvanced] = useState(appliedQuery !== undefined);
  const [query, setQuery] = useState<{ text: string; problem?: string }>({ text: appliedQuery ?? '' });
  const [problem, setProblem] = useState<string>();

  const blocked = isAdvanced && query.problem !== undefined;
  const changed =
    JSON.stringify(draft) !== JSON.stringify(initial) ||
    (isAdvanced ? query.text : undefined) !== appliedQuery;
  const submit = (): void => {
    if (blocked) return;
    const value = query.text.trim();
    const asked: Filter[] = advanced && isAdvanced && value ? [{ name: advanced.field, value }] : [];
    try {
      onSearch([...filtersOf(draft, area.fields), ...asked]);
    } catch (error) {
      setProblem(messageOf(error));
    }
  };

  return (
    <form
      aria-label={`Filter ${area.noun}`}
      className={styles.panel}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      {advanced && isAdvanced ? (
        <Suspense fallback={<LoadingState />}>
          <advanced.Editor
            initialQuery={query.text}
            onChange={(text, found) => setQuery({ text, problem: found })}
            onSubmit={submit}
          />
        </Suspense>
      ) : (
        <FieldTabs fields={fields} extendedTabs={area.extendedTabs} draft={draft} onChange={setDraft} />
      )}
      {problem && <Notice type="error">{problem}</Notice>}
      <div className={styles.foot}>
        <span className={styles.hint}>
          {!advanced && 'Or type name:value above. '}
          <Link to={helpPath} appearance="inline" target="_blank">
            How search works
          </Link>
        </span>
        {advanced && (
          <Switch
            label="Advanced Search"
            checked={isAdvanced}
            onChange={(_event, { checked }) => setIsAdvanced(checked)}
          />
        )}
        {filters.length > 0 && <Button onClick={() => onSearch([])}>Clear</Button>}
        <Button type="submit" appearance="primary" disabled={blocked || !changed}>
          Search
        </Button>
      </div>
    </form>
  );
}
