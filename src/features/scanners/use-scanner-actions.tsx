import { KeyResetRegular, ProhibitedRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import type { Action } from '@/ui/action';
import { confirm } from '@/ui/confirm';
import { KeyDialog } from './key-dialog';
import type { ScannerRow } from './queries';

const Rotate = graphql(`
  mutation RotateScannerKey($scannerId: Int!) {
    rotateScannerKey(scannerId: $scannerId) {
      key
      scanner {
        name
      }
    }
  }
`);

const Revoke = graphql(`
  mutation RevokeScanner($scannerId: Int!) {
    revokeScanner(scannerId: $scannerId) {
      scanner {
        id
      }
    }
  }
`);

/** `dialog` shows a new key, and belongs anywhere on the page. */
export function useScannerActions(): { actionsOf: (scanner: ScannerRow) => Action[]; dialog: ReactNode } {
  const rotation = useGraphqlMutation(Rotate);
  const revocation = useGraphqlMutation(Revoke, { success: 'Scanner revoked' });
  const rotated = rotation.data?.rotateScannerKey;

  async function rotate({ id, name }: ScannerRow): Promise<void> {
    const message =
      'The old key stops working at once. Start the scanner again with the new one; the scans that it runs start over.';
    if (await confirm({ title: `Rotate the key of ${name}?`, message, confirmLabel: 'Rotate' }))
      rotation.mutate({ scannerId: id });
  }
  async function revoke({ id, name }: ScannerRow): Promise<void> {
    const message =
      'It stops working at once. Its scans go to another scanner of its zone, or fail if there is none. What it found stays. This cannot be undone.';
    if (await confirm({ title: `Revoke ${name}?`, message, confirmLabel: 'Revoke', danger: true }))
      revocation.mutate({ scannerId: id });
  }
  return {
    actionsOf: (scanner) =>
      scanner.state === 'REVOKED'
        ? []
        : [
            {
              label: 'Rotate key',
              icon: <KeyResetRegular />,
              permission: 'ADMIN',
              run: () => rotate(scanner),
            },
            { label: 'Revoke', icon: <ProhibitedRegular />, permission: 'ADMIN', run: () => revoke(scanner) },
          ],
    dialog: rotated && (
      <KeyDialog name={rotated.scanner.name} secret={rotated.key} onClose={rotation.reset} />
    ),
  };
}
