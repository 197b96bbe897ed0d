import { Field, makeStyles, Select, Textarea } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useTagSuggestions } from '@/api/tag-suggestions';
import { REQUIREMENT_LEVELS } from '@/domain/asset';
import { editingTags, TagsField } from '@/ui/tags-field';
import type { AssetEdit } from '../asset-queries';
import { ColourSelect } from '../colour-select';
import { useLocations } from '../locations/locations';
import { useOwnerTree } from '../owners/owners';
import { LEVEL_LABELS, REQUIREMENTS } from '../requirements';
import { KEEP, TreeSelect } from '../tree-select';

const useStyles = makeStyles({
  three: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(150px, 1fr))',
    gap: '14px',
    '& select': { width: '100%' },
  },
});

interface AssetFieldsProps {
  edit: AssetEdit;
  onChange: (edit: AssetEdit) => void;
  /** For several assets, each field starts at "leave as it is", and tags are added or removed. */
  several?: boolean;
}

export function AssetFields({ edit, onChange, several }: AssetFieldsProps): ReactNode {
  const styles = useStyles();
  const set = (change: AssetEdit): void => onChange({ ...edit, ...change });
  const shown = <Value,>(value: Value | undefined): Value | null | undefined =>
    several ? value : (value ?? null);
  const tagsField = (label: string, field: 'tags' | 'addTags' | 'removeTags'): ReactNode => (
    <TagsField
      label={label}
      useSuggestions={useTagSuggestions}
      {...editingTags(edit[field] ?? [], (tags) => set({ [field]: tags }))}
    />
  );
  return (
    <>
      <div className={styles.three}>
        <Field label="Owner">
          <TreeSelect
            tree={useOwnerTree()}
            none="No owner"
            keepable={several}
            value={shown(edit.ownerId)}
            onChange={(ownerId) => set({ ownerId })}
          />
        </Field>
        <Field label="Location">
          <TreeSelect
            tree={useLocations().data ?? []}
            none="No location"
            keepable={several}
            value={shown(edit.assetLocationId)}
            onChange={(assetLocationId) => set({ assetLocationId })}
          />
        </Field>
        <ColourSelect
          none="No colour"
          keepable={several}
          value={shown(edit.customColor)}
          onChange={(customColor) => set({ customColor })}
        />
      </div>
      {several ? tagsField('Add tags', 'addTags') : tagsField('Tags', 'tags')}
      {several && tagsField('Remove tags', 'removeTags')}
      <div className={styles.three}>
        {REQUIREMENTS.map(([field, label]) => (
          <Field key={field} label={label}>
            <Select
              value={shown(edit[field]) === null ? 'none' : (edit[field] ?? '')}
              onChange={(_event, { value }) => set({ [field]: value === 'none' ? null : value || undefined })}
            >
              {several && <option value="">{KEEP}</option>}
              <option value="none">Not set</option>
              {REQUIREMENT_LEVELS.map((level) => (
                <option key={level} value={level}>
                  {LEVEL_LABELS[level]}
                </option>
              ))}
            </Select>
          </Field>
        ))}
      </div>
      <Field label="Note">
        <Textarea
          resize="vertical"
          placeholder={several ? KEEP : undefined}
          value={edit.note ?? ''}
          onChange={(_event, { value }) => set({ note: value || (several ? undefined : null) })}
        />
      </Field>
    </>
  );
}
