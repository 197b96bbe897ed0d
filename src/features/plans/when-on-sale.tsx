import { LockOpenRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { Section } from '@/ui/detail-frame';
import { EmptyState, Loaded } from '@/ui/states';
import { type Pricing, usePricing } from './pricing';

/** Shows its content only while the server sells plans. */
export function WhenOnSale({ children }: { children: (pricing: Pricing) => ReactNode }): ReactNode {
  return (
    <Loaded query={usePricing()}>
      {({ pricing }) =>
        pricing.enabled ? (
          children(pricing)
        ) : (
          <Section>
            <EmptyState title="Everything is unlocked" icon={<LockOpenRegular />}>
              This server does not sell plans, so there is nothing to buy.
            </EmptyState>
          </Section>
        )
      }
    </Loaded>
  );
}
