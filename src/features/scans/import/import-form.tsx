import { Button, Field, Input, ProgressBar } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useHost } from '@/api/host-context';
import { useUpload } from '@/api/use-upload';
import { MAX_IMPORT } from '@/domain/import';
import { Muted, Row, Section, Stack } from '@/ui/detail-frame';
import { FileDrop, formatSize } from '@/ui/file-drop';
import { Notice } from '@/ui/notice';
import { ImportOutcome } from './import-outcome';
import { ImportScan } from './queries';

const FIELDS = [
  [
    'target',
    'Target',
    'For a report that does not say what was scanned: a host, a repository, image:NAME or android:ID.',
  ],
  ['title', 'Title', 'Optional. The scan is otherwise named after the file.'],
  ['branch', 'Branch', 'Optional. A report on any branch but main or master changes no ticket.'],
] as const;

/** Every import begins as a dry run, because the wrong file would verify fixes that nobody made. */
export function ImportForm(): ReactNode {
  const host = useHost();
  const [file, setFile] = useState<File>();
  const [problem, setProblem] = useState<string>();
  const [settings, setSettings] = useState({ target: '', title: '', branch: '' });
  const dryRun = useUpload(ImportScan, { quiet: true });
  const importing = useUpload(ImportScan, { quiet: true });
  const sending = [dryRun, importing].find(({ isPending }) => isPending);
  const current = dryRun.variables?.target === settings.target && dryRun.variables.branch === settings.branch;
  const foretold = current ? dryRun.data?.importScan : undefined;
  const error = problem ?? (importing.error ?? dryRun.error)?.message;

  const tryOut = (chosen: File): void => {
    const fits = chosen.size <= MAX_IMPORT.bytes;
    setFile(fits ? chosen : undefined);
    setProblem(
      fits ? undefined : `${chosen.name} is larger than the limit of ${formatSize(MAX_IMPORT.bytes)}.`,
    );
    importing.reset();
    if (fits) dryRun.mutate({ ...settings, file: chosen, dryRun: true });
    else dryRun.reset();
  };
  const submit = (): void => {
    if (!file) return setProblem('Choose a report first.');
    if (!foretold) return tryOut(file);
    importing.mutate(
      { ...settings, file },
      { onSuccess: ({ importScan: { scan } }) => scan && host.openLink(`/scan/${scan.id}`) },
    );
  };

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!sending) submit();
      }}
    >
      <Stack>
        <Section>
          <FileDrop
            label="Report file"
            prompt="Drop a report here"
            hint={`or click to choose one, of up to ${formatSize(MAX_IMPORT.bytes)}`}
            file={file}
            disabled={sending !== undefined}
            onChange={tryOut}
          />
          {FIELDS.map(([name, label, hint]) => (
            <Field key={name} label={label} hint={hint}>
              <Input
                value={settings[name]}
                onChange={(_event, { value }) => setSettings({ ...settings, [name]: value })}
              />
            </Field>
          ))}
        </Section>
        {foretold?.forecast && (
          <ImportOutcome
            title="Dry run: nothing has changed yet"
            summary={foretold.summary}
            counts={foretold.forecast}
            newAssetCount={foretold.newAssetCount}
          >
            {foretold.summary.unnamed && (
              <Notice type="warning">
                The report does not say what was scanned. Give a target, or this tool's next report on another
                project will verify these findings as fixed.
              </Notice>
            )}
          </ImportOutcome>
        )}
        {error && <Notice type="error">{error}</Notice>}
        {sending && (
          <ProgressBar value={sending.progress < 1 ? sending.progress : undefined} aria-label="Upload" />
        )}
        <Row>
          <Button type="submit" appearance="primary" disabledFocusable={sending !== undefined}>
            {foretold ? 'Import' : 'Dry run'}
          </Button>
          {!sending && !foretold && (
            <Muted>It shows what the import would change. You confirm after that.</Muted>
          )}
          {sending && sending.progress < 1 && <Button onClick={sending.cancel}>Cancel upload</Button>}
          {sending && (
            <Muted>
              {sending.progress < 1
                ? `Uploading, ${Math.floor(sending.progress * 100)}%`
                : 'Reading the report'}
            </Muted>
          )}
        </Row>
      </Stack>
    </form>
  );
}
