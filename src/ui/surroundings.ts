import { createContext } from 'react';
import type { Permission } from '@/domain/roles';

/** The part of the `Host` that links need. */
export interface LinkOpener {
  session(): { serverUrl: string };
  openLink(path: string): void;
}

export const LinkOpenerContext = createContext<LinkOpener>({
  session: () => ({ serverUrl: location.origin }),
  openLink: (path) => location.assign(path),
});

/** What the server says that the user may do. */
export const PermissionsContext = createContext<readonly Permission[]>([]);
