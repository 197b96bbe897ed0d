import { Field, Input } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useHost } from '@/api/host-context';
import { KEY_VARIABLE } from '@/domain/scanner';
import { CopyButton } from '@/ui/copy-button';
import { Muted } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import { Notice } from '@/ui/notice';
import { CodeBlock } from '@/ui/text/code-block';

export function StartCommand({ secret = 'KEY' }: { secret?: string }): ReactNode {
  const { serverUrl } = useHost().session();
  return (
    <>
      <CodeBlock
        caption="Run this on a machine in that network"
        code={`export ${KEY_VARIABLE}=${secret}\nglacis scanner --server ${serverUrl} --allow-private 10.0.0.0/8`}
      />
      <Muted>
        The machine needs the same version of Glacis as this server, and no open port. In place of 10.0.0.0/8,
        name the private ranges that it may scan: the server cannot widen them.
      </Muted>
    </>
  );
}

export function KeyDialog({
  name,
  secret,
  onClose,
}: {
  name: string;
  secret: string;
  onClose: () => void;
}): ReactNode {
  return (
    <FormDialog
      title={`Start ${name}`}
      submitLabel="Done"
      cancelLabel={null}
      width={760}
      onSubmit={onClose}
      onClose={onClose}
    >
      <Notice type="warning">
        This is the only time that the key is shown. Keep it where you keep other secrets.
      </Notice>
      <Field label="Key">
        <Input
          readOnly
          autoFocus
          value={secret}
          onFocus={({ target }) => target.select()}
          contentAfter={<CopyButton text={secret} label="Copy the key" />}
        />
      </Field>
      <StartCommand secret={secret} />
    </FormDialog>
  );
}
