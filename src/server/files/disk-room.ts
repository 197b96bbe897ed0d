import { statfs } from 'node:fs/promises';
import { constants } from 'node:os';
import { Refusal } from '@/domain/errors';

/** Files leave this much of the disk to the embedded database, which must write in order to delete anything. */
export const RESERVE_BYTES = 64 * 1024 ** 2;

export const DISK_FULL = 'The disk of the server is full. Free some space and try again.';

/** What the system and PostgreSQL call a full disk. Node has no code for an exceeded quota, only its number. */
export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code, errno } = error as NodeJS.ErrnoException;
  return ['ENOSPC', 'EDQUOT', '53100'].includes(String(code)) || errno === -constants.errno.EDQUOT;
}

export async function requireRoom(folder: string, bytes = 0): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize < bytes + RESERVE_BYTES) throw new Refusal(DISK_FULL);
}
