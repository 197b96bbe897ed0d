import { Button, Field, ProgressBar, Radio, RadioGroup } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useUpload } from '@/api/use-upload';
import { MAX_UPLOAD_BYTES } from '@/domain/scan';
import { type BuildFiles, BuildFilesFields } from '@/ui/build-files-fields';
import { Muted, Row, Stack } from '@/ui/detail-frame';
import { FileDrop, formatSize } from '@/ui/file-drop';
import { DeviceFields, type RunSettings } from './device-fields';
import { ScanForm, type ScanSettings } from './scan-form';
import type { CredentialField } from './web-scan-form';

const CreateMobileScan = graphql(`
  mutation CreateMobileScan(
    $title: String
    $scanProfile: String
    $branch: String
    $agentKeys: [String!]
    $uiRules: [UIAutomationRuleInstanceInputType]
    $zone: String
    $scannerId: Int
    $appId: String
    $assetType: String!
    $application: Upload!
    $mapping: Upload
    $sboms: [Upload!]
    $appHosts: [String!]
    $credentialIds: [Int]
  ) {
    createMobileScan(
      title: $title
      scanProfile: $scanProfile
      scanSource: { branch: $branch }
      agentKeys: $agentKeys
      uiAutomationRuleInstances: $uiRules
      zone: $zone
      scannerId: $scannerId
      appId: $appId
      assetType: $assetType
      application: $application
      mapping: $mapping
      sboms: $sboms
      appHosts: $appHosts
      credentialIds: $credentialIds
    ) {
      scan {
        id
      }
    }
  }
`);

const PROFILES = {
  'Fast Scan':
    "Reads the app's settings, signature and code. It never runs the app, and contacts none of its servers.",
  'Full Scan':
    'On Android, also follows outside input and private data through the code, and runs the app if there is a device. On iOS it equals a Fast Scan.',
};

function platformByName(name: string): string | undefined {
  if (/\.(ipa|(app|xcarchive)\.zip)$/i.test(name)) return 'ios';
  return /\.(apk[sm]?|xapk|aab)$/i.test(name) ? 'android' : undefined;
}

interface AppScanFormProps {
  expected?: { assetType: string; appId: string };
  credentialField: CredentialField;
}

export function AppScanForm({ expected, credentialField }: AppScanFormProps): ReactNode {
  const host = useHost();
  const [file, setFile] = useState<File>();
  const [chosenPlatform, setPlatform] = useState('android');
  const [files, setFiles] = useState<BuildFiles>({});
  const [run, setRun] = useState<RunSettings>({ hosts: '', credentialIds: [] });
  const [problem, setProblem] = useState<string>();
  const create = useUpload(CreateMobileScan, { quiet: true });
  const namedPlatform = (file && platformByName(file.name)) ?? expected?.assetType;
  const assetType = namedPlatform ?? chosenPlatform;
  const mayRun = (profile: string): boolean => assetType === 'android' && profile === 'Full Scan';

  const choose = (chosen: File): void => {
    const fits = chosen.size <= MAX_UPLOAD_BYTES;
    setFile(fits ? chosen : undefined);
    setProblem(
      fits ? undefined : `${chosen.name} is larger than the limit of ${formatSize(MAX_UPLOAD_BYTES)}.`,
    );
    create.reset();
  };
  const submit = (settings: ScanSettings): void => {
    if (!file) return setProblem('Choose an APK or an IPA first.');
    if (expected && namedPlatform !== expected.assetType)
      return setProblem(`${file.name} is for another platform, so it is no build of this app.`);
    const forRun = mayRun(settings.scanProfile) && {
      appHosts: [run.hosts],
      credentialIds: run.credentialIds,
    };
    create.mutate(
      { ...settings, ...files, ...forRun, ...expected, assetType, application: file },
      // Given here, it does not call back someone who has left the page during a long upload.
      { onSuccess: ({ createMobileScan }) => host.openLink(`/scan/${createMobileScan.scan.id}`) },
    );
  };

  const uploading = (
    <Stack gap={6}>
      <ProgressBar value={create.progress} thickness="large" aria-label="Upload" />
      <Row>
        <Muted>Uploading, {Math.floor(create.progress * 100)}%</Muted>
        <Button size="small" onClick={create.cancel}>
          Cancel upload
        </Button>
      </Row>
    </Stack>
  );

  return (
    <ScanForm
      kind={assetType === 'ios' ? 'ios' : 'android'}
      profiles={PROFILES}
      pending={create.isPending}
      error={problem ?? create.error?.message}
      onSubmit={submit}
      options={(profile, route) =>
        mayRun(profile) && (
          <DeviceFields route={route} value={run} onChange={setRun} credentialField={credentialField} />
        )
      }
      closing={
        create.isPending ? (
          uploading
        ) : (
          <Muted>By starting, you state that you are authorised to test this app.</Muted>
        )
      }
    >
      <FileDrop
        label="App file"
        prompt="Drop an APK or an IPA here"
        hint={`or click to choose one, of up to ${formatSize(MAX_UPLOAD_BYTES)}. AAB, APKS, XAPK and a zipped .app work too.`}
        file={file}
        disabled={create.isPending}
        onChange={choose}
      />
      {file && !namedPlatform && (
        <Field label="Platform" hint="The file's name does not say.">
          <RadioGroup
            layout="horizontal"
            value={chosenPlatform}
            onChange={(_event, { value }) => setPlatform(value)}
          >
            <Radio value="android" label="Android" />
            <Radio value="ios" label="iOS" />
          </RadioGroup>
        </Field>
      )}
      {file && <BuildFilesFields takesMapping={assetType === 'android'} files={files} onChange={setFiles} />}
    </ScanForm>
  );
}
