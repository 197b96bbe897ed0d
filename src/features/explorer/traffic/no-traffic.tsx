import type { ReactNode } from 'react';
import { EmptyState } from '@/ui/states';
import { useHost } from '@/api/host-context';
import { isOfApp } from '../explored-scan';
import { useExplorer } from '../explorer-context';

interface NoTrafficProps {
  title: string;
  /** How to get some for an app, and for a site. */
  ofApp: ReactNode;
  ofSite: ReactNode;
}

export function NoTraffic({ title, ofApp, ofSite }: NoTrafficProps): ReactNode {
  const { scan, open } = useExplorer();
  const host = useHost();
  const action = isOfApp(scan)
    ? { label: 'Upload a capture', run: () => open({ view: 'captures' }) }
    : { label: 'Start a scan', run: () => host.openLink('/scan/new') };
  return (
    <EmptyState title={title} action={{ ...action, permission: 'WRITE' }}>
      {isOfApp(scan) ? ofApp : ofSite}
    </EmptyState>
  );
}
