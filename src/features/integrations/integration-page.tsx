import type { ReactNode } from 'react';
import { INTEGRATION_FACTS, type IntegrationKind } from '@/domain/integration';
import { Stack } from '@/ui/detail-frame';
import { IntegrationActivity } from './integration-activity';
import { IntegrationHeader } from './integration-header';
import { IntegrationStatus } from './integration-status';
import { PlanGap } from './plan-gap';

interface IntegrationPageProps {
  kind: IntegrationKind;
  description: string;
  manualPath: string;
  /** Its settings. */
  children: ReactNode;
}

/** The page of a service that has deliveries: its state, its settings, and what was sent. */
export function IntegrationPage({ kind, children, ...header }: IntegrationPageProps): ReactNode {
  const { label, feature } = INTEGRATION_FACTS[kind];
  return (
    <>
      <IntegrationHeader title={label} chips={<IntegrationStatus kind={kind} />} {...header} />
      <Stack>
        {feature && <PlanGap feature={feature} />}
        {children}
        <IntegrationActivity kind={kind} />
      </Stack>
    </>
  );
}
