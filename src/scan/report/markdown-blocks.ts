import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import type { Block, Span } from './blocks';

/** A link shows its address and an image its description: a report loads nothing. */
function spansOf(node: Nodes, style?: Span['style']): Span[] {
  if (node.type === 'inlineCode') return [{ text: node.value, style: 'code' }];
  if (node.type === 'break') return [{ text: '\n' }];
  if ('value' in node) return [{ text: node.value.replace(/\n/g, ' '), style }];
  if ('alt' in node) return [{ text: node.alt ?? '', style }];
  if (!('children' in node)) return [];
  const inner = node.type === 'strong' || node.type === 'heading' ? 'bold' : style;
  const spans = node.children.flatMap((child) => spansOf(child, inner));
  return node.type === 'link' && spans[0]?.text !== node.url
    ? [...spans, { text: ` (${node.url})`, style: 'quiet' }]
    : spans;
}

function blocksOf(node: Nodes, bullet?: string): Block[] {
  switch (node.type) {
    case 'root':
    case 'blockquote':
    case 'listItem':
      return node.children.flatMap((child, index) => blocksOf(child, index === 0 ? bullet : undefined));
    case 'list':
      return node.children.flatMap((item, index) =>
        blocksOf(item, node.ordered ? `${(node.start ?? 1) + index}.` : '•'),
      );
    case 'code':
      return [{ kind: 'listing', text: node.value }];
    default:
      return [{ kind: 'paragraph', spans: spansOf(node), bullet }];
  }
}

export function markdownBlocks(markdown: string): Block[] {
  return blocksOf(fromMarkdown(markdown));
}
