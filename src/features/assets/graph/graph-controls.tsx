import { Checkbox, Field, Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Row } from '@/ui/detail-frame';
import type { Settings } from '../list-props';

export const MAX_NODES = 5000;

const NUMBERS = [
  { name: 'depth', label: 'Depth', offered: [0, 1, 2, 3, 5, 10] },
  { name: 'limit', label: 'Limit', offered: [100, 500, 1000, 2000, MAX_NODES] },
] as const;

export interface Reach {
  depth: number;
  limit: number;
  filterExcluded: boolean;
}

/** A number out of range is left for the server to refuse, since it says what the range is. */
export function reachOf(settings: Settings): Reach {
  const number = (name: string, usual: number): number =>
    Number(/^\d{1,6}$/.exec(settings.get(name) ?? '')?.[0] ?? usual);
  return {
    depth: number('depth', 1),
    limit: number('limit', 500),
    filterExcluded: settings.get('rejected') === 'hide',
  };
}

export function GraphControls({ settings }: { settings: Settings }): ReactNode {
  const reach = reachOf(settings);
  return (
    <Row gap={16}>
      {NUMBERS.map(({ name, label, offered }) => (
        <Field key={name} label={label} size="small" orientation="horizontal" style={{ display: 'flex' }}>
          <Select value={reach[name]} onChange={(_event, { value }) => settings.set({ [name]: value })}>
            {[...new Set([...offered, reach[name]])].map((value) => (
              <option key={value} value={value}>
                {value.toLocaleString('en')}
              </option>
            ))}
          </Select>
        </Field>
      ))}
      <Checkbox
        label="Hide rejected"
        checked={reach.filterExcluded}
        onChange={(_event, { checked }) => settings.set({ rejected: checked ? 'hide' : undefined })}
      />
    </Row>
  );
}
