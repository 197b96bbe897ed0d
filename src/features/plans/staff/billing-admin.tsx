import { Switch } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { confirm } from '@/ui/confirm';
import { Stack } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { Loaded } from '@/ui/states';
import { TabBar } from '@/ui/tab-bar';
import { AllPlans } from './all-plans';
import { PendingWires } from './pending-wires';
import { PriceTable } from './price-table';
import { ProviderSettings } from './provider-settings';
import { Quotes } from './quotes';
import { type Settings, SettingsQuery, UpdateSettings } from './settings';
import { TestimonialEditor } from './testimonial-editor';

const TABS: { id: string; label: string; Panel: (props: { settings: Settings }) => ReactNode }[] = [
  { id: 'payment', label: 'Payment', Panel: ProviderSettings },
  { id: 'prices', label: 'Prices', Panel: PriceTable },
  { id: 'wires', label: 'Pending wires', Panel: PendingWires },
  { id: 'plans', label: 'Plans', Panel: AllPlans },
  { id: 'quotes', label: 'Quotes', Panel: Quotes },
  { id: 'testimonials', label: 'Testimonials', Panel: TestimonialEditor },
];

const SWITCH_ON = {
  title: 'Switch billing on?',
  message:
    'From now on, an organisation with no plan cannot start scans, and that includes your own. No data is hidden.',
  confirmLabel: 'Switch on',
};

const SWITCH_OFF = {
  title: 'Switch billing off?',
  message:
    'Every feature is unlocked for all. Subscriptions at Stripe and PayPal are still charged until they are cancelled.',
  confirmLabel: 'Switch off',
};

export function BillingAdmin({ tab, onTab }: { tab?: string; onTab: (tab: string) => void }): ReactNode {
  const query = useGraphql(SettingsQuery, {});
  const update = useGraphqlMutation(UpdateSettings);
  const shown = TABS.find(({ id }) => id === tab) ?? TABS[0];
  const toggle = async (enabled: boolean): Promise<void> => {
    if (await confirm(enabled ? SWITCH_ON : SWITCH_OFF)) update.mutate({ settings: { enabled } });
  };
  return (
    <>
      <PageHeader
        title="Billing"
        description="For an operator who hosts Glacis for others. While it is off, every feature is unlocked."
      >
        {query.data && (
          <Switch
            label="Sell plans"
            checked={query.data.billingSettings.enabled}
            onChange={(_event, { checked }) => void toggle(checked)}
          />
        )}
      </PageHeader>
      <Loaded query={query}>
        {({ billingSettings: settings }) => (
          <Stack>
            {settings.enabled && settings.providersSetUp.length === 0 && (
              <Notice type="warning">Nobody can buy a plan until a way to pay is set up.</Notice>
            )}
            <TabBar label="Billing" size="small" tabs={TABS} selected={shown?.id} onSelect={onTab} />
            {shown && <shown.Panel settings={settings} />}
          </Stack>
        )}
      </Loaded>
    </>
  );
}
