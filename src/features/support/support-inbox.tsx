import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { Muted, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { EmptyState, Loaded } from '@/ui/states';
import type { ListView } from '@/ui/table/column';
import { Pager } from '@/ui/table/pager';
import { RichText } from '@/ui/text/rich-text';
import { RelativeTime } from '@/ui/time';

const ContactMessagesQuery = graphql(`
  query ContactMessages($page: Int, $numberElements: Int) {
    contactMessages(page: $page, numberElements: $numberElements) {
      pageInfo {
        count
      }
      messages {
        id
        subject
        message
        email
        organisationName
        createdTime
      }
    }
  }
`);

export function SupportInbox({ view }: { view: ListView }): ReactNode {
  const query = useGraphql(
    ContactMessagesQuery,
    { page: view.page, numberElements: view.pageSize },
    { keepPrevious: true },
  );
  return (
    <Loaded query={query}>
      {({ contactMessages: { pageInfo, messages } }) =>
        pageInfo.count === 0 ? (
          <EmptyState title="No support messages">
            What users send through the help button arrives here.
          </EmptyState>
        ) : (
          <Stack gap={12}>
            {messages.map(({ id, subject, message, email, organisationName, createdTime }) => (
              <Section key={id} title={subject}>
                <Muted>
                  <Link to={`mailto:${encodeURIComponent(email).replace('%40', '@')}`} appearance="inline">
                    {email}
                  </Link>{' '}
                  of {organisationName}, <RelativeTime time={createdTime} />
                </Muted>
                <RichText format="PLAIN" text={message} />
              </Section>
            ))}
            <Pager view={view} count={pageInfo.count} />
          </Stack>
        )
      }
    </Loaded>
  );
}
