import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { confirm } from '@/ui/confirm';

const DeleteRule = graphql(`
  mutation DeleteUiRule($id: Int!) {
    deleteUiRule(uiRuleId: $id) {
      message
    }
  }
`);

export function useDeleteRule(onSuccess?: () => void): (rule: { id: number; name: string }) => Promise<void> {
  const { mutate } = useGraphqlMutation(DeleteRule, { success: 'Rule deleted', onSuccess });
  return async ({ id, name }) => {
    const message =
      'Scans that used it can no longer be repeated, and monitors that use it will skip their scans.';
    if (await confirm({ title: `Delete ${name}?`, message, confirmLabel: 'Delete', danger: true }))
      mutate({ id });
  };
}
