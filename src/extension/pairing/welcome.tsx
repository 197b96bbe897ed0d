import { makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Muted, Stack } from '@/ui/detail-frame';
import { Logo } from '@/ui/logo';
import { PairForm } from './pair-form';

const useStyles = makeStyles({
  page: { maxWidth: '360px', margin: '0 auto', padding: '48px 20px' },
  title: { margin: 0, fontSize: '18px', lineHeight: '26px', fontWeight: 600, letterSpacing: '-0.015em' },
});

export function Welcome(): ReactNode {
  const styles = useStyles();
  return (
    <main className={styles.page}>
      <Stack gap={20}>
        <Logo size={32} />
        <Stack gap={6}>
          <h1 className={styles.title}>Pair with your server</h1>
          <Muted>
            See who owns the site that you are on, and what is open on it. Only its host name is sent, to your
            own server, and only while the side panel is open.
          </Muted>
        </Stack>
        <PairForm />
      </Stack>
    </main>
  );
}
