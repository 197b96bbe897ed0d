import { Refusal } from '@/domain/errors';
import { isAppScan } from '@/domain/scan';
import type { CallArgument, CallName, CallResult } from '@/explore/calls';
import type { AppSource } from '@/explore/open-app';
import type { Context } from '../../context';
import { getFile } from '../../files/files';
import { plannedBuildFiles } from '../scans/build-files';
import { requireAppKept } from '../scans/retention/pruned';
import type { Scan } from '../scans/tables';

export function hasApp({ type, fileId }: Scan): boolean {
  return isAppScan(type) && fileId !== null;
}

export async function sourceOf(context: Context, scan: Scan): Promise<AppSource> {
  requireAppKept(scan);
  const { id, type, fileId } = scan;
  if (!isAppScan(type) || fileId === null)
    throw new Refusal('This scan has no app to explore. Only scans of an uploaded app keep one.');
  const { name, hash } = await getFile(context, fileId);
  const { mapping } = await plannedBuildFiles(context, id);
  return { kind: type, name, path: await context.platform.files.localPath(hash), mapping };
}

/** The scan must be one that the caller may read. It waits on another process, so it must not run in a transaction. */
export async function askApp<Name extends CallName>(
  context: Context,
  scan: Scan,
  name: Name,
  argument: CallArgument<Name>,
): Promise<CallResult<Name>> {
  return context.platform.explorer.ask(await sourceOf(context, scan), name, argument);
}
