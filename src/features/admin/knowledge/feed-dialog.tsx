import { Field, Input, ProgressBar, Radio, RadioGroup } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useUpload } from '@/api/use-upload';
import { FEED_FORMATS, type FeedFormat } from '@/domain/advisory-feed';
import { FEED_SOURCES } from '@/domain/feed-source';
import { counted } from '@/domain/wording';
import { alerts } from '@/ui/alerts';
import { FileField } from '@/ui/file-field';
import { FormDialog } from '@/ui/form-dialog';

const MAX_FILES = 20;

const HINTS: Record<FeedFormat, string> = {
  kev: "CISA's known_exploited_vulnerabilities.json.",
  epss: "FIRST's epss_scores-current.csv.gz, packed or not.",
  osv: 'OSV records as JSON, or zips of them.',
  cve: 'Records in CVE JSON 5, or zips of them.',
};

const ImportFeed = graphql(`
  mutation ImportAdvisoryFeed($name: String!, $format: FeedFormat!, $files: [Upload!]!) {
    importAdvisoryFeed(name: $name, format: $format, files: $files) {
      feed {
        advisoryCount
      }
    }
  }
`);

interface FeedDialogProps {
  replaced?: { name: string; format: string };
  taken: string[];
  onClose: () => void;
}

export function FeedDialog({ replaced, taken, onClose }: FeedDialogProps): ReactNode {
  const given = replaced?.name;
  const [format, setFormat] = useState(FEED_FORMATS.find((one) => one === replaced?.format) ?? 'osv');
  const [typedName, setName] = useState(given ?? '');
  const { isSingle, label } = FEED_SOURCES[format];
  const name = isSingle ? label : typedName;
  const [files, setFiles] = useState<File[]>([]);
  const upload = useUpload(ImportFeed, {
    quiet: true,
    onSuccess: ({ importAdvisoryFeed: { feed } }) => {
      alerts.success(
        `Imported ${counted(feed.advisoryCount, 'record')}. Assets are being matched with them.`,
      );
      onClose();
    },
  });
  const replaces = taken.some((one) => one.toLowerCase() === name.trim().toLowerCase());
  const tooMany = files.length > MAX_FILES;
  return (
    <FormDialog
      title={given ? `Replace ${given}` : 'Import a feed'}
      submitLabel={replaces ? 'Replace' : 'Import'}
      width={540}
      pending={upload.isPending}
      error={upload.error}
      onSubmit={() => !tooMany && upload.mutate({ name, format, files })}
      onClose={() => {
        upload.cancel();
        onClose();
      }}
    >
      {!given && (
        <Field label="Format">
          <RadioGroup layout="horizontal" value={format}>
            {FEED_FORMATS.map((one) => (
              <Radio key={one} value={one} label={FEED_SOURCES[one].label} onChange={() => setFormat(one)} />
            ))}
          </RadioGroup>
        </Field>
      )}
      {!given && !isSingle && (
        <Field label="Name" required hint={replaces ? 'This replaces the feed of that name.' : undefined}>
          <Input placeholder="Such as Maven" value={name} onChange={(_event, { value }) => setName(value)} />
        </Field>
      )}
      <FileField
        label="Files"
        multiple={!isSingle}
        hint={`${HINTS[format]} If a file is damaged or older, nothing changes.`}
        problem={tooMany ? `Choose at most ${MAX_FILES} files, or zip them.` : undefined}
        onChange={setFiles}
      />
      {upload.isPending && (
        <Field hint={upload.progress < 1 ? 'Uploading' : 'Reading the records'}>
          <ProgressBar aria-label="Import" value={upload.progress < 1 ? upload.progress : undefined} />
        </Field>
      )}
    </FormDialog>
  );
}
