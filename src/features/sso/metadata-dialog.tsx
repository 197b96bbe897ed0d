import { Field, Textarea } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { MAX_METADATA_BYTES } from '@/domain/sso';
import { Muted } from '@/ui/detail-frame';
import { FileField } from '@/ui/file-field';
import { FormDialog } from '@/ui/form-dialog';

const SetProvider = graphql(`
  mutation SetSamlProvider($metadata: String!) {
    setSamlProvider(metadata: $metadata) {
      saml {
        entityId
      }
    }
  }
`);

export function MetadataDialog({
  replacing,
  onClose,
}: {
  replacing: boolean;
  onClose: () => void;
}): ReactNode {
  const [metadata, setMetadata] = useState('');
  const [problem, setProblem] = useState<string>();
  const saving = useGraphqlMutation(SetProvider, {
    quiet: true,
    success: 'Metadata saved',
    onSuccess: onClose,
  });

  async function read(file?: File): Promise<void> {
    const tooLarge = file && file.size > MAX_METADATA_BYTES;
    setProblem(tooLarge ? 'The metadata may be at most 1 MB.' : undefined);
    if (file && !tooLarge) setMetadata(await file.text());
  }

  return (
    <FormDialog
      title="Your provider's metadata"
      submitLabel="Save"
      width={640}
      pending={saving.isPending}
      error={saving.error}
      onSubmit={() => saving.mutate({ metadata })}
      onClose={onClose}
    >
      {replacing && (
        <Muted>
          Its certificates replace the present ones. Metadata with another entity ID also logs out everyone
          who came through the present provider.
        </Muted>
      )}
      <FileField label="Upload the file" problem={problem} onChange={([file]) => void read(file)} />
      <Field label="Or paste the XML">
        <Textarea
          rows={9}
          spellCheck={false}
          value={metadata}
          onChange={(_event, { value }) => setMetadata(value)}
        />
      </Field>
    </FormDialog>
  );
}
