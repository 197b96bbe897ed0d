import browser from 'webextension-polyfill';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { Refusal } from '@/domain/errors';
import { codeIn, PAIRED_FRAGMENT, PAIRING_PATH } from '@/domain/pairing';
import { connectionOf } from '../connection';
import { writeStored } from '../stored';
import { browserName } from './browser-name';

const TIMEOUT_MS = 10_000;

const ProbeQuery = graphql(`
  query Probe {
    serverInfo {
      firstAccount
    }
  }
`);

const PairExtension = graphql(`
  mutation PairExtension($code: String!, $verifier: String!) {
    pairExtension(code: $code, verifier: $verifier) {
      token
      organisationId
    }
  }
`);

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function awaitCode(tabId: number | undefined, serverUrl: string, signal: AbortSignal): Promise<string> {
  return new Promise((resolve, reject) => {
    const onUpdated = (id: number, { url = '' }: { url?: string }): void => {
      const code = id === tabId && codeIn(url, serverUrl);
      if (code) end(() => resolve(code));
    };
    const onRemoved = (id: number): void => {
      if (id === tabId) end(() => reject(new Refusal('The portal was closed before you approved.')));
    };
    const end = (settle: () => void): void => {
      browser.tabs.onUpdated.removeListener(onUpdated);
      browser.tabs.onRemoved.removeListener(onRemoved);
      settle();
    };
    browser.tabs.onUpdated.addListener(onUpdated);
    browser.tabs.onRemoved.addListener(onRemoved);
    signal.addEventListener('abort', () => end(() => reject(signal.reason)));
  });
}

/** Only the extension's own form starts this, and no web page can send the extension a message. */
export async function pair(serverUrl: string, signal: AbortSignal): Promise<void> {
  const server = connectionOf({ serverUrl });
  const probing = { guest: true, signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]) };
  await request(server, ProbeQuery, {}, probing).catch(() => {
    signal.throwIfAborted();
    throw new Refusal(`No Glacis server answers at ${serverUrl}. Check the address and the port.`);
  });

  const verifier = hex(crypto.getRandomValues(new Uint8Array(32)));
  const challenge = hex(
    new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(verifier))),
  );
  const page = serverUrl + PAIRING_PATH;
  const query = new URLSearchParams({ challenge, name: await browserName() });
  const tab = await browser.tabs.create({ url: `${page}?${query}` });
  const code = await awaitCode(tab.id, serverUrl, signal);

  const { pairExtension } = await request(server, PairExtension, { code, verifier }, { guest: true });
  const pairing = { token: pairExtension.token, organisationId: String(pairExtension.organisationId) };
  await writeStored({ serverUrl, pairing, revoked: undefined });
  await browser.tabs.update(tab.id, { url: `${page}#${PAIRED_FRAGMENT}` });
}
