import { ToggleButton } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Filter } from '@/domain/filter';
import { Row } from '@/ui/detail-frame';

const SHORTCUTS: (Filter & { label: string })[] = [
  { label: 'Exploited', name: 'exploited', value: '' },
  { label: 'Ransomware', name: 'ransomware', value: '' },
  { label: 'EPSS 10% or more', name: 'epss', value: '10' },
  { label: 'Certain', name: 'certain', value: '' },
  { label: 'Apps', name: 'on', value: 'apps' },
  { label: 'Hosts', name: 'on', value: 'hosts' },
];

interface ThreatFiltersProps {
  filters: readonly Filter[];
  onChange: (filters: readonly Filter[]) => void;
}

export function ThreatFilters({ filters, onChange }: ThreatFiltersProps): ReactNode {
  return (
    <Row gap={6}>
      {SHORTCUTS.map(({ label, ...filter }) => {
        const others = filters.filter(({ name }) => name !== filter.name);
        const isOn = filters.some(({ name, value }) => name === filter.name && value === filter.value);
        return (
          <ToggleButton
            key={label}
            size="small"
            shape="circular"
            appearance={isOn ? 'primary' : 'secondary'}
            checked={isOn}
            onClick={() => onChange(isOn ? others : [...others, filter])}
          >
            {label}
          </ToggleButton>
        );
      })}
    </Row>
  );
}
