import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { request } from '@/api/client';
import { useHost } from '@/api/host-context';
import { refusalOf, visitorConnection } from '@/api/visitor';
import { ClosedLink } from '@/ui/closed-link';
import { DetailFrame, Muted, Properties, Section } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';
import { Loaded } from '@/ui/states';
import { formatDateTime } from '@/ui/time';
import { SharedVerdictQuery } from './queries';
import { comparisonOf, titleOf, VerdictReport } from './verdict-report';

export function SharedVerdictPage({ token }: { token: string }): ReactNode {
  const connection = visitorConnection(useHost(), encodeURIComponent(token));
  const query = useQuery({
    queryKey: ['shared verdict', token],
    queryFn({ client, queryKey }) {
      const background = client.getQueryData(queryKey) !== undefined;
      return request(connection, SharedVerdictQuery, {}, { background });
    },
  });
  const refusal = refusalOf(query.error);
  if (refusal) return <ClosedLink reason={refusal} />;
  return (
    <Loaded query={query}>
      {({ sharedVerdict: verdict }) => (
        <>
          <PageHeader title={titleOf(verdict)} description={comparisonOf(verdict)} />
          <DetailFrame
            aside={
              <Section title="About this verdict">
                <Properties
                  values={{
                    'Shared by': verdict.organisationName,
                    Version: verdict.version,
                    Against: verdict.releasedVersion,
                    Profile: verdict.scanProfile,
                    Scanned: formatDateTime(verdict.scanTime),
                    'Link expires': verdict.expiryTime && formatDateTime(verdict.expiryTime),
                  }}
                />
                <Muted>
                  It is judged each time that it is opened, by the organisation’s own policy and exceptions.
                </Muted>
              </Section>
            }
          >
            <VerdictReport verdict={verdict} />
          </DetailFrame>
        </>
      )}
    </Loaded>
  );
}
