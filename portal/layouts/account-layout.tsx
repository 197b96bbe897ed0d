import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Logo } from '@/ui/logo';
import { Footer } from '../shell/footer';
import { type LayoutProps, useLayoutStyles } from './plain-layouts';

const useStyles = makeStyles({
  main: {
    flexGrow: 1,
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 400px)',
    placeContent: 'center',
    gap: '24px',
    padding: '32px 16px',
    backgroundImage: `radial-gradient(60% 50% at 50% 0, ${tokens.colorBrandBackground2}, transparent)`,
  },
  logo: { textAlign: 'center' },
  card: {
    padding: '28px',
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusXLarge,
    backgroundColor: tokens.colorNeutralBackground1,
    boxShadow: '0 8px 30px rgb(0 0 0 / 5%)',
  },
});

export function AccountLayout({ children }: LayoutProps): ReactNode {
  const styles = useStyles();
  return (
    <div className={useLayoutStyles().screen}>
      <main className={styles.main}>
        <div className={styles.logo}>
          <Logo size={36} />
        </div>
        <div className={styles.card}>{children}</div>
      </main>
      <Footer />
    </div>
  );
}
