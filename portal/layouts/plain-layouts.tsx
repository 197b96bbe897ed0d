import { FluentProvider, makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { DARK_THEME, PHONE } from '@/ui/theme';

export interface LayoutProps {
  children: ReactNode;
}

export const useLayoutStyles = makeStyles({
  screen: {
    display: 'flex',
    flexDirection: 'column',
    minHeight: '100dvh',
    backgroundColor: tokens.colorNeutralBackground2,
    '@media print': { backgroundColor: 'transparent' },
  },
  bar: {
    '@media print': { display: 'none' },
    position: 'sticky',
    top: 0,
    zIndex: 10,
    display: 'flex',
    alignItems: 'center',
    gap: '4px',
    boxSizing: 'border-box',
    minHeight: '48px',
    padding: '0 10px',
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground1,
  },
  content: {
    flexGrow: 1,
    boxSizing: 'border-box',
    width: '100%',
    maxWidth: '1480px',
    margin: '0 auto',
    padding: '20px 28px',
    outlineStyle: 'none',
    [PHONE]: { padding: '16px 12px' },
    '@media print': { padding: 0 },
  },
  dark: { colorScheme: 'dark' },
});

export function BlankLayout({ children }: LayoutProps): ReactNode {
  return <main>{children}</main>;
}

export function DefaultLayout({ children }: LayoutProps): ReactNode {
  const styles = useLayoutStyles();
  return (
    <div className={styles.screen}>
      <main className={styles.content}>{children}</main>
    </div>
  );
}

export function DarkLayout({ children }: LayoutProps): ReactNode {
  const styles = useLayoutStyles();
  return (
    <FluentProvider theme={DARK_THEME} className={styles.dark}>
      <main className={styles.screen}>{children}</main>
    </FluentProvider>
  );
}
