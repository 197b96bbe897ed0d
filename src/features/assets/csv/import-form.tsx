import { Button, Checkbox, ProgressBar } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useHost } from '@/api/host-context';
import { useUpload } from '@/api/use-upload';
import { watchJob } from '@/api/watched-jobs';
import { pathWithQuery } from '@/domain/portal-path';
import { counted } from '@/domain/wording';
import { Muted, Row, Section, Stack } from '@/ui/detail-frame';
import { FileDrop } from '@/ui/file-drop';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { useIsCurator } from '../owners/owners';
import { IMPORT_PATH } from '../paths';
import { ImportPreview } from './import-preview';
import { PreviewImport, StartImport } from './import-queries';

const OPTIONS = [
  ['createOwner', 'Create owners that do not exist'],
  ['createLocation', 'Create locations that do not exist'],
  ['updateAssetIfExists', 'Update assets that exist'],
] as const;
type Options = Partial<Record<(typeof OPTIONS)[number][0], boolean>>;

export function ImportForm(): ReactNode {
  const host = useHost();
  const isCurator = useIsCurator();
  const [file, setFile] = useState<File>();
  const [chosen, setChosen] = useState<Options>({});
  const options = {
    createOwner: isCurator,
    createLocation: isCurator,
    updateAssetIfExists: false,
    ...chosen,
  };
  const preview = useUpload(PreviewImport, { quiet: true });
  const start = useUpload(StartImport, {
    quiet: true,
    onSuccess: ({ bulkCsvCreateOrUpdateNgAssets: { job } }) => {
      watchJob(job.id);
      host.openLink(pathWithQuery(IMPORT_PATH, [{ name: 'job', value: job.id }]));
    },
  });
  const change = (nextFile: File | undefined, next: Options = {}): void => {
    setFile(nextFile);
    setChosen({ ...chosen, ...next });
    start.reset();
    preview.cancel();
    if (nextFile) preview.mutate({ ...options, ...next, file: nextFile });
  };
  const shown = preview.data?.previewAssetImport;
  const error = start.error ?? preview.error;
  const sending = [start, preview].find(({ isPending }) => isPending);

  return (
    <Stack>
      <Section>
        <FileDrop
          label="Asset file"
          prompt="Drop a spreadsheet here, or choose one"
          hint="CSV or .xlsx, up to 200 MB and 1,000,000 rows."
          file={file}
          disabled={start.isPending}
          onChange={change}
        />
        <Muted>
          Only the column named asset is required.{' '}
          <Link to="/docs/asset-csv" appearance="inline">
            The columns in full
          </Link>
        </Muted>
        <Row>
          {OPTIONS.filter(([name]) => isCurator || name === 'updateAssetIfExists').map(([name, label]) => (
            <Checkbox
              key={name}
              label={label}
              checked={options[name]}
              disabled={start.isPending}
              onChange={() => change(file, { [name]: !options[name] })}
            />
          ))}
        </Row>
        {sending && (
          <ProgressBar
            aria-label="Reading the file"
            value={sending.progress < 1 ? sending.progress : undefined}
          />
        )}
        {error && <Notice type="error">{error.message}</Notice>}
        <Row>
          <Button
            appearance="primary"
            disabledFocusable={!shown?.rowCount || start.isPending}
            onClick={() => file && start.mutate({ ...options, file })}
          >
            {shown ? `Import ${counted(shown.rowCount, 'row')}` : 'Import'}
          </Button>
          {shown && <Muted>Nothing has changed yet. A refused row does not hold up the others.</Muted>}
        </Row>
      </Section>
      {shown && <ImportPreview preview={shown} />}
    </Stack>
  );
}
