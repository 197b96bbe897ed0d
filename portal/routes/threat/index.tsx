import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { affectedPath } from '@/domain/affected';
import { QuestionForm } from '@/features/affected/question-form';
import { FeedAges, FeedGaps } from '@/features/threats/feed-ages';
import { ThreatFilters } from '@/features/threats/threat-filters';
import { THREAT_SEARCH } from '@/features/threats/threat-search';
import { ThreatTable } from '@/features/threats/threat-table';
import { Section, Stack } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';
import { useListPage } from '../../use-list-page';
import { history } from '../../web-host';

export const Route = createFileRoute('/threat/')({ component: Page, staticData: { permission: 'READ' } });

function Page(): ReactNode {
  const { filters, setFilters, view, onClearFilters } = useListPage(THREAT_SEARCH);
  return (
    <>
      <PageHeader
        title="Threat Center"
        description="Published flaws in your software: the exploited first, then the likeliest to be."
      >
        <FeedAges />
      </PageHeader>
      <Stack>
        <FeedGaps />
        <QuestionForm title="Are we affected?" onAsk={(question) => history.push(affectedPath(question))} />
        <Section title="What affects us" bare>
          <ThreatFilters filters={filters} onChange={setFilters} />
          <ThreatTable filters={filters} view={view} onClearFilters={onClearFilters} />
        </Section>
      </Stack>
    </>
  );
}
