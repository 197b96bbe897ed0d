import type { ReactNode } from 'react';
import { useHost } from '@/api/host-context';
import { KEY_VARIABLE } from '@/domain/scanner';
import { Muted } from '@/ui/detail-frame';
import { SecretDialog } from '@/ui/secret-dialog';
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
    <SecretDialog title={`Start ${name}`} label="Key" secret={secret} onClose={onClose}>
      <StartCommand secret={secret} />
    </SecretDialog>
  );
}
