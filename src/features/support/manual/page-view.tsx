import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { type ReactNode, useEffect } from 'react';
import rehypeSlug from 'rehype-slug';
import { Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { PageHeader } from '@/ui/page-header';
import { MarkdownView } from '@/ui/text/markdown-view';
import { NARROW } from '@/ui/theme';
import { GUIDE, REFERENCE } from './contents';
import { LinkList } from './link-list';
import type { ManualPage } from './outline';
import { findManualPage, MANUAL_PATH, manualPages, manualPath, resolveManualUrl } from './pages';

const useStyles = makeStyles({
  column: { maxWidth: '1080px', margin: '0 auto' },
  frame: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) 200px',
    alignItems: 'start',
    gap: '24px',
    [NARROW]: { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
  page: { padding: '4px 8px', fontSize: '14px', [NARROW]: { padding: 0 } },
  aside: {
    position: 'sticky',
    top: '72px',
    maxHeight: 'calc(100vh - 88px)',
    overflowY: 'auto',
    [NARROW]: { position: 'static', maxHeight: 'none' },
  },
  turns: { display: 'flex', gap: '16px' },
  next: { marginLeft: 'auto', textAlign: 'right' },
});

function GuideTurns({ name }: { name: string }): ReactNode {
  const styles = useStyles();
  const [previous, next] = [-1, 1].map((step) => findManualPage(GUIDE[GUIDE.indexOf(name) + step]));
  return (
    <div className={mergeClasses('screen-only', styles.turns)}>
      {previous && <Link to={manualPath(previous.name)}>Previous: {previous.title}</Link>}
      {next && (
        <Link to={manualPath(next.name)} className={styles.next}>
          Next: {next.title}
        </Link>
      )}
    </div>
  );
}

export function ManualPageView({ page }: { page: ManualPage }): ReactNode {
  const styles = useStyles();
  const [group, names] = Object.entries(REFERENCE).find(([, all]) => all.includes(page.name)) ?? [
    'Guide',
    GUIDE,
  ];
  // On a first load the router looks for the anchor before the layout has arrived.
  useEffect(() => {
    if (window.scrollY === 0) document.getElementById(window.location.hash.slice(1))?.scrollIntoView();
  }, []);
  const headings = page.sections.filter(({ level }) => level === 2);
  return (
    <div className={styles.column}>
      <PageHeader title={page.title} trail={[{ label: 'Manual', to: MANUAL_PATH }]} />
      <div className={styles.frame}>
        <Stack>
          <Section>
            <div className={styles.page}>
              <MarkdownView text={page.body} rehypePlugins={[rehypeSlug]} resolveUrl={resolveManualUrl} />
            </div>
          </Section>
          {GUIDE.includes(page.name) && <GuideTurns name={page.name} />}
        </Stack>
        <Stack gap={20} className={mergeClasses('screen-only', styles.aside)}>
          {headings.length > 1 && (
            <LinkList
              title="On this page"
              links={headings.map(({ title, id }) => ({ label: title, to: `#${id}` }))}
            />
          )}
          <LinkList
            title={group}
            links={manualPages(names).map(({ name, title }) => ({ label: title, to: manualPath(name) }))}
            current={manualPath(page.name)}
          />
        </Stack>
      </div>
    </div>
  );
}
