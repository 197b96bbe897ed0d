import { Button, Field, Textarea } from '@fluentui/react-components';
import { EditRegular } from '@fluentui/react-icons';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { Muted, Row, Stack } from '../detail-frame';
import { Notice } from '../notice';
import { CodeBlock } from './code-block';
import { RichText } from './rich-text';

const EDITOR_ROWS = 15;

interface EditableTextProps {
  /** Lower case, as in "Edit description". */
  noun: string;
  text: string;
  /** Without it the text is read-only. If it rejects, the editor stays open with what was typed. */
  onSave?: (text: string) => Promise<unknown>;
}

/** Markdown that a double click turns into its editor. */
export function EditableText({ noun, text, onSave }: EditableTextProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  const [startedFrom, setStartedFrom] = useState<string>();
  const edit = (): void => {
    setDraft(text);
    setStartedFrom(text);
  };

  if (draft === undefined || !onSave) {
    return (
      <Stack gap={8}>
        <div onDoubleClick={onSave && edit}>
          {text ? <RichText text={text} /> : <Muted>No {noun}.</Muted>}
        </div>
        {onSave && (
          <Row>
            <Button size="small" icon={<EditRegular />} autoFocus={startedFrom !== undefined} onClick={edit}>
              Edit {noun}
            </Button>
          </Row>
        )}
      </Stack>
    );
  }

  const overtaken = text !== startedFrom && text !== draft.trim();
  const close = (): void => setDraft(undefined);
  // The caller's mutation has already shown its error.
  const save = (): void => void onSave(draft).then(close, () => undefined);
  const onKeyDown = ({ key, altKey }: KeyboardEvent): void => {
    if (key === 'Escape') close();
    else if (key === 'Enter' && altKey && !overtaken) save();
  };
  return (
    <Stack gap={8}>
      <Field hint="Markdown. Alt+Enter saves, and Escape discards.">
        <Textarea
          autoFocus
          aria-label={`Edit ${noun}`}
          rows={EDITOR_ROWS}
          resize="vertical"
          value={draft}
          onChange={(_event, { value }) => setDraft(value)}
          onKeyDown={onKeyDown}
        />
      </Field>
      {overtaken && (
        <>
          <Notice type="warning">
            Someone else changed the {noun} while you were editing. Take what you need from their text, below.
          </Notice>
          <CodeBlock caption="Their text" code={text} />
        </>
      )}
      <Row>
        <Button appearance="primary" onClick={save}>
          {overtaken ? 'Replace theirs' : 'Save'}
        </Button>
        <Button onClick={close}>Cancel</Button>
      </Row>
    </Stack>
  );
}
