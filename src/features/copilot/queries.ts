import { useInfiniteQuery, type InfiniteData, type UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ResultOf } from 'gql.tada';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { queryKeyOf } from '@/api/use-graphql';

export const CopilotQuery = graphql(`
  query Copilot {
    copilot {
      model
      examples
    }
  }
`);

const ConversationsQuery = graphql(`
  query Conversations($page: Int) {
    conversations(page: $page, numberElements: 20) {
      hasMore
      conversations {
        id
        title
        updatedTime
      }
    }
  }
`);

const MessagesQuery = graphql(`
  query Messages($conversationId: Int!, $page: Int) {
    messages(conversationId: $conversationId, page: $page, numberElements: 10) {
      hasMore
      messages {
        id
        role
        createdTime
        components {
          __typename
          ... on TextComponent {
            content
          }
          ... on ErrorComponent {
            message
          }
          ... on RecordsComponent {
            records {
              label
              path
            }
          }
          ... on ProposalComponent {
            id
            summary
            state
            outcome
          }
        }
      }
    }
  }
`);

export type Conversation = ResultOf<typeof ConversationsQuery>['conversations']['conversations'][number];
export type Message = ResultOf<typeof MessagesQuery>['messages']['messages'][number];

/** A new row shifts the pages, so one may come twice. */
function distinct<Row extends { id: number }>(rows: Row[]): Row[] {
  return [...new Map(rows.map((row) => [row.id, row])).values()];
}

const conversationsOf = ({ pages }: InfiniteData<{ conversations: Conversation[] }>): Conversation[] =>
  distinct(pages.flatMap((page) => page.conversations));

const messagesOf = ({ pages }: InfiniteData<{ messages: Message[] }>): Message[] =>
  distinct(pages.flatMap((page) => page.messages)).reverse();

export function useConversations(): UseInfiniteQueryResult<Conversation[]> {
  const host = useHost();
  return useInfiniteQuery({
    queryKey: queryKeyOf(ConversationsQuery),
    queryFn: async ({ pageParam: page, signal }) =>
      (await request(host, ConversationsQuery, { page }, { signal, failure: 'Failed to load conversations' }))
        .conversations,
    initialPageParam: 1,
    getNextPageParam: ({ hasMore }, _pages, page) => (hasMore ? page + 1 : undefined),
    select: conversationsOf,
  });
}

/** Oldest first. Each further page is older. */
export function useMessages(conversationId: number | undefined): UseInfiniteQueryResult<Message[]> {
  const host = useHost();
  return useInfiniteQuery({
    queryKey: queryKeyOf(MessagesQuery, conversationId ?? null),
    queryFn: async ({ pageParam: page, signal }) =>
      conversationId === undefined
        ? { hasMore: false, messages: [] }
        : (
            await request(
              host,
              MessagesQuery,
              { conversationId, page },
              { signal, failure: 'Error fetching conversation messages.' },
            )
          ).messages,
    initialPageParam: 1,
    getNextPageParam: ({ hasMore }, _pages, page) => (hasMore ? page + 1 : undefined),
    select: messagesOf,
  });
}
