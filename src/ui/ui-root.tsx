import './base.css';
import { FluentProvider } from '@fluentui/react-components';
import { type ReactNode, useLayoutEffect } from 'react';
import type { Permission } from '@/domain/roles';
import { useShortcuts } from './action';
import { useColourScheme } from './colour-scheme';
import { ConfirmationDialog } from './confirm';
import { Snackbar } from './snackbar';
import { type LinkOpener, LinkOpenerContext, PermissionsContext } from './surroundings';
import { DARK_THEME, LIGHT_THEME } from './theme';

interface UiRootProps {
  host: LinkOpener;
  permissions: readonly Permission[];
  children: ReactNode;
}

/** Goes once around each page: theme, links, permissions, alerts, confirmations and shortcuts. */
export function UiRoot({ host, permissions, children }: UiRootProps): ReactNode {
  const scheme = useColourScheme();
  const theme = scheme === 'dark' ? DARK_THEME : LIGHT_THEME;
  useShortcuts(permissions);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    style.colorScheme = scheme;
    style.background = theme.colorNeutralBackground1;
  }, [scheme, theme]);

  return (
    <FluentProvider theme={theme}>
      <LinkOpenerContext value={host}>
        <PermissionsContext value={permissions}>
          {children}
          <Snackbar />
          <ConfirmationDialog />
        </PermissionsContext>
      </LinkOpenerContext>
    </FluentProvider>
  );
}
