import { DeleteRegular, EditRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { watchJob } from '@/api/watched-jobs';
import type { Action } from '@/ui/action';
import { alerts } from '@/ui/alerts';
import { confirm } from '@/ui/confirm';
import { describeSubject, EditDialog, type Subject } from './edit-dialog';

const DeleteAssets = graphql(`
  mutation DeleteAssets($assetIds: [Int!], $filter: AssetFilter) {
    deleteNgAsset(assetIds: $assetIds, filter: $filter) {
      job {
        id
      }
    }
  }
`);

interface AssetActions {
  actionsFor: (subject: Subject) => Action[];
  /** Render it. */
  dialog: ReactNode;
}

/** Edit and delete, for one asset or for many. */
export function useAssetActions({
  onSaved,
  onDeleted,
}: {
  onSaved?: () => void;
  onDeleted: () => void;
}): AssetActions {
  const [edited, setEdited] = useState<Subject>();
  const deletion = useGraphqlMutation(DeleteAssets, {
    onSuccess: ({ deleteNgAsset: { job } }) => {
      if (job) watchJob(job.id, { download: false });
      if (job) alerts.info('Deleting the assets');
      else alerts.success('Assets deleted successfully');
      onDeleted();
    },
  });
  const remove = async (subject: Subject): Promise<void> => {
    const reach = subject.chosen.filter ? 'This includes those on other pages. ' : '';
    const message = `${reach}${subject.size === 1 ? 'Its' : 'Their'} history and findings are deleted too. This cannot be undone.`;
    const title = `Delete ${describeSubject(subject)}?`;
    if (await confirm({ title, message, confirmLabel: 'Delete', danger: true }))
      deletion.mutate(subject.chosen);
  };
  const permission = 'ATTACK_SURFACE_AUDIT';
  return {
    actionsFor: (subject) => [
      { label: 'Edit', icon: <EditRegular />, shortcut: 'e', permission, run: () => setEdited(subject) },
      { label: 'Delete', icon: <DeleteRegular />, permission, run: () => remove(subject) },
    ],
    dialog: edited && <EditDialog subject={edited} onSaved={onSaved} onClose={() => setEdited(undefined)} />,
  };
}
