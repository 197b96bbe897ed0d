import { Checkbox, Field, Textarea } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useGraphqlMutation } from '@/api/use-graphql';
import { MAX_URLS_PER_SCAN } from '@/domain/scan';
import { ScanForm, type ScanSettings } from './scan-form';

const CreateWebScan = graphql(`
  mutation CreateWebScan($title: String, $scanProfile: String, $branch: String, $urls: [String]!) {
    createWebScan(title: $title, scanProfile: $scanProfile, scanSource: { branch: $branch }, urls: $urls) {
      scan {
        id
      }
    }
  }
`);

const PROFILES = {
  'Fast Scan':
    'Fetches each address and judges its redirects, headers, cookies, page and certificate. It submits no form and follows no link.',
};

/** A comma may be part of a URL, so it separates only before a space, a scheme or the end. */
const SEPARATOR = /[,;]?\s+|[,;](?=https?:\/\/|$)/i;

export function WebScanForm({ initialUrls }: { initialUrls: readonly string[] }): ReactNode {
  const host = useHost();
  const [text, setText] = useState(initialUrls.join('\n'));
  const [authorised, setAuthorised] = useState(false);
  const [asked, setAsked] = useState(false);
  const create = useGraphqlMutation(CreateWebScan, {
    quiet: true,
    onSuccess: ({ createWebScan }) => host.openLink(`/scan/${createWebScan.scan.id}`),
  });
  const submit = (settings: ScanSettings): void => {
    setAsked(true);
    if (authorised) create.mutate({ ...settings, urls: text.split(SEPARATOR).filter(Boolean) });
  };

  return (
    <ScanForm
      profiles={PROFILES}
      pending={create.isPending}
      error={
        asked && !authorised ? 'Confirm that you are authorised to test these sites.' : create.error?.message
      }
      onSubmit={submit}
      closing={
        <Checkbox
          label="I own these sites, or their owner has authorised me to test them"
          checked={authorised}
          onChange={() => setAuthorised(!authorised)}
        />
      }
    >
      <Field
        label="URLs"
        hint={`One on each line, up to ${MAX_URLS_PER_SCAN}. An address with no scheme means https.`}
      >
        <Textarea
          rows={5}
          resize="vertical"
          spellCheck={false}
          placeholder="https://www.example.com/"
          value={text}
          onChange={(_event, { value }) => setText(value)}
        />
      </Field>
    </ScanForm>
  );
}
