import { AddRegular } from '@fluentui/react-icons';
import { createFileRoute } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { SUPPORT_INBOX_PATH } from '@/domain/support';
import { QuestionDialog } from '@/features/support/feedback/question-dialog';
import { QuestionList } from '@/features/support/feedback/question-list';
import { SubscriberTable, useSubscriberExport } from '@/features/support/newsletter/subscriber-table';
import { SupportInbox } from '@/features/support/support-inbox';
import { Stack } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';
import { TabBar } from '@/ui/tab-bar';
import { useQueryValue } from '../../../query-string';
import { useListPage } from '../../../use-list-page';
import { history } from '../../../web-host';

export const Route = createFileRoute('/admin/survey/request')({ component: Page });

function Page(): ReactNode {
  const { view } = useListPage(undefined);
  const [adding, setAdding] = useState(false);
  const add = {
    label: 'Add question',
    icon: <AddRegular />,
    shortcut: 'c',
    primary: true,
    run: () => setAdding(true),
  };
  const tabs = [
    { id: 'messages', label: 'Messages', List: SupportInbox, actions: [] },
    { id: 'feedback', label: 'Feedback', List: QuestionList, actions: [add] },
    { id: 'newsletter', label: 'Newsletter', List: SubscriberTable, actions: [useSubscriberExport()] },
  ] as const;
  const wanted = useQueryValue('tab');
  const tab = tabs.find(({ id }) => id === wanted) ?? tabs[0];
  return (
    <>
      <PageHeader
        title="Support and feedback"
        description="From the users of every organisation on this server, and from its visitors."
        actions={tab.actions}
      />
      <Stack gap={12}>
        <TabBar
          label="Support and feedback"
          size="small"
          tabs={tabs}
          selected={tab.id}
          onSelect={(id) => history.push(`${SUPPORT_INBOX_PATH}?tab=${id}`)}
        />
        <tab.List view={view} />
      </Stack>
      {adding && <QuestionDialog onClose={() => setAdding(false)} />}
    </>
  );
}
