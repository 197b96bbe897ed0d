import { makeStyles, SearchBox, tokens } from '@fluentui/react-components';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { Muted, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { PageHeader } from '@/ui/page-header';
import { GUIDE, REFERENCE } from './contents';
import { LinkList } from './link-list';
import { manualPages, manualPath } from './pages';
import { SearchResults } from './search-results';

const useStyles = makeStyles({
  column: { maxWidth: '1080px', margin: '0 auto' },
  guide: { display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(220px, 1fr))', gap: '12px' },
  groups: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(max(140px, 22%), 1fr))',
    gap: '24px 16px',
  },
  title: { fontSize: '14px', fontWeight: tokens.fontWeightSemibold },
});

function Contents(): ReactNode {
  const styles = useStyles();
  return (
    <Stack gap={24}>
      <Section title="Guide" bare>
        <div className={styles.guide}>
          {manualPages(GUIDE).map(({ name, title, summary }) => (
            <Section key={name}>
              <Stack gap={4}>
                <Link to={manualPath(name)} className={styles.title}>
                  {title}
                </Link>
                <Muted>{summary}</Muted>
              </Stack>
            </Section>
          ))}
        </div>
      </Section>
      <Section title="Reference" bare>
        <Section>
          <div className={styles.groups}>
            {Object.entries(REFERENCE).map(([group, names]) => (
              <LinkList
                key={group}
                title={group}
                links={manualPages(names).map(({ name, title }) => ({ label: title, to: manualPath(name) }))}
              />
            ))}
          </div>
        </Section>
      </Section>
    </Stack>
  );
}

interface ManualContentsProps {
  /** What the address holds, so that going back returns to the results. */
  search: string;
  onSearch: (search: string) => void;
}

export function ManualContents({ search, onSearch }: ManualContentsProps): ReactNode {
  const [typed, setTyped] = useState(search);
  const wanted = useDeferredValue(typed.trim());
  const change = (text: string): void => {
    setTyped(text);
    onSearch(text);
  };
  return (
    <div className={useStyles().column}>
      <PageHeader
        title="Manual"
        description="It ships with this server, so it describes the version that you run."
      >
        <SearchBox
          aria-label="Search the manual"
          placeholder="Search the manual"
          maxLength={200}
          value={typed}
          onChange={(_event, { value }) => change(value)}
        />
      </PageHeader>
      {wanted ? <SearchResults search={wanted} onClear={() => change('')} /> : <Contents />}
    </div>
  );
}
