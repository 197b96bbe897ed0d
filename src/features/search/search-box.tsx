import { Button } from '@fluentui/react-components';
import { SearchRegular, StarFilled, StarRegular } from '@fluentui/react-icons';
import { type KeyboardEvent, lazy, type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { messageOf } from '@/domain/errors';
import { fieldOf, type Filter, FREE_TEXT, parseFilters, withFilter } from '@/domain/filter';
import { useOffer } from '@/ui/action';
import { Notice } from '@/ui/notice';
import { type ListOption, OptionList, useOptionList } from '@/ui/option-list';
import type { SearchProps } from '@/ui/search-area';
import { LoadingState } from '@/ui/states';
import { FilterTags } from './filter-tags';
import { useSearchBoxStyles } from './search-box-styles';
import { suggestionsFor } from './suggestions';
import { useServerValues } from './use-server-values';

const SearchPanel = lazy(async () => ({ default: (await import('./search-panel')).SearchPanel }));
const SavedSearchesPanel = lazy(async () => ({
  default: (await import('./saved-searches-panel')).SavedSearchesPanel,
}));

/** `inForm` is for a box that builds a filter within a page. The search key stays with the top bar's. */
export function SearchBox({
  area,
  filters,
  onSearch,
  inForm,
}: SearchProps & { inForm?: boolean }): ReactNode {
  const styles = useSearchBoxStyles();
  const root = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const [panel, setPanel] = useState<'filters' | 'saved'>();
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const known = useServerValues(area.fields, filters, text);
  const label = `${inForm ? 'Filter' : 'Search'} ${area.noun}`;

  const type = (next: string): void => {
    setText(next);
    setProblem(undefined);
    setPanel('filters');
  };
  const close = (): void => {
    input.current?.focus();
    setPanel(undefined);
  };
  const search = (next: readonly Filter[]): void => {
    setText('');
    close();
    onSearch(next);
  };
  const add = (typed: string): void => {
    try {
      const added = parseFilters(typed, area.fields);
      search(added.reduce((all, filter) => withFilter(all, filter, area.fields), [...filters]));
    } catch (error) {
      setProblem(messageOf(error));
    }
  };

  const optionsFor = (typed: string): ListOption[] => {
    const suggested = suggestionsFor(typed, known.fields, filters).map(
      ({ text: next, complete, ...shown }) => ({
        ...shown,
        choose: () => (complete ? add(next) : type(next)),
      }),
    );
    const [name = '', value] = typed.split(':');
    const field = fieldOf(area.fields, name);
    const namesField = field && field.name !== FREE_TEXT && (value !== undefined || field.type === 'flag');
    // A value that the server suggests never takes the place of the one typed.
    const isOpen = value && !field?.options;
    if (namesField && !isOpen && suggested.length > 0) return suggested;
    const asTyped = namesField ? { label: typed, note: field.label } : { label: `${label} for “${typed}”` };
    return [{ ...asTyped, choose: () => add(typed) }, ...suggested];
  };
  const list = useOptionList(panel === 'filters' && text.trim() ? optionsFor(text.trim()) : [], text);

  const onInputKey = (event: KeyboardEvent): void => {
    list.onKeyDown(event);
    if (event.key === 'ArrowDown' && !panel) setPanel('filters');
    else if (event.key === 'Enter' && !text.trim()) search(filters);
    else if (event.key === 'Enter' && !panel) add(text);
    else if (event.key === 'Backspace' && !text && !event.repeat && filters.length)
      search(filters.slice(0, -1));
  };

  useEffect(() => {
    const closeIfOutside = ({ target }: Event): void => {
      // A dialog that a panel opened lies elsewhere in the document, and must not close that panel.
      if (!(target instanceof Element) || target.closest('[data-portal-node]')) return;
      if (!root.current?.contains(target)) setPanel(undefined);
    };
    const listening = new AbortController();
    for (const name of ['pointerdown', 'focusin'])
      document.addEventListener(name, closeIfOutside, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  const enter = (): void => {
    input.current?.focus();
    setPanel('filters');
  };
  useOffer(inForm ? [] : [{ label, icon: <SearchRegular />, shortcut: '/', general: true, run: enter }]);

  return (
    <div
      ref={root}
      role={inForm ? undefined : 'search'}
      className={styles.root}
      onKeyDown={({ key, target, currentTarget }) =>
        key === 'Escape' && currentTarget.contains(target as Node) && close()
      }
    >
      <div className={styles.box}>
        <SearchRegular className={styles.icon} />
        <div className={styles.tags}>
          <FilterTags
            filters={filters}
            fields={area.fields}
            queryField={area.advanced?.field}
            onRemove={(removed) => search(filters.filter((filter) => filter !== removed))}
          />
          <input
            ref={input}
            {...list.inputProps}
            className={styles.input}
            aria-label={label}
            placeholder={filters.length > 0 ? '' : label}
            autoComplete="off"
            spellCheck={false}
            value={text}
            onChange={(event) => type(event.target.value)}
            // With no related target, the window itself has come back into focus.
            onFocus={({ relatedTarget }) => relatedTarget && setPanel('filters')}
            onClick={() => setPanel('filters')}
            onKeyDown={onInputKey}
          />
        </div>
        <Button
          appearance="transparent"
          size="small"
          icon={panel === 'saved' ? <StarFilled /> : <StarRegular />}
          aria-label="Saved searches"
          title="Saved searches"
          aria-expanded={panel === 'saved'}
          onClick={() => setPanel(panel === 'saved' ? undefined : 'saved')}
        />
      </div>
      {known.source}
      {panel && (
        <div
          className={styles.panel}
          onClick={({ target }) => target instanceof HTMLAnchorElement && setPanel(undefined)}
        >
          <Suspense fallback={<LoadingState />}>
            {panel === 'saved' ? (
              <SavedSearchesPanel area={area} filters={filters} onSearch={search} />
            ) : problem ? (
              <Notice type="error" className={styles.problem}>
                {problem}
              </Notice>
            ) : list.options.length > 0 ? (
              <OptionList label="Suggestions" list={list} />
            ) : (
              <SearchPanel key={JSON.stringify(filters)} area={area} filters={filters} onSearch={search} />
            )}
          </Suspense>
        </div>
      )}
    </div>
  );
}
