import { Field, Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';

const BuildsQuery = graphql(`
  query TrialBuilds {
    scans(assetTypes: ["android"], progresses: ["done"], numberElements: 50) {
      scans {
        id
        title
      }
    }
  }
`);

export function BuildField({
  scanId,
  onChange,
}: {
  scanId?: number;
  onChange: (scanId?: number) => void;
}): ReactNode {
  const { data, error } = useGraphql(BuildsQuery, {});
  return (
    <Field
      label="App"
      required
      hint="The build of this scan is installed on a device, and may reach the hosts that the scan named."
      validationMessage={error?.message}
    >
      <Select
        value={scanId ?? ''}
        onChange={(_event, { value }) => onChange(value ? Number(value) : undefined)}
      >
        <option value="">
          {data?.scans.scans.length === 0 ? 'Scan an Android app first' : 'Choose a scan'}
        </option>
        {data?.scans.scans.map(({ id, title }) => (
          <option key={id} value={id}>
            {title} (scan {id})
          </option>
        ))}
      </Select>
    </Field>
  );
}
