import { Button, Field, Input, Spinner } from '@fluentui/react-components';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Stack } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import { useStored } from '../page-host';
import { pair } from './pair';
import { crossesNetworkInClear, parseServerAddress } from './server-address';

const DEFAULT_ADDRESS = 'http://127.0.0.1:4100';

/** No page ever fills in the address: a hostile one could otherwise pass itself off as the server. */
export function PairForm(): ReactNode {
  const { serverUrl, revoked } = useStored();
  const [address, setAddress] = useState(serverUrl ?? DEFAULT_ADDRESS);
  const attempt = useRef<AbortController>(undefined);
  const { mutate, reset, isPending, error } = useMutation({
    mutationFn: async () => {
      attempt.current = new AbortController();
      await pair(parseServerAddress(address), attempt.current.signal);
    },
    meta: { quiet: true },
  });
  useEffect(() => () => attempt.current?.abort(), []);
  const cancel = (): void => {
    attempt.current?.abort();
    reset();
  };

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate();
      }}
    >
      <Stack gap={12}>
        {revoked && (
          <Notice type="warning">This browser's access was revoked. Pair it again to go on.</Notice>
        )}
        <Field
          label="Server address"
          hint="The address at which you open the portal."
          validationState="warning"
          validationMessage={
            crossesNetworkInClear(address)
              ? 'Without HTTPS, others on the network can read the token.'
              : undefined
          }
          validationMessageIcon={null}
        >
          <Input
            inputMode="url"
            value={address}
            readOnly={isPending}
            required
            onChange={(_event, { value }) => setAddress(value)}
          />
        </Field>
        {error && <Notice type="error">{error.message}</Notice>}
        <Button type="submit" appearance="primary" disabledFocusable={isPending}>
          Pair
        </Button>
        {isPending && (
          <>
            <Spinner size="extra-tiny" label="Waiting for your approval in the portal" />
            <Button onClick={cancel}>Cancel</Button>
          </>
        )}
      </Stack>
    </form>
  );
}
