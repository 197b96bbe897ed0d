import { Field, Input, makeStyles, Select, Textarea } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { NODE_TYPES, PUBLIC_ZONE } from '@/domain/asset';
import { counted } from '@/domain/wording';
import { alerts } from '@/ui/alerts';
import { FormDialog } from '@/ui/form-dialog';
import { Notice } from '@/ui/notice';
import { typeLabel } from '../asset-name';
import type { AssetEdit } from '../asset-queries';
import { AssetFields } from './asset-fields';

const CreateAssets = graphql(`
  mutation CreateAssets(
    $assets: [NGAssetInput!]!
    $ownerId: Int
    $assetLocationId: Int
    $customColor: String
    $note: String
    $confidentialityRequirement: RequirementLevel
    $integrityRequirement: RequirementLevel
    $availabilityRequirement: RequirementLevel
    $tags: [TagInput!]
  ) {
    createNgAssets(
      assets: $assets
      ownerId: $ownerId
      assetLocationId: $assetLocationId
      customColor: $customColor
      note: $note
      confidentialityRequirement: $confidentialityRequirement
      integrityRequirement: $integrityRequirement
      availabilityRequirement: $availabilityRequirement
      tags: $tags
    ) {
      createdCount
      assets {
        id
      }
      errors {
        index
        input
        message
      }
    }
  }
`);

const TYPES = ['domain', 'ipv4', 'ipv6', 'android', 'ios', ...NODE_TYPES];
/** Their names may hold commas. */
const PROSE_TYPES = ['org', 'person', 'address', 'coordinates', 'certificate', 'file', 'asset'];
const SHOWN_ERRORS = 5;

const useStyles = makeStyles({
  pair: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(200px, 1fr))',
    gap: '14px',
    alignItems: 'start',
  },
  reasons: { margin: '4px 0 0', paddingLeft: '18px' },
});

function entriesOf(text: string, type: string): string[] {
  const separator = PROSE_TYPES.includes(type) ? /\n/ : /[\n\t,;]/;
  return text
    .split(separator)
    .map((entry) => entry.trim())
    .filter(Boolean);
}

interface CreateDialogProps {
  /** What the form starts with. */
  asset?: { key: string; type: string; zone: string };
  onClose: () => void;
}

export function CreateDialog({ asset, onClose }: CreateDialogProps): ReactNode {
  const styles = useStyles();
  const [text, setText] = useState(asset?.key ?? '');
  const [type, setType] = useState(asset?.type ?? '');
  const [zone, setZone] = useState(asset?.zone ?? '');
  const [edit, setEdit] = useState<AssetEdit>({});
  const [tried, setTried] = useState(false);
  const entries = entriesOf(text, type);
  const create = useGraphqlMutation(CreateAssets, {
    quiet: true,
    failure: 'Failed to create assets',
    onSuccess: ({ createNgAssets: { createdCount, assets, errors } }) => {
      const known = assets.length - createdCount;
      if (createdCount > 0) alerts.success('Asset(s) created successfully');
      if (known > 0)
        alerts.info(`${counted(known, 'asset')} ${known === 1 ? 'was' : 'were'} in the inventory already`);
      if (errors.length === 0) onClose();
      else setText(errors.map(({ input }) => input).join('\n'));
    },
  });
  const errors = create.data?.createNgAssets.errors ?? [];
  const submit = (): void => {
    setTried(true);
    const assets = entries.map((entry) => ({
      text: entry,
      type: type || undefined,
      zone: zone || undefined,
    }));
    if (assets.length > 0) create.mutate({ ...edit, assets });
  };
  return (
    <FormDialog
      title="Add assets"
      submitLabel={entries.length > 1 ? `Add ${counted(entries.length, 'asset')}` : 'Add'}
      width={600}
      pending={create.isPending}
      error={create.error}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field
        label="Assets"
        hint="One on each line. Names, URLs, addresses, CIDR ranges and Play Store links are recognised."
        validationMessage={tried && entries.length === 0 ? 'Type or paste at least one asset.' : undefined}
      >
        <Textarea
          rows={4}
          resize="vertical"
          spellCheck={false}
          placeholder={'shop.example.com\n192.0.2.10'}
          value={text}
          onChange={(_event, { value }) => setText(value)}
        />
      </Field>
      {errors.length > 0 && (
        <Notice type="error">
          {errors.length === 1 ? 'One was' : `${errors.length} were`} not added, and stayed in the box for you
          to mend.
          <ul className={styles.reasons}>
            {errors.slice(0, SHOWN_ERRORS).map(({ index, message }) => (
              <li key={index}>{message}</li>
            ))}
            {errors.length > SHOWN_ERRORS && <li>And {errors.length - SHOWN_ERRORS} more.</li>}
          </ul>
        </Notice>
      )}
      <div className={styles.pair}>
        <Field label="Type" hint="Choose one for the ids of apps.">
          <Select value={type} onChange={(_event, { value }) => setType(value)}>
            <option value="">Detect</option>
            {TYPES.map((option) => (
              <option key={option} value={option}>
                {typeLabel(option)}
              </option>
            ))}
          </Select>
        </Field>
        <Field label="Network zone" hint="For private networks that share addresses.">
          <Input placeholder={PUBLIC_ZONE} value={zone} onChange={(_event, { value }) => setZone(value)} />
        </Field>
      </div>
      <AssetFields edit={edit} onChange={setEdit} />
    </FormDialog>
  );
}
