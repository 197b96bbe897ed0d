import { Button } from '@fluentui/react-components';
import { type ReactNode, useEffect, useState } from 'react';
import { MAX_SBOMS } from '@/domain/build';
import { Row } from './detail-frame';
import { FieldRow } from './field-row';
import { FileField } from './file-field';

/** Absent where the build keeps what it has. */
export interface BuildFiles {
  mapping?: File;
  sboms?: File[];
}

interface BuildFilesFieldsProps {
  takesMapping: boolean;
  files: BuildFiles;
  onChange: (files: BuildFiles) => void;
}

export function BuildFilesFields({ takesMapping, files, onChange }: BuildFilesFieldsProps): ReactNode {
  const [round, setRound] = useState(0);
  // A file input is emptied by making it anew. What it held must not then be sent unseen.
  const key = `${takesMapping} ${round}`;
  useEffect(() => () => onChange({}), [key, onChange]);
  return (
    <>
      <FieldRow>
        {takesMapping && (
          <FileField
            key={`mapping ${key}`}
            label="Mapping file"
            hint="Optional. The mapping.txt that R8 or ProGuard wrote for this build restores the names in its findings."
            onChange={([mapping]) => onChange({ ...files, mapping })}
          />
        )}
        <FileField
          key={key}
          multiple
          label="SBOM files"
          hint={`Optional. Up to ${MAX_SBOMS} in CycloneDX or SPDX. Their components join the libraries that the scan detects.`}
          onChange={(sboms) => onChange({ ...files, sboms: sboms.length > 0 ? sboms : undefined })}
        />
      </FieldRow>
      {(files.mapping ?? files.sboms) && (
        <Row>
          <Button size="small" onClick={() => setRound(round + 1)}>
            Leave these files out
          </Button>
        </Row>
      )}
    </>
  );
}
