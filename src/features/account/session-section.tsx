import { Button } from '@fluentui/react-components';
import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { Chip } from '@/ui/chips/chip';
import { confirm } from '@/ui/confirm';
import { Section } from '@/ui/detail-frame';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import { Loaded } from '@/ui/states';
import { RelativeTime } from '@/ui/time';

const SessionsQuery = graphql(`
  query Sessions {
    sessions {
      id
      kind
      label
      address
      isCurrent
      ssoOrganisationName
      createdTime
      lastUsedTime
    }
  }
`);

const RevokeSession = graphql(`
  mutation RevokeSession($sessionId: Int!) {
    revokeSession(sessionId: $sessionId) {
      result
    }
  }
`);

const RevokeOtherSessions = graphql(`
  mutation RevokeOtherSessions {
    revokeOtherSessions {
      result
    }
  }
`);

type Session = ResultOf<typeof SessionsQuery>['sessions'][number];

const nameOf = ({ label }: Session): string => label || 'Unknown browser';

const FACTS: Column<Session>[] = [
  {
    id: 'name',
    header: 'Name',
    cell: (session) => (
      <>
        {nameOf(session)} {session.isCurrent && <Chip tone="teal">This browser</Chip>}
        {session.kind === 'EXTENSION' && <Chip tone="blue">Extension</Chip>}{' '}
        {session.ssoOrganisationName && (
          <Chip title={`Opens only ${session.ssoOrganisationName}`}>Single sign-on</Chip>
        )}
      </>
    ),
  },
  {
    id: 'address',
    header: 'Address',
    width: 150,
    secondary: true,
    cell: ({ address }) => <span title={address}>{address}</span>,
  },
  {
    id: 'since',
    header: 'Logged in',
    width: 130,
    secondary: true,
    cell: ({ createdTime }) => <RelativeTime time={createdTime} />,
  },
  {
    id: 'used',
    header: 'Last used',
    width: 130,
    secondary: true,
    cell: ({ lastUsedTime }) => <RelativeTime time={lastUsedTime} />,
  },
];

export function SessionSection(): ReactNode {
  const query = useGraphql(SessionsQuery, {});
  const revokeOne = useGraphqlMutation(RevokeSession, { success: 'Access revoked' });
  const revokeOthers = useGraphqlMutation(RevokeOtherSessions, { success: 'All others are logged out' });
  const sessions = query.data?.sessions.toSorted((a, b) => Number(b.isCurrent) - Number(a.isCurrent)) ?? [];

  const revoke = async (session: Session): Promise<void> => {
    const message = `${nameOf(session)} loses access at once.`;
    if (await confirm({ title: 'Revoke this login?', message, confirmLabel: 'Revoke', danger: true }))
      revokeOne.mutate({ sessionId: session.id });
  };
  const revokeAll = async (): Promise<void> => {
    const message = "Your other browsers, your scripts' tokens and your extensions lose access at once.";
    if (await confirm({ title: 'Log out all others?', message, confirmLabel: 'Log out', danger: true }))
      revokeOthers.mutate({});
  };
  const revocation: Column<Session> = {
    id: 'actions',
    header: 'Actions',
    width: 96,
    unlabelled: true,
    cell: (session) =>
      !session.isCurrent && (
        <Button size="small" aria-label={`Revoke ${nameOf(session)}`} onClick={() => revoke(session)}>
          Revoke
        </Button>
      ),
  };

  return (
    <Section
      title="Logged-in browsers and extensions"
      bare
      controls={sessions.length > 1 && <Button onClick={revokeAll}>Log out all others</Button>}
    >
      <Loaded query={query}>
        {() => <LocalTable label="Logins" columns={[...FACTS, revocation]} items={sessions} pageSize={10} />}
      </Loaded>
    </Section>
  );
}
