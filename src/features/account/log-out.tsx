import { SignOutRegular } from '@fluentui/react-icons';
import { ApiError } from '@/api/api-error';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { messageOf } from '@/domain/errors';
import type { Action } from '@/ui/action';
import { confirm } from '@/ui/confirm';

const LogOut = graphql(`
  mutation LogOut {
    logout {
      message
    }
  }
`);

/** `problem` says why the server has not revoked the token. */
export function useLogOutAction(forgetSession: (problem?: string) => void): Action {
  const host = useHost();
  return {
    label: 'Log out',
    icon: <SignOutRegular />,
    general: true,
    run: async () => {
      if (!(await confirm({ title: 'Would you like to logout?', confirmLabel: 'Log out' }))) return;
      // Even when the server cannot revoke the token, this browser must not keep it.
      await request(host, LogOut, {}, { failure: 'Error response' }).then(
        () => forgetSession(),
        (error: unknown) =>
          forgetSession(error instanceof ApiError && error.status === 401 ? undefined : messageOf(error)),
      );
    },
  };
}
