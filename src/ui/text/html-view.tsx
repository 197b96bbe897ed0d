import type { ReactNode } from 'react';
import rehypeRaw from 'rehype-raw';
import rehypeSanitize from 'rehype-sanitize';
import { MarkdownView } from './markdown-view';

export function HtmlView({ html }: { html: string }): ReactNode {
  // One raw node in place of the parsed text, so that nothing in the HTML is read as Markdown.
  const asRawHtml = () => (): object => ({ type: 'root', children: [{ type: 'raw', value: html }] });
  return <MarkdownView text="" rehypePlugins={[asRawHtml, rehypeRaw, rehypeSanitize]} />;
}
