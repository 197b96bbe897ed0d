import { createContext, use } from 'react';
import type { Host } from './host';

export const HostContext = createContext<Host | undefined>(undefined);

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('HostContext is missing above this component.');
  return host;
}
