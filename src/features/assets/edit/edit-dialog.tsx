import { type ReactNode, useState } from 'react';
import { useGraphqlMutation } from '@/api/use-graphql';
import { watchJob } from '@/api/watched-jobs';
import { counted } from '@/domain/wording';
import { alerts } from '@/ui/alerts';
import { FormDialog } from '@/ui/form-dialog';
import { nameAndValue } from '@/ui/tags-field';
import { type AssetEdit, type AssetRow, type Chosen, UPDATE_FAILED, UpdateAssets } from '../asset-queries';
import { REQUIREMENTS } from '../requirements';
import { AssetFields } from './asset-fields';

/** What an edit or a deletion applies to. */
export interface Subject {
  chosen: Chosen;
  size: number;
  /** Given when it is one asset that is at hand. */
  asset?: AssetRow;
}

export function subjectOf(asset: AssetRow): Subject {
  return { chosen: { assetIds: [asset.id] }, size: 1, asset };
}

export function describeSubject({ asset, size }: Subject): string {
  return asset?.displayName ?? counted(size, 'asset');
}

function stateOf(asset: AssetRow): AssetEdit {
  return {
    ownerId: asset.owner?.id ?? null,
    assetLocationId: asset.location?.id ?? null,
    customColor: asset.customColor,
    note: asset.note,
    tags: asset.tags.map(nameAndValue),
    ...Object.fromEntries(REQUIREMENTS.map(([field]) => [field, asset[field]])),
  };
}

interface EditDialogProps {
  subject: Subject;
  onSaved?: () => void;
  onClose: () => void;
}

export function EditDialog({ subject, onSaved, onClose }: EditDialogProps): ReactNode {
  const [initial] = useState(() => (subject.asset ? stateOf(subject.asset) : {}));
  const [edit, setEdit] = useState(initial);
  const update = useGraphqlMutation(UpdateAssets, {
    quiet: true,
    failure: UPDATE_FAILED,
    onSuccess: ({ updateNgAssets: { job } }) => {
      if (job) watchJob(job.id, { download: false });
      if (job) alerts.info(`Updating ${describeSubject(subject)}`);
      else alerts.success(`${subject.size === 1 ? 'Asset' : 'Assets'} updated successfully`);
      onClose();
      onSaved?.();
    },
  });
  // Only what was changed here is sent, so that a colleague's edit of another field stands.
  const changes = Object.entries(edit).filter(
    ([field, value]) => value !== initial[field as keyof AssetEdit],
  );
  return (
    <FormDialog
      title={`Edit ${describeSubject(subject)}`}
      submitLabel="Save"
      width={600}
      pending={update.isPending}
      error={update.error}
      onSubmit={() =>
        changes.length > 0 ? update.mutate({ ...subject.chosen, ...Object.fromEntries(changes) }) : onClose()
      }
      onClose={onClose}
    >
      <AssetFields edit={edit} onChange={setEdit} several={!subject.asset} />
    </FormDialog>
  );
}
