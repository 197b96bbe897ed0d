import { FREE_TEXT } from '@/domain/filter';
import type { SearchArea } from '@/ui/search-area';

export const THREAT_RISKS = ['CRITICAL', 'HIGH', 'MEDIUM', 'LOW'] as const;

export const THREAT_SEARCH: SearchArea = {
  context: 'ThreatsSearch',
  noun: 'threats',
  path: '/threat',
  within: '/threat',
  permission: 'READ',
  helpPath: '/docs/threats',
  fields: [
    { name: FREE_TEXT, label: 'Id, title or software', type: 'string' },
    { name: 'exploited', label: 'Exploited', type: 'flag' },
    { name: 'ransomware', label: 'Used by ransomware', type: 'flag' },
    { name: 'certain', label: 'Certain', type: 'flag' },
    { name: 'epss', label: 'EPSS from, in percent', type: 'number' },
    {
      name: 'risk',
      label: 'Risk',
      type: 'multi-select',
      options: THREAT_RISKS.map((value) => ({ value, label: value[0] + value.slice(1).toLowerCase() })),
    },
    {
      name: 'on',
      label: 'On',
      type: 'single-select',
      options: [
        { value: 'apps', label: 'Apps' },
        { value: 'hosts', label: 'Hosts' },
      ],
    },
    { name: 'ownerId', label: 'Owner', type: 'ids', typedOnly: true },
  ],
};
