import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import Markdown, {
  type Components,
  defaultUrlTransform,
  type ExtraProps,
  type Options,
} from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { Link } from '../link';
import { CodeBlock } from './code-block';
import { EMBEDDED_IMAGE, TextImage } from './text-image';

const useStyles = makeStyles({
  prose: {
    lineHeight: 1.6,
    overflowWrap: 'anywhere',
    '& > *': { margin: '0 0 10px' },
    '& > :last-child': { marginBottom: 0 },
    '& > :is(h1, h2, h3, h4)': { fontWeight: 600, lineHeight: 1.3, scrollMarginTop: '64px' },
    '& > :is(h1, h2, h3, h4):not(:first-child)': { marginTop: '22px' },
    '& h1': { fontSize: '1.55em' },
    '& h2': { fontSize: '1.25em' },
    '& h3': { fontSize: '1.08em' },
    '& :is(ul, ol)': { paddingLeft: '22px' },
    '& code': {
      padding: '1px 4px',
      borderRadius: '4px',
      fontFamily: tokens.fontFamilyMonospace,
      fontSize: '0.9em',
      backgroundColor: tokens.colorNeutralBackground3,
    },
    '& blockquote': { paddingLeft: '12px', borderLeft: `3px solid ${tokens.colorNeutralStroke1}` },
    '& table': { display: 'block', overflowX: 'auto', borderCollapse: 'collapse', overflowWrap: 'normal' },
    '& :is(th, td)': {
      padding: '6px 16px 6px 0',
      borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
      textAlign: 'left',
      verticalAlign: 'top',
    },
  },
});

type Element = NonNullable<ExtraProps['node']>;

function textOf(node: Element | Element['children'][number]): string {
  if (node.type === 'text') return node.value;
  return 'children' in node ? node.children.map(textOf).join('') : '';
}

const COMPONENTS: Components = {
  a: ({ href = '', children }) => (
    <Link to={href} appearance="inline">
      {children}
    </Link>
  ),
  img: ({ src = '', alt = '' }) => <TextImage source={src} description={alt} />,
  // Its `srcset` would load an image from anywhere.
  source: () => null,
  input: ({ checked }) => <input type="checkbox" checked={checked} disabled aria-label="Done" />,
  pre: ({ node }) => node && <CodeBlock code={textOf(node)} />,
  table: ({ children }) => <table tabIndex={0}>{children}</table>,
};

/** Markdown folds a run of blank lines into one. This gives each block back the space that its author left. */
function keepBlankLines(): (tree: Pick<Element, 'children'>) => void {
  return (tree) => {
    let previousEnd: number | undefined;
    for (const block of tree.children) {
      if (block.type !== 'element' || !block.position) continue;
      const extraLines = block.position.start.line - (previousEnd ?? Infinity) - 2;
      if (extraLines > 0) block.properties.style = `padding-top: ${Math.min(extraLines, 10)}lh`;
      previousEnd = block.position.end.line;
    }
  };
}

interface MarkdownViewProps {
  text: string;
  rehypePlugins?: Options['rehypePlugins'];
  /** Rewrites the target of each link and image. */
  resolveUrl?: (url: string) => string;
}

export function MarkdownView({
  text,
  rehypePlugins,
  resolveUrl = (url) => url,
}: MarkdownViewProps): ReactNode {
  return (
    <div className={useStyles().prose}>
      <Markdown
        remarkPlugins={[remarkGfm]}
        rehypePlugins={rehypePlugins ?? [keepBlankLines]}
        components={COMPONENTS}
        urlTransform={(url) => (EMBEDDED_IMAGE.test(url) ? url : resolveUrl(defaultUrlTransform(url)))}
      >
        {text}
      </Markdown>
    </div>
  );
}
