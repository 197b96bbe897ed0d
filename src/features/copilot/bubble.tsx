import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { memo, type ReactNode } from 'react';
import { MarkdownView } from '@/ui/text/markdown-view';

const useStyles = makeStyles({
  bubble: {
    padding: '8px 12px',
    borderRadius: tokens.borderRadiusLarge,
    overflowWrap: 'anywhere',
    minWidth: 0,
  },
  user: {
    alignSelf: 'flex-end',
    maxWidth: '85%',
    whiteSpace: 'pre-wrap',
    backgroundColor: tokens.colorBrandBackground2,
  },
  assistant: { backgroundColor: tokens.colorNeutralBackground2 },
  normal: { display: 'grid', gap: '8px', border: `1px solid ${tokens.colorNeutralStroke1}` },
  transparent: { padding: '0 12px', fontSize: '12px', color: tokens.colorNeutralForeground3 },
  error: { color: tokens.colorPaletteRedForeground1, backgroundColor: tokens.colorPaletteRedBackground1 },
});

interface BubbleProps {
  look: 'user' | 'assistant' | 'normal' | 'transparent' | 'error';
  children: ReactNode;
}

export function Bubble({ look, children }: BubbleProps): ReactNode {
  const styles = useStyles();
  return <div className={mergeClasses(styles.bubble, styles[look])}>{children}</div>;
}

/** A reply may repeat text from a scanned target, so its links lead only into the portal. */
const portalOnly = (url: string): string => (/^\/(?![/\\])/.test(url) ? url : '');

/** Memoised, or each keystroke and each streamed piece would parse every earlier reply again. */
export const ReplyText = memo(function ReplyText({ text }: { text: string }): ReactNode {
  return <MarkdownView text={text} resolveUrl={portalOnly} />;
});
