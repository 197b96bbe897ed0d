import { Button, makeStyles, tokens } from '@fluentui/react-components';
import {
  DeleteRegular,
  LockClosedRegular,
  PeopleRegular,
  StarAddRegular,
  StarRegular,
} from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { describeFilter } from '@/domain/filter';
import { ActionButton } from '@/ui/action-button';
import { Link } from '@/ui/link';
import type { SearchProps } from '@/ui/search-area';
import { EmptyState, Loaded } from '@/ui/states';
import { SaveSearchDialog } from './save-search-dialog';
import { savedFilters, type SavedSearch, SavedSearchesQuery, useDeleteSavedSearch } from './saved-searches';

const useStyles = makeStyles({
  list: { margin: 0, padding: '6px', listStyleType: 'none' },
  item: { display: 'flex', alignItems: 'center' },
  apply: { flexGrow: 1, minWidth: 0, justifyContent: 'flex-start', whiteSpace: 'nowrap' },
  filters: {
    marginLeft: '10px',
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    fontWeight: tokens.fontWeightRegular,
    color: tokens.colorNeutralForeground3,
  },
  foot: {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    padding: '10px 14px',
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
  },
});

export function SavedSearchesPanel({ area, filters, onSearch }: SearchProps): ReactNode {
  const styles = useStyles();
  const query = useGraphql(SavedSearchesQuery, { context: area.context });
  const remove = useDeleteSavedSearch();
  const [saving, setSaving] = useState(false);

  const item = (search: SavedSearch): ReactNode => {
    const saved = savedFilters(search, area);
    const Icon = search.sharedWithOrganisation ? PeopleRegular : LockClosedRegular;
    return (
      <li key={search.id} className={styles.item}>
        <Button
          appearance="subtle"
          className={styles.apply}
          icon={<Icon fontSize={16} />}
          onClick={() => onSearch(saved)}
        >
          {search.name}
          <span className={styles.filters}>
            {saved.map((filter) => describeFilter(filter, area.fields)).join(', ')}
          </span>
        </Button>
        {search.canEdit && (
          <ActionButton
            iconOnly
            size="small"
            action={{ label: `Delete ${search.name}`, icon: <DeleteRegular />, run: () => remove(search) }}
          />
        )}
      </li>
    );
  };

  return (
    <section aria-label={`Saved searches for ${area.noun}`}>
      <Loaded query={query}>
        {({ rules: { rules } }) =>
          rules.length > 0 ? (
            <ul className={styles.list}>{rules.map(item)}</ul>
          ) : (
            <EmptyState title="No saved searches yet" icon={<StarRegular />}>
              Filter the {area.noun}, then save the search to come back to it.
            </EmptyState>
          )
        }
      </Loaded>
      <div className={styles.foot}>
        <Link to="/library/filters">All saved searches</Link>
        <Button
          appearance="primary"
          icon={<StarAddRegular />}
          disabled={filters.length === 0}
          onClick={() => setSaving(true)}
        >
          Save this search
        </Button>
      </div>
      {saving && <SaveSearchDialog area={area} filters={filters} onClose={() => setSaving(false)} />}
    </section>
  );
}
