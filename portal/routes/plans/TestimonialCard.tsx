import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { PLANS_CRUMB, usePricing } from '@/features/plans/pricing';
import { Testimonials } from '@/features/plans/testimonials';
import { Section } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';
import { EmptyState, Loaded } from '@/ui/states';

export const Route = createFileRoute('/plans/TestimonialCard')({ component: Page });

function Page(): ReactNode {
  return (
    <>
      <PageHeader title="Testimonials" trail={[PLANS_CRUMB]} />
      <Loaded query={usePricing()}>
        {({ pricing: { testimonials } }) =>
          testimonials.length > 0 ? (
            <Testimonials items={testimonials} />
          ) : (
            <Section>
              <EmptyState title="The operator of this server shows no testimonials" />
            </Section>
          )
        }
      </Loaded>
    </>
  );
}
