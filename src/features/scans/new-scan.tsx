import { makeStyles, Tab, TabList } from '@fluentui/react-components';
import { GlobeRegular, PhoneRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { Stack } from '@/ui/detail-frame';
import { AppScanForm } from './app-scan-form';
import { WebScanForm } from './web-scan-form';

const useStyles = makeStyles({ column: { maxWidth: '720px' } });

export function NewScan({ urls }: { urls: readonly string[] }): ReactNode {
  const [kind, setKind] = useState(urls.length > 0 ? 'web' : 'app');
  return (
    <Stack gap={12} className={useStyles().column}>
      <TabList selectedValue={kind} onTabSelect={(_event, { value }) => setKind(String(value))}>
        <Tab value="app" icon={<PhoneRegular />}>
          Mobile app
        </Tab>
        <Tab value="web" icon={<GlobeRegular />}>
          Website
        </Tab>
      </TabList>
      {/* Both stay mounted, so a look at the other tab loses nothing. */}
      <div hidden={kind !== 'app'}>
        <AppScanForm />
      </div>
      <div hidden={kind !== 'web'}>
        <WebScanForm initialUrls={urls} />
      </div>
    </Stack>
  );
}
