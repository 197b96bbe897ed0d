import { DocumentTableRegular } from '@fluentui/react-icons';
import { useHost } from '@/api/host-context';
import type { Action } from '@/ui/action';

const TEMPLATE = `type,asset,owner,ownership,location,tags,note,color,confidentiality,integrity,availability
domain,shop.example.com,Retail,internal,Frankfurt,env:production|pci,The web shop,#2f7de1,high,high,medium
,192.0.2.10,,,,,,,,,
android,com.example.shop,Retail,,,,,,,,
`;

export function useTemplate(): Action {
  const host = useHost();
  return {
    label: 'Download template',
    icon: <DocumentTableRegular />,
    run: () => host.download(new Blob([TEMPLATE], { type: 'text/csv' }), 'assets-template.csv'),
  };
}
