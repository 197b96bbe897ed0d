import { SignOutRegular } from '@fluentui/react-icons';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import type { Action } from '@/ui/action';
import { confirm } from '@/ui/confirm';

const LogOut = graphql(`
  mutation LogOut {
    logout {
      message
    }
  }
`);

export function useLogOutAction(forgetSession: () => void): Action {
  const host = useHost();
  return {
    label: 'Log out',
    icon: <SignOutRegular />,
    general: true,
    run: async () => {
      if (!(await confirm({ title: 'Would you like to logout?', confirmLabel: 'Log out' }))) return;
      // Even when the server cannot revoke the token, this browser must not keep it.
      await request(host, LogOut, {}).catch(console.warn);
      forgetSession();
    },
  };
}
