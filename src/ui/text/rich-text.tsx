import { lazy, type ReactNode, Suspense } from 'react';

const MarkdownView = lazy(async () => ({ default: (await import('./markdown-view')).MarkdownView }));
const HtmlView = lazy(async () => ({ default: (await import('./html-view')).HtmlView }));

interface RichTextProps {
  text: string;
  format?: 'MARKDOWN' | 'HTML' | 'PLAIN';
}

/** Text from anyone: it runs no script and loads nothing from another host. */
export function RichText({ text, format = 'MARKDOWN' }: RichTextProps): ReactNode {
  const plain = <div style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{text}</div>;
  if (format === 'PLAIN') return plain;
  return (
    <Suspense fallback={format === 'MARKDOWN' && plain}>
      {format === 'HTML' ? <HtmlView html={text} /> : <MarkdownView text={text} />}
    </Suspense>
  );
}
