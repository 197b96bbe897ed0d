import { nameOf } from '@/domain/asset';
import { parseAsset } from '@/domain/asset-input';
import { messageOf } from '@/domain/errors';
import { MAX_ADDRESSES, sizeOfNetwork } from '@/domain/network-target';
import { isHost } from '@/domain/scan';

/** Why discovery cannot start from an entry. The inventory would take more, such as an e-mail address. */
export function faultOfSeed(text: string): string | undefined {
  const noHost = `"${text}" is not a domain, an address or a range. Write it like example.com or 192.0.2.0/24.`;
  if (!/[.:]/.test(text)) return noHost;
  try {
    const ref = parseAsset(text);
    if (!isHost(ref)) return noHost;
    return sizeOfNetwork(nameOf(ref)) > MAX_ADDRESSES
      ? `${text} is over the limit of ${MAX_ADDRESSES.toLocaleString('en')} addresses. Give a smaller range, or name its hosts.`
      : undefined;
  } catch (refusal) {
    return messageOf(refusal);
  }
}
