import { Field, Input } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { watchJob } from '@/api/watched-jobs';
import { Muted } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import type { SiteDialogProps } from './site';

const ScanSite = graphql(`
  mutation ScanSite($url: String!) {
    createWebScan(urls: [$url], scanProfile: "Fast Scan") {
      scan {
        job {
          id
        }
      }
    }
  }
`);

export function ScanDialog({ target, onClose }: SiteDialogProps): ReactNode {
  const [url, setUrl] = useState(`${target.url.origin}/`);
  const { mutate, isPending, error } = useGraphqlMutation(ScanSite, {
    quiet: true,
    success: 'Scan started',
    onSuccess: ({ createWebScan: { scan } }) => {
      if (scan.job) watchJob(scan.job.id, { download: false });
      onClose();
    },
  });
  return (
    <FormDialog
      title="Scan this site"
      submitLabel="Start scan"
      pending={isPending}
      error={error}
      onSubmit={() => mutate({ url })}
      onClose={onClose}
    >
      <Field label="URL" hint="The server fetches it without your login.">
        <Input inputMode="url" value={url} onChange={(_event, { value }) => setUrl(value)} />
      </Field>
      <Muted>By starting, you state that you are authorised to test this site.</Muted>
    </FormDialog>
  );
}
