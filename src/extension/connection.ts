import browser from 'webextension-polyfill';
import type { Connection } from '@/api/host';
import { readStored, type Stored, writeStored } from './stored';

export function connectionOf({ serverUrl = '', pairing }: Stored): Connection {
  return {
    session: () => ({ serverUrl, ...pairing }),
    onUnauthorised: () => void dropToken(pairing?.token),
  };
}

async function dropToken(token: string | undefined): Promise<void> {
  const { pairing } = await readStored();
  if (pairing && pairing.token === token) await writeStored({ pairing: undefined, revoked: true });
}

export async function openPortal(path: string): Promise<void> {
  const { serverUrl } = await readStored();
  if (serverUrl) await browser.tabs.create({ url: serverUrl + path });
}
