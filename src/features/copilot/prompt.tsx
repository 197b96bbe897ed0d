import { Button, makeStyles, Textarea, tokens } from '@fluentui/react-components';
import { SendRegular, StopRegular } from '@fluentui/react-icons';
import { useLayoutEffect, type KeyboardEvent, type ReactNode, type RefObject } from 'react';
import { MAX_QUESTION_LENGTH } from '@/domain/page-context';

const useStyles = makeStyles({
  prompt: {
    boxSizing: 'border-box',
    width: '100%',
    maxWidth: '1400px',
    margin: '0 auto',
    padding: '4px 12px 8px',
  },
  row: { display: 'flex', alignItems: 'flex-end', gap: '6px' },
  box: { flexGrow: 1, minWidth: 0 },
  text: { minHeight: '30px', maxHeight: '150px', padding: '5px 10px' },
  notice: { marginTop: '6px', fontSize: '11px', textAlign: 'center', color: tokens.colorNeutralForeground3 },
});

interface PromptProps {
  text: string;
  placeholder: string;
  autoFocus?: boolean;
  box: RefObject<HTMLTextAreaElement | null>;
  onChange: (text: string) => void;
  onSend: () => void;
  /** Set while a reply is on its way. */
  onStop?: () => void;
}

export function Prompt({
  text,
  placeholder,
  autoFocus,
  box,
  onChange,
  onSend,
  onStop,
}: PromptProps): ReactNode {
  const styles = useStyles();
  const canSend = text.trim() !== '' && !onStop;

  useLayoutEffect(() => {
    box.current?.style.setProperty('height', '0');
    box.current?.style.setProperty('height', `${box.current.scrollHeight}px`);
  }, [text, box]);

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (canSend) onSend();
  }

  return (
    <div className={styles.prompt}>
      <div className={styles.row}>
        <Textarea
          ref={box}
          aria-label="Message"
          className={styles.box}
          textarea={{ className: styles.text }}
          rows={1}
          maxLength={MAX_QUESTION_LENGTH}
          autoFocus={autoFocus}
          placeholder={placeholder}
          value={text}
          onChange={(_event, { value }) => onChange(value)}
          onKeyDown={sendOnEnter}
        />
        {onStop ? (
          <Button icon={<StopRegular />} aria-label="Stop" onClick={onStop} />
        ) : (
          <Button
            appearance="primary"
            icon={<SendRegular />}
            aria-label="Send"
            disabled={!canSend}
            onClick={onSend}
          />
        )}
      </div>
      <div className={styles.notice}>Copilot can make mistakes. Check important info.</div>
    </div>
  );
}
