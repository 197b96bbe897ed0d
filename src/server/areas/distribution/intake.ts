// From a file that has arrived, by either way, to its scan.
import { open } from 'node:fs/promises';
import { platformOfName } from '@/domain/distribution';
import { Refusal } from '@/domain/errors';
import type { BuildNotes } from '@/integrations/distribution/announcement';
import { can } from '../../access';
import { transact, type Context } from '../../context';
import { Upload } from '../../files/files';
import type { Received } from '../../files/file-store';
import { actingFor, unattended } from '../accounts/acting';
import { startAppScan } from '../scans/create-service';
import { settingsOf } from '../scans/scan-service';
import { earlierScanId, insertBuild, lockIntake } from './store';
import type { Distribution } from './tables';

export interface Arrival extends BuildNotes {
  file: Upload;
  eventKey?: string;
  /** It takes its place among the app's builds by this, however late it was fetched. */
  announceTime?: Date;
}

export interface Intake {
  scanId: number;
  /** The scan is that of an earlier copy. */
  repeat: boolean;
}

export async function authorOf(context: Context, { id, settings }: Distribution): Promise<Context> {
  const author = await actingFor(context, settings.authorId, [`integration:${id}`]);
  if (can(author.access, 'WRITE')) return author;
  throw new Refusal(
    'Whoever saved this integration last may no longer start scans. An admin must save it again.',
    'FORBIDDEN',
  );
}

/** Refuses what is plainly no app, such as a login page. `names` are those that the file goes by, the likeliest first. */
export async function asBuild(received: Received, names: string[]): Promise<Upload> {
  const file = await open(received.path);
  const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close());
  if (buffer.toString('latin1') !== 'PK')
    throw new Refusal(
      'The file is not an app: an APK, an AAB and an IPA are all ZIP archives, and it is none.',
    );
  return new Upload(names.find(platformOfName) ?? names.find(Boolean) ?? 'build', received);
}

/** Starts the build's scan, unless this integration has had the file before. */
export function takeIn(outer: Context, distribution: Distribution, arrival: Arrival): Promise<Intake> {
  const { file, eventKey, title, platform = platformOfName(file.name) } = arrival;
  if (!platform)
    throw new Refusal(
      'The file\'s name does not end in .apk, .aab or .ipa. Send "platform" as android or ios.',
    );
  const { id: integrationId, name, settings } = distribution;
  const request = {
    title: title ?? `${file.name.slice(0, 95)} (${name})`,
    scanProfile: settings.scanProfile,
    scanSource: { branch: arrival.branch },
  };
  const { branch } = settingsOf(request, file.name);
  return transact(outer, async (context) => {
    await lockIntake(context, integrationId);
    const earlier = await earlierScanId(context, integrationId, { hash: file.hash, branch });
    if (earlier) return { scanId: earlier, repeat: true };
    const author = unattended(await authorOf(context, distribution));
    const upload = { ...request, assetType: platform, application: file };
    const { id: scanId } = await startAppScan(author, upload, arrival.announceTime);
    await insertBuild(context, { integrationId, scanId, eventKey });
    return { scanId, repeat: false };
  });
}
