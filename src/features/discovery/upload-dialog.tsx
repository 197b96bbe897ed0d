import { Field, Input } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useUpload } from '@/api/use-upload';
import { counted } from '@/domain/wording';
import { alerts } from '@/ui/alerts';
import { FileDrop } from '@/ui/file-drop';
import { FormDialog } from '@/ui/form-dialog';

const ImportCandidates = graphql(`
  mutation ImportCandidates($file: Upload!, $origin: String) {
    importPotentialNodes(file: $file, origin: $origin) {
      readCount
      newCount
    }
  }
`);

export function UploadDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [file, setFile] = useState<File>();
  const [origin, setOrigin] = useState('');
  const [missing, setMissing] = useState<Error>();
  const upload = useUpload(ImportCandidates, {
    quiet: true,
    onSuccess: ({ importPotentialNodes: { readCount, newCount } }) => {
      alerts.success(`The file gave ${counted(newCount, 'new candidate')}, of ${counted(readCount, 'lead')}`);
      onClose();
    },
  });
  return (
    <FormDialog
      title="Upload leads"
      submitLabel="Upload"
      pending={upload.isPending}
      error={file ? upload.error : missing}
      onSubmit={() => (file ? upload.mutate({ file, origin }) : setMissing(new Error('Choose a file.')))}
      onClose={onClose}
    >
      <span>The names and addresses in the file become candidates. The next run checks them in DNS.</span>
      <FileDrop
        label="File of leads"
        prompt="Drop a file here, or choose one"
        hint="A DNS zone file, or BBOT's JSON output"
        file={file}
        onChange={setFile}
      />
      <Field label="Domain of the zone" hint="Only for a zone file that does not name it.">
        <Input value={origin} placeholder="example.com" onChange={(_event, { value }) => setOrigin(value)} />
      </Field>
    </FormDialog>
  );
}
