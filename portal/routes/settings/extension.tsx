import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { InstallSteps } from '@/features/extension/install-steps';
import { PairedExtensions } from '@/features/extension/paired-extensions';
import { Section, Stack } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';

export const Route = createFileRoute('/settings/extension')({ component: Page });

function Page(): ReactNode {
  return (
    <>
      <PageHeader
        title="Browser extension"
        description="A side panel that shows what Glacis knows about the site that you are on, and inspects its pages."
      />
      <Stack gap={24}>
        <Section title="Install">
          <InstallSteps />
        </Section>
        <Section title="Your paired browsers" bare>
          <PairedExtensions />
        </Section>
      </Stack>
    </>
  );
}
