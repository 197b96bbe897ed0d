import type { VariablesOf } from 'gql.tada';
import { graphql } from '@/api/graphql';

export const AddChecklist = graphql(`
  mutation AddChecklist($key: String!, $title: String!) {
    addChecklist(ticketKey: $key, title: $title) {
      checklist {
        id
      }
    }
  }
`);

export const UpdateChecklist = graphql(`
  mutation UpdateChecklist($id: Int!, $title: String, $items: [ChecklistItemInput!]) {
    updateChecklist(checklistId: $id, title: $title, items: $items) {
      checklist {
        id
      }
    }
  }
`);

export const DeleteChecklist = graphql(`
  mutation DeleteChecklist($id: Int!) {
    deleteChecklist(checklistId: $id) {
      message
    }
  }
`);

export type ItemChange = NonNullable<VariablesOf<typeof UpdateChecklist>['items']>[number];
