import type { ReactNode } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { CardGrid } from '@/ui/card-grid';
import { Loaded } from '@/ui/states';
import { MailCard } from './mail-card';
import { ModelCard } from './model-card';
import { RangesCard } from './ranges-card';
import { ServicesCard } from './services-card';
import { SettingsQuery } from './settings-query';

export function SettingsView(): ReactNode {
  return (
    <Loaded query={useGraphql(SettingsQuery, {})}>
      {({ serverSettings: settings }) => (
        <CardGrid width={440}>
          <RangesCard settings={settings} />
          <ServicesCard settings={settings} />
          <MailCard settings={settings} />
          <ModelCard settings={settings} />
        </CardGrid>
      )}
    </Loaded>
  );
}
