import { access, constants, stat } from 'node:fs/promises';
import path from 'node:path';
import { Refusal } from '@/domain/errors';
import { parseWebAddress } from '@/domain/web-address';
import { appKindOf } from '@/gather/app-kind';
import { openArchive, type NamedFile } from '@/gather/archive';
import type { ScanTarget } from './plan';

const HAS_SCHEME = /^\s*[a-z][a-z\d+.-]*:\/\//i;
const APP_EXTENSION = /\.(apks?|xapk|apkm|aab|ipa|zip)$/i;
/** The only slash in a network target is the one before a prefix length. */
const LIKE_A_PATH = /^[.~/]|\\|\/(?!\d+\s*([,;\s]|$))/;

async function appKind(file: NamedFile): Promise<'android' | 'ios'> {
  const archive = await openArchive(file);
  archive.close();
  const kind = appKindOf(archive);
  if (kind) return kind === 'ios' ? 'ios' : 'android';
  throw new Refusal(
    `${file.name} is neither an APK nor an IPA: it holds no AndroidManifest.xml, no APK and no NAME.app folder.`,
  );
}

/** What a typed target denotes: a web address, an app that is known by its content, or else hosts and ranges. */
export async function resolveTarget(typed: string): Promise<ScanTarget> {
  if (HAS_SCHEME.test(typed)) return { kind: 'web', urls: [parseWebAddress(typed).href] };

  const entry = await stat(typed).catch(() => undefined);
  if (entry?.isFile()) {
    await access(typed, constants.R_OK).catch(() => {
      throw new Refusal(`You have no permission to read ${typed}.`);
    });
    const file = { path: path.resolve(typed), name: path.basename(typed) };
    return { kind: await appKind(file), ...file };
  }
  if (entry) {
    const asHost = LIKE_A_PATH.test(typed) ? '' : ` For the host of that name, add a final dot: ${typed}.`;
    throw new Refusal(`${typed} is not a file. Give an APK or an IPA.${asHost}`);
  }
  if (!LIKE_A_PATH.test(typed) && !APP_EXTENSION.test(typed)) {
    const { parseNetworks } = await import('@/domain/network-target');
    return { kind: 'network', networks: parseNetworks([typed]) };
  }
  throw new Refusal(`There is no file at ${typed}. A web address starts with https:// or http://.`);
}
