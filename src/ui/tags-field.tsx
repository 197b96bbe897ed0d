import { Field, makeStyles, tokens } from '@fluentui/react-components';
import { type ReactNode, useId, useState } from 'react';
import { describeTag, parseTag, type TagName } from '@/domain/tag-text';
import { type ShownTag, TagChip, tagText } from './chips/tag-chip';
import { Muted, Row, Stack } from './detail-frame';

const useStyles = makeStyles({
  box: {
    display: 'flex',
    flexWrap: 'wrap',
    gap: '4px',
    minWidth: 0,
    padding: '4px 6px',
    border: `1px solid ${tokens.colorNeutralStroke1}`,
    borderBottomColor: tokens.colorNeutralStrokeAccessible,
    borderRadius: tokens.borderRadiusMedium,
    ':focus-within': { border: `1px solid ${tokens.colorBrandStroke1}` },
  },
  input: {
    flex: '1 1 90px',
    minWidth: 0,
    height: '22px',
    padding: '0 4px',
    border: 'none',
    outlineStyle: 'none',
    font: 'inherit',
    color: 'inherit',
    backgroundColor: 'transparent',
    '::placeholder': { color: tokens.colorNeutralForeground3 },
  },
});

interface TagEditing {
  tags: readonly ShownTag[];
  onAdd: (tag: TagName) => void;
  onRemove: (tag: TagName) => void;
}

interface TagsFieldProps extends TagEditing {
  label: string;
  readOnly?: boolean;
  /** A hook that offers tags for the field's text. */
  useSuggestions: (typed: string) => readonly TagName[];
}

export function nameAndValue({ name, value }: ShownTag): TagName {
  return { name, value: value ?? '' };
}

/** For a form that holds the list until it is saved. */
export function editingTags<Tag extends ShownTag>(
  tags: readonly Tag[],
  onChange: (tags: (Tag | TagName)[]) => void,
): TagEditing {
  const without = (gone: TagName): Tag[] => tags.filter((tag) => tagText(tag) !== tagText(gone));
  return {
    tags,
    onAdd: (tag) => onChange([...without(tag), tag]),
    onRemove: (tag) => onChange(without(tag)),
  };
}

/** Enter, or leaving the field, turns what was typed into a tag. */
export function TagsField({
  label,
  tags,
  readOnly,
  useSuggestions,
  onAdd,
  onRemove,
}: TagsFieldProps): ReactNode {
  const styles = useStyles();
  const listId = useId();
  const [text, setText] = useState('');
  const suggested = useSuggestions(text);
  const add = (): void => {
    if (text.trim()) onAdd(parseTag(text));
    setText('');
  };
  if (readOnly) {
    return (
      <Stack gap={4}>
        {label}
        <Row gap={4}>
          {tags.length === 0 && <Muted>None</Muted>}
          {tags.map((tag) => (
            <TagChip key={tagText(tag)} tag={tag} />
          ))}
        </Row>
      </Stack>
    );
  }
  return (
    <Field label={label}>
      {(control) => (
        <div className={styles.box}>
          {tags.map((tag) => (
            <TagChip
              key={tagText(tag)}
              tag={tag}
              close={{ label: `Remove ${tagText(tag)}`, run: () => onRemove(nameAndValue(tag)) }}
            />
          ))}
          <input
            {...control}
            className={styles.input}
            list={listId}
            autoComplete="off"
            placeholder="name:value"
            value={text}
            onChange={({ target }) => setText(target.value)}
            onBlur={() => document.hasFocus() && add()}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || !text) return;
              event.preventDefault();
              add();
            }}
          />
          <datalist id={listId}>
            {suggested.map(describeTag).map((value) => (
              <option key={value} value={value} />
            ))}
          </datalist>
        </div>
      )}
    </Field>
  );
}
