import { statfs } from 'node:fs/promises';
import { Refusal } from '@/domain/errors';

/** Files leave this much of the disk to the embedded database, which must write in order to delete anything. */
export const RESERVE_BYTES = 64 * 1024 ** 2;

export const DISK_FULL = 'The disk of the server is full. Free some space and try again.';

/** What the system and PostgreSQL call a full disk. */
export function isDiskFull(error: unknown): boolean {
  return (
    error instanceof Error && 'code' in error && ['ENOSPC', 'EDQUOT', '53100'].includes(String(error.code))
  );
}

export async function requireRoom(folder: string, bytes = 0): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize < bytes + RESERVE_BYTES) throw new Refusal(DISK_FULL);
}
