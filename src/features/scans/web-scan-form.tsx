import { Button } from '@fluentui/react-components';
import { type ComponentType, type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useUpload } from '@/api/use-upload';
import { MAX_URLS_PER_SCAN } from '@/domain/scan';
import { DEFAULT_RATE } from '@/domain/scope';
import { DEFAULT_MAX_PAGES } from '@/domain/web-options';
import { Row } from '@/ui/detail-frame';
import { FileDrop } from '@/ui/file-drop';
import { ExcludedHostsField, MoreOptions, RemoteForm, TextField, useTexts, wholeNumber } from './remote-form';
import type { ScanSettings } from './scan-form';

const CreateWebScan = graphql(`
  mutation CreateWebScan(
    $title: String
    $scanProfile: String
    $branch: String
    $agentKeys: [String!]
    $uiRules: [UIAutomationRuleInstanceInputType]
    $zone: String
    $scannerId: Int
    $urls: [String]!
    $credentialIds: [Int]
    $apiSchema: Upload
    $scopeUrlsRegexes: [String]
    $filteredUrlRegexes: [String]
    $maxPages: Int
    $excludeHosts: [String!]
    $qps: Int
    $proxy: String
  ) {
    createWebScan(
      title: $title
      scanProfile: $scanProfile
      scanSource: { branch: $branch }
      agentKeys: $agentKeys
      uiAutomationRuleInstances: $uiRules
      zone: $zone
      scannerId: $scannerId
      urls: $urls
      credentialIds: $credentialIds
      apiSchema: $apiSchema
      scopeUrlsRegexes: $scopeUrlsRegexes
      filteredUrlRegexes: $filteredUrlRegexes
      maxPages: $maxPages
      excludeHosts: $excludeHosts
      qps: $qps
      proxy: $proxy
    ) {
      scan {
        id
      }
    }
  }
`);

const PROFILES = {
  'Fast Scan':
    'Fetches each address and judges its redirects, headers, cookies, page and certificate. It follows no link, and submits no form but a login.',
  'Full Web Scan':
    'Crawls the site, submits its forms, and tests each input with harmless markers. It may leave test entries behind, and never deletes or pays.',
};

/** A comma may be part of a URL, so it separates only before a space, a scheme or the end. */
const SEPARATOR = /[,;]?\s+|[,;](?=https?:\/\/|$)/i;

export type CredentialField = ComponentType<{ value: number[]; onChange: (ids: number[]) => void }>;

interface WebScanFormProps {
  initialUrls: readonly string[];
  initialZone?: string;
  credentialField: CredentialField;
}

export function WebScanForm({
  initialUrls,
  initialZone,
  credentialField: Credentials,
}: WebScanFormProps): ReactNode {
  const host = useHost();
  const [texts, bind] = useTexts({
    urls: initialUrls.join('\n'),
    only: '',
    never: '',
    pages: '',
    excluded: '',
    rate: '',
    proxy: '',
  });
  const [credentialIds, setCredentialIds] = useState<number[]>([]);
  const [apiSchema, setApiSchema] = useState<File>();
  const create = useUpload(CreateWebScan, {
    quiet: true,
    onSuccess: ({ createWebScan }) => host.openLink(`/scan/${createWebScan.scan.id}`),
  });
  const submit = (settings: ScanSettings): void =>
    create.mutate({
      ...settings,
      urls: texts.urls.split(SEPARATOR).filter(Boolean),
      credentialIds,
      filteredUrlRegexes: [texts.never],
      excludeHosts: [texts.excluded],
      qps: wholeNumber('The rate', texts.rate),
      proxy: texts.proxy,
      ...(settings.scanProfile === 'Full Web Scan' && {
        apiSchema,
        scopeUrlsRegexes: [texts.only],
        maxPages: wholeNumber('The page limit', texts.pages),
      }),
    });

  const crawlOptions = (
    <>
      <FileDrop
        label="API description"
        prompt="Drop an API description here"
        hint="OpenAPI, a GraphQL schema or a HAR file, for requests that no page links to"
        file={apiSchema}
        onChange={setApiSchema}
      />
      {apiSchema && (
        <Row>
          <Button size="small" onClick={() => setApiSchema(undefined)}>
            Remove the API description
          </Button>
        </Row>
      )}
      <TextField
        {...bind('pages')}
        label="Page limit"
        hint={`For each site. ${DEFAULT_MAX_PAGES.toLocaleString('en')} unless you say otherwise.`}
      />
      <TextField
        {...bind('only')}
        label="Stay within"
        hint="Regular expressions, one on each line, such as /shop/. The crawl keeps to URLs that match one."
        rows={2}
      />
    </>
  );

  return (
    <RemoteForm
      targets="sites"
      kind="web"
      profiles={PROFILES}
      initialZone={initialZone}
      pending={create.isPending}
      error={create.error?.message}
      onSubmit={submit}
      options={(profile) => (
        <>
          <Credentials value={credentialIds} onChange={setCredentialIds} />
          <MoreOptions>
            {profile === 'Full Web Scan' && crawlOptions}
            <TextField
              {...bind('never')}
              label="Never request"
              hint="Regular expressions, one on each line, such as /admin/ or \.pdf$."
              rows={2}
            />
            <ExcludedHostsField {...bind('excluded')} />
            <TextField
              {...bind('rate')}
              label="Requests per second"
              hint={`${DEFAULT_RATE} unless you say otherwise. 0 lifts the cap.`}
            />
            <TextField
              {...bind('proxy')}
              label="Proxy"
              hint="Such as http://user:password@proxy.example.com:3128. The login is stored encrypted, and never shown."
            />
          </MoreOptions>
        </>
      )}
    >
      <TextField
        {...bind('urls')}
        label="URLs"
        hint={`One on each line, up to ${MAX_URLS_PER_SCAN}. An address with no scheme means https.`}
        placeholder="https://www.example.com/"
        rows={3}
      />
    </RemoteForm>
  );
}
