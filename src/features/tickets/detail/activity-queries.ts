import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';

export const ActivityQuery = graphql(`
  query TicketActivity($key: String!, $page: Int, $rows: Int, $types: [TicketEditType!]) {
    ticket(ticketKey: $key) {
      activity(page: $page, numberElements: $rows, editTypes: $types) {
        pageInfo {
          count
        }
        entries {
          id
          editType
          message
          previousText
          ruleName
          createdTime
          modifiedTime
          editAuthor {
            id
            displayName
          }
          scan {
            id
          }
        }
      }
    }
  }
`);

export type Entry = ResultOf<typeof ActivityQuery>['ticket']['activity']['entries'][number];

export const AddComment = graphql(`
  mutation AddComment($key: String!, $message: String!) {
    addComment(ticketKey: $key, message: $message) {
      comment {
        id
      }
    }
  }
`);

export const UpdateComment = graphql(`
  mutation UpdateComment($id: Int!, $message: String!, $previous: String) {
    updateComment(commentId: $id, message: $message, previousMessage: $previous) {
      comment {
        id
      }
    }
  }
`);

export const DeleteComment = graphql(`
  mutation DeleteComment($id: Int!) {
    deleteComment(commentId: $id) {
      message
    }
  }
`);
