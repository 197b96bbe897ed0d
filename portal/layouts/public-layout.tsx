import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { LOGIN_PATH } from '@/domain/portal-path';
import { useHelpLinks } from '@/features/support/help-links';
import { Link, useAnchor } from '@/ui/link';
import { Logo } from '@/ui/logo';
import { Footer } from '../shell/footer';
import { type LayoutProps, useLayoutStyles } from './plain-layouts';

export function PublicLayout({ children }: LayoutProps): ReactNode {
  const styles = useLayoutStyles();
  const anchor = useAnchor();
  const links = useHelpLinks();
  return (
    <div className={styles.screen}>
      <header className={styles.bar}>
        <Link to={links.website} appearance="plain" style={{ display: 'flex', marginRight: 'auto' }}>
          <Logo />
        </Link>
        <Button as="a" role="link" size="small" appearance="subtle" {...anchor(links.docs)}>
          Docs
        </Button>
        <Button as="a" role="link" size="small" {...anchor('/account/new')}>
          Register
        </Button>
        <Button as="a" role="link" size="small" appearance="primary" {...anchor(LOGIN_PATH)}>
          Login
        </Button>
      </header>
      <main className={styles.content}>{children}</main>
      <Footer />
    </div>
  );
}
