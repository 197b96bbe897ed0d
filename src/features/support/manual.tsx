import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import rehypeSlug from 'rehype-slug';
import { Muted, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { PageHeader } from '@/ui/page-header';
import { MarkdownView } from '@/ui/text/markdown-view';
import { MANUAL_PAGES, type ManualPage, resolveManualUrl } from './manual-pages';

const useStyles = makeStyles({
  column: { maxWidth: '900px', margin: '0 auto' },
  contents: { display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(250px, 1fr))', gap: '12px' },
  title: { fontSize: '14px', fontWeight: tokens.fontWeightSemibold },
  page: { padding: '4px 8px', fontSize: '14px' },
});

export function ManualContents(): ReactNode {
  const styles = useStyles();
  return (
    <div className={styles.column}>
      <PageHeader
        title="Manual"
        description="It ships with this server, so it describes the version that you run."
      />
      <div className={styles.contents}>
        {MANUAL_PAGES.map(({ name, title, summary }) => (
          <Section key={name}>
            <Stack gap={4}>
              <Link to={`/docs/${name}`} className={styles.title}>
                {title}
              </Link>
              <Muted>{summary}</Muted>
            </Stack>
          </Section>
        ))}
      </div>
    </div>
  );
}

export function ManualPageView({ page }: { page: ManualPage }): ReactNode {
  const styles = useStyles();
  const body = page.text.replace(/^# .+$|^<!--.*-->$/gm, '');
  return (
    <div className={styles.column}>
      <PageHeader title={page.title} trail={[{ label: 'Manual', to: '/docs' }]} />
      <Section>
        <div className={styles.page}>
          <MarkdownView text={body} rehypePlugins={[rehypeSlug]} resolveUrl={resolveManualUrl} />
        </div>
      </Section>
    </div>
  );
}
