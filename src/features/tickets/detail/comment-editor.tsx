import { Button, Field, makeStyles, Textarea, tokens } from '@fluentui/react-components';
import { type KeyboardEvent, type ReactNode, type RefObject, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Row, Stack } from '@/ui/detail-frame';
import { OptionList, useOptionList } from '@/ui/option-list';
import { useColleagues } from '../colleagues';

const MAX_SUGGESTIONS = 6;
const MENTION_AT_END = /(?:^|[\s(])@(\S{0,64})$/;

const useStyles = makeStyles({
  suggestions: {
    maxWidth: '440px',
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
    boxShadow: tokens.shadow8,
  },
});

interface CommentEditorProps {
  label: string;
  submitLabel: string;
  initial?: string;
  ref?: RefObject<HTMLTextAreaElement | null>;
  /** If it rejects, what was typed stays. */
  onSubmit: (message: string) => Promise<unknown>;
  onCancel?: () => void;
}

export function CommentEditor({
  label,
  submitLabel,
  initial = '',
  ref,
  onSubmit,
  onCancel,
}: CommentEditorProps): ReactNode {
  const styles = useStyles();
  const ownRef = useRef<HTMLTextAreaElement>(null);
  const area = ref ?? ownRef;
  const [draft, setDraft] = useState(initial);
  const [caret, setCaret] = useState(0);
  const [sending, setSending] = useState(false);

  const typed = MENTION_AT_END.exec(draft.slice(0, caret))?.[1];
  const mention = (email: string): void => {
    const before = `${draft.slice(0, caret - (typed?.length ?? 0))}${email} `;
    flushSync(() => {
      setDraft(before + draft.slice(caret));
      setCaret(before.length);
    });
    area.current?.setSelectionRange(before.length, before.length);
  };
  const suggestions = useColleagues()
    .filter(
      (user) =>
        typed !== undefined &&
        `${user.displayName} ${user.email}`.toLowerCase().includes(typed.toLowerCase()),
    )
    .slice(0, MAX_SUGGESTIONS)
    .map(({ displayName, email }) => ({
      label: displayName,
      note: displayName === email ? undefined : email,
      choose: () => mention(email),
    }));
  const list = useOptionList(suggestions, draft);

  const submit = (): void => {
    if (sending || !draft.trim()) return;
    setSending(true);
    // The caller's mutation has already shown its error.
    void onSubmit(draft)
      .then(
        () => setDraft(''),
        () => undefined,
      )
      .finally(() => setSending(false));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && (event.altKey || event.ctrlKey || event.metaKey)) submit();
    else if (event.key !== 'Escape') list.onKeyDown(event);
    else if (suggestions.length > 0) setCaret(0);
    else onCancel?.();
  };

  return (
    <Stack gap={8}>
      <Field hint="Markdown. @ mentions a colleague, and Alt+Enter sends.">
        <Textarea
          ref={area}
          autoFocus={onCancel !== undefined}
          aria-label={label}
          aria-controls={list.inputProps['aria-controls']}
          aria-activedescendant={list.inputProps['aria-activedescendant']}
          placeholder={label}
          rows={3}
          resize="vertical"
          readOnly={sending}
          value={draft}
          onChange={({ target }) => {
            setDraft(target.value);
            setCaret(target.selectionStart);
          }}
          onClick={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
          onKeyDown={onKeyDown}
        />
      </Field>
      {suggestions.length > 0 && (
        <div className={styles.suggestions}>
          <OptionList label="Colleagues" list={list} />
        </div>
      )}
      <Row>
        <Button appearance="primary" size="small" disabled={!draft.trim()} onClick={submit}>
          {submitLabel}
        </Button>
        {onCancel && (
          <Button size="small" onClick={onCancel}>
            Cancel
          </Button>
        )}
      </Row>
    </Stack>
  );
}
