import { Button, Field, Input, makeStyles } from '@fluentui/react-components';
import { EyeOffRegular, EyeRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { Muted, Stack } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';

const useStyles = makeStyles({
  title: { margin: 0, fontSize: '20px', lineHeight: '28px', fontWeight: 600, letterSpacing: '-0.015em' },
  submit: { height: '36px', marginTop: '4px' },
  foot: { textAlign: 'center' },
});

export function AccountHeading({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap={4}>
      <title>{`${title} · Glacis`}</title>
      <h1 className={useStyles().title}>{title}</h1>
      <Muted>{children}</Muted>
    </Stack>
  );
}

interface AccountFormProps {
  submitLabel: string;
  /** Is given a reader of the fields, by name. */
  onSubmit: (field: (name: string) => string) => void;
  pending: boolean;
  error: Error | null;
  foot?: ReactNode;
  children: ReactNode;
}

export function AccountForm({
  submitLabel,
  onSubmit,
  pending,
  error,
  foot,
  children,
}: AccountFormProps): ReactNode {
  const styles = useStyles();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        if (!pending) onSubmit((name) => String(data.get(name) ?? ''));
      }}
    >
      <Stack>
        {children}
        {error && <Notice type="error">{error.message}</Notice>}
        <Button type="submit" appearance="primary" className={styles.submit} disabledFocusable={pending}>
          {submitLabel}
        </Button>
        {foot && (
          <div className={styles.foot}>
            <Muted>{foot}</Muted>
          </div>
        )}
      </Stack>
    </form>
  );
}

export function EmailField({ initial }: { initial?: string }): ReactNode {
  return (
    <Field label="Email">
      <Input
        name="email"
        inputMode="email"
        autoComplete="username"
        autoCapitalize="none"
        defaultValue={initial}
        autoFocus
        required
      />
    </Field>
  );
}

export function PasswordField({ isNew, hint }: { isNew?: boolean; hint?: string }): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <Field label="Password" hint={hint}>
      <Input
        name="password"
        type={shown ? 'text' : 'password'}
        autoComplete={isNew ? 'new-password' : 'current-password'}
        required
        contentAfter={
          <Button
            appearance="transparent"
            size="small"
            icon={shown ? <EyeOffRegular /> : <EyeRegular />}
            aria-label="Show what is typed"
            aria-pressed={shown}
            onClick={() => setShown(!shown)}
          />
        }
      />
    </Field>
  );
}
