import { makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Stack } from '@/ui/detail-frame';
import { Logo } from '@/ui/logo';
import { OutageNotice } from '../outage-notice';
import { useStored } from '../page-host';
import { Welcome } from '../pairing/welcome';
import { BrowserSection } from './browser-section';
import { ServerSection } from './server-section';

const useStyles = makeStyles({
  page: { maxWidth: '520px', margin: '0 auto', padding: '48px 16px' },
  title: { margin: '0 0 8px' },
});

export function OptionsPage(): ReactNode {
  const styles = useStyles();
  if (!useStored(({ pairing }) => pairing)) return <Welcome />;
  return (
    <main className={styles.page}>
      <Stack>
        <h1 className={styles.title}>
          <Logo size={32} />
        </h1>
        <OutageNotice />
        <ServerSection />
        <BrowserSection />
      </Stack>
    </main>
  );
}
