import { parseWebAddress } from '@/domain/web-address';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?(\/|$)/i;

/** The origin of an address as typed. Without a scheme it means https, or http on this machine. */
export function parseServerAddress(typed: string): string {
  const text = typed.trim();
  return parseWebAddress(LOOPBACK.test(text) ? `http://${text}` : text).origin;
}

export function crossesNetworkInClear(typed: string): boolean {
  const [, rest] = /^http:\/\/(.+)/i.exec(typed.trim()) ?? [];
  return rest !== undefined && !LOOPBACK.test(rest);
}
