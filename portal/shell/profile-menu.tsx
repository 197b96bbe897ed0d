import {
  Avatar,
  Button,
  Menu,
  MenuDivider,
  MenuGroup,
  MenuGroupHeader,
  MenuItem,
  MenuItemLink,
  MenuItemRadio,
  MenuList,
  MenuPopover,
  MenuTrigger,
} from '@fluentui/react-components';
import { SignOutRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useMe } from '@/api/me';
import { LOGIN_PATH } from '@/domain/portal-path';
import { useLogOutAction } from '@/features/account/log-out';
import { useOffer } from '@/ui/action';
import { useSchemeChoice } from '@/ui/colour-scheme';
import { useAnchor } from '@/ui/link';
import { endSession } from '../session';
import { usePermittedEntries } from './drawer-nav';
import { THEME_ACTIONS } from './theme-actions';

export function ProfileMenu(): ReactNode {
  const { email, displayName, userImageUrl } = useMe() ?? {};
  const anchor = useAnchor();
  const { choice } = useSchemeChoice();
  const pages = usePermittedEntries().filter(({ personal }) => personal);
  const logOut = useLogOutAction((problem) => endSession(LOGIN_PATH, { problem }));
  useOffer([...THEME_ACTIONS, logOut]);
  return (
    <Menu positioning="below-end" checkedValues={{ theme: [choice] }}>
      <MenuTrigger disableButtonEnhancement>
        <Button
          appearance="subtle"
          shape="circular"
          aria-label="Profile"
          icon={
            <Avatar
              size={28}
              color="brand"
              initials={displayName?.[0]?.toUpperCase()}
              image={{ src: userImageUrl ?? undefined }}
              aria-hidden
            />
          }
        />
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
          <MenuGroup>
            <MenuGroupHeader style={{ height: 'auto', paddingBlock: 6, overflowWrap: 'anywhere' }}>
              {email ?? 'Account'}
            </MenuGroupHeader>
            {pages.map(({ label, path }) => (
              <MenuItemLink key={path} {...anchor(path)}>
                {label}
              </MenuItemLink>
            ))}
            {THEME_ACTIONS.map((theme) => (
              <MenuItemRadio key={theme.choice} name="theme" value={theme.choice} onClick={theme.run}>
                {theme.label}
              </MenuItemRadio>
            ))}
          </MenuGroup>
          <MenuDivider />
          <MenuItem icon={<SignOutRegular fontSize={16} />} onClick={logOut.run}>
            {logOut.label}
          </MenuItem>
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}
