import { Link, ProgressBar } from '@fluentui/react-components';
import { AttachRegular, DeleteRegular, DocumentRegular } from '@fluentui/react-icons';
import { type ReactNode, useRef } from 'react';
import { downloadFile } from '@/api/download';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useGraphqlMutation } from '@/api/use-graphql';
import { useUpload } from '@/api/use-upload';
import { messageOf } from '@/domain/errors';
import { type Action, useOffer } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { alerts } from '@/ui/alerts';
import { Chip } from '@/ui/chips/chip';
import { confirm } from '@/ui/confirm';
import { Muted, Section } from '@/ui/detail-frame';
import { formatSize } from '@/ui/file-drop';
import { attachmentProblem } from '../attachment-size';
import { useLineStyles } from './line-styles';
import type { TicketProps } from './ticket-query';

const AddAttachment = graphql(`
  mutation AddAttachment($key: String!, $file: Upload!) {
    addAttachment(ticketKey: $key, file: $file) {
      attachment {
        id
      }
    }
  }
`);

const DeleteAttachment = graphql(`
  mutation DeleteAttachment($id: Int!) {
    deleteAttachment(attachmentId: $id) {
      message
    }
  }
`);

export function Attachments({ ticket: { key, attachments } }: TicketProps): ReactNode {
  const styles = useLineStyles();
  const host = useHost();
  const input = useRef<HTMLInputElement>(null);
  const add = useUpload(AddAttachment, { quiet: true });
  const deletion = useGraphqlMutation(DeleteAttachment);
  const report = (error: unknown): void => alerts.error(messageOf(error));
  const send = async (files: File[]): Promise<void> => {
    const problem = attachmentProblem(files);
    if (problem) return alerts.error(problem);
    for (const file of files) await add.mutateAsync({ key, file }).catch(report);
  };
  const remove = async (id: number, name: string): Promise<void> => {
    if (await confirm({ title: `Delete ${name}?`, confirmLabel: 'Delete', danger: true }))
      deletion.mutate({ id });
  };
  const attach: Action = {
    label: 'Attach files',
    icon: <AttachRegular />,
    permission: 'WRITE',
    run: () => input.current?.click(),
  };
  useOffer([attach]);
  return (
    <Section title="Attachments" controls={<ActionButton iconOnly size="small" action={attach} />}>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          void send([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      {attachments.length === 0 && <Muted>No attachments yet.</Muted>}
      <ul className={styles.list} style={{ display: attachments.length === 0 ? 'none' : undefined }}>
        {attachments.map(({ id, name, size, path, isProof }) => (
          <li key={id} className={styles.line}>
            <DocumentRegular />
            <Link className={styles.main} onClick={() => downloadFile(host, path, name).catch(report)}>
              {name}
            </Link>
            <span className={styles.small}>{formatSize(size)}</span>
            {isProof ? (
              <Chip tone="green">Proof</Chip>
            ) : (
              <ActionButton
                iconOnly
                size="small"
                action={{
                  label: `Delete ${name}`,
                  icon: <DeleteRegular fontSize={16} />,
                  permission: 'WRITE',
                  run: () => remove(id, name),
                }}
              />
            )}
          </li>
        ))}
      </ul>
      {add.isPending && <ProgressBar aria-label="Upload" value={add.progress} />}
    </Section>
  );
}
