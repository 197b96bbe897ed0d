import { BranchCompareRegular, LinkRegular } from '@fluentui/react-icons';
import { diffAddress, type ExplorerAddress, explorerPath } from '@/domain/explorer-address';
import type { Action } from '@/ui/action';
import { alerts } from '@/ui/alerts';
import { copyText } from '@/ui/clipboard';
import type { ExplorerControls } from '../explorer-context';

export async function copyLink(scanId: number, address: ExplorerAddress): Promise<void> {
  if (await copyText(location.origin + explorerPath(scanId, address))) alerts.success('Link copied');
}

export function copyLinkAction(scanId: number, address: ExplorerAddress): Action {
  return { label: 'Copy link to this place', icon: <LinkRegular />, run: () => copyLink(scanId, address) };
}

export function compareAction({ open }: ExplorerControls, address: ExplorerAddress): Action {
  return { label: 'Compare with…', icon: <BranchCompareRegular />, run: () => open(diffAddress(address)) };
}
