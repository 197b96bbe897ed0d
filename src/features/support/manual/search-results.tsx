import { type ReactNode, useMemo } from 'react';
import { counted } from '@/domain/wording';
import { Muted, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { EmptyState } from '@/ui/states';
import { GUIDE, REFERENCE } from './contents';
import { manualPages, manualPath } from './pages';
import { searchManual } from './search';

const MAX_SHOWN = 30;
const ALL_PAGES = manualPages([...GUIDE, ...Object.values(REFERENCE).flat()]);

export function SearchResults({ search, onClear }: { search: string; onClear: () => void }): ReactNode {
  const matches = useMemo(() => searchManual(ALL_PAGES, search), [search]);
  if (matches.length === 0) {
    return (
      <Section>
        <EmptyState
          title="No section has all those words"
          action={{ label: 'Show the contents', run: onClear }}
        >
          Try fewer words, or the name of a button or a flag.
        </EmptyState>
      </Section>
    );
  }
  const total = counted(matches.length, 'section');
  return (
    <Section title={matches.length > MAX_SHOWN ? `The best ${MAX_SHOWN} of ${total}` : total}>
      {matches.slice(0, MAX_SHOWN).map(({ page, section, excerpt }) => {
        const path = manualPath(page.name, section.id);
        return (
          <Stack key={path} gap={2}>
            <Link to={path}>{section.id ? `${page.title}: ${section.title}` : page.title}</Link>
            <div style={{ overflowWrap: 'anywhere' }}>
              <Muted>{excerpt}</Muted>
            </div>
          </Stack>
        );
      })}
    </Section>
  );
}
