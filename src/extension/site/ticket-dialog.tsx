import { Field, Input, Select, Textarea } from '@fluentui/react-components';
import { type ReactNode, useEffect, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useUpload } from '@/api/use-upload';
import { PRIORITIES, type Priority } from '@/domain/ticket';
import { maskUrl } from '@/facts/web-masking';
import { alerts } from '@/ui/alerts';
import { Muted } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import { useFollowed } from '../panel/active-tab';
import { captureTab, ScreenshotField } from './screenshot-field';
import type { SiteDialogProps } from './site';

const CreateSiteTicket = graphql(`
  mutation CreateSiteTicket($assetId: Int, $ticket: TicketInput!, $attachments: [Upload!]) {
    createTicket(assetId: $assetId, ticket: $ticket, attachments: $attachments) {
      ticket {
        key
      }
    }
  }
`);

async function fileOf(image: string): Promise<File> {
  return new File([await (await fetch(image)).blob()], 'screenshot.png', { type: 'image/png' });
}

export function TicketDialog({ target, site, onClose }: SiteDialogProps): ReactNode {
  const [showsTab] = useState(useFollowed.getState().asked === undefined);
  const [title, setTitle] = useState('');
  const [description, setDescription] = useState(`Page: <${maskUrl(target.url.href)}>\n\n`);
  const [priority, setPriority] = useState<Priority>('P2');
  const [image, setImage] = useState<string>();
  useEffect(() => {
    // Where the browser refuses, the field offers to ask for access.
    if (showsTab) captureTab().then(setImage, () => undefined);
  }, [showsTab]);

  const { mutate, isPending, error } = useUpload(CreateSiteTicket, {
    quiet: true,
    onSuccess: ({ createTicket }) => {
      alerts.success(`Ticket ${createTicket.ticket.key} created`);
      onClose();
    },
  });
  const submit = async (): Promise<void> => {
    const attachments = image ? [await fileOf(image)] : [];
    mutate({ assetId: site.asset?.id, ticket: { title, description, priority }, attachments });
  };

  return (
    <FormDialog
      title={`New ticket for ${site.host}`}
      submitLabel="Create"
      pending={isPending}
      error={error}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field label="Title">
        <Input value={title} onChange={(_event, { value }) => setTitle(value)} />
      </Field>
      <Field label="Description">
        <Textarea
          rows={4}
          cols={1}
          resize="vertical"
          value={description}
          onChange={(_event, { value }) => setDescription(value)}
        />
      </Field>
      <Field label="Priority">
        <Select value={priority} onChange={(_event, { value }) => setPriority(value as Priority)}>
          {PRIORITIES.map((one) => (
            <option key={one}>{one}</option>
          ))}
        </Select>
      </Field>
      {!site.asset && (
        <Muted>The host is not in the inventory, so the ticket will show in the portal only.</Muted>
      )}
      {showsTab && <ScreenshotField image={image} onChange={setImage} />}
    </FormDialog>
  );
}
