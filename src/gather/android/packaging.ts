import { Refusal } from '@/domain/errors';
import { MANIFEST_PATH } from '@/facts/android-manifest';
import { appKindOf } from '../app-kind';
import type { Archive } from '../archive';
import { openApkSet } from './apk-set';
import { APK_ENCODING, openModule, type Packaging } from './module';

async function openSingleApk(archive: Archive): Promise<Packaging> {
  if (archive.has('classes.jar') && !archive.has('classes.dex'))
    throw new Refusal(`${archive.name} is an Android library (AAR), not an APK. Scan an app built with it.`);
  const base = await openModule(archive, APK_ENCODING);
  // A split has the app's package name and hardly any of its contents, so it would seem to fix everything.
  if (base.split)
    throw new Refusal(
      `${archive.name} is one split of an app, not the app itself. Scan the base APK, or a zip of all its splits.`,
    );
  return { base, splits: [], encoding: APK_ENCODING, signed: archive, apks: [archive], isBundle: false };
}

export async function openPackaging(archive: Archive): Promise<Packaging> {
  switch (appKindOf(archive)) {
    case 'apk':
      return openSingleApk(archive);
    case 'bundle':
      return (await import('./bundle')).openBundle(archive);
    case 'apk-set':
      return openApkSet(archive);
    case 'ios':
      throw new Refusal(`${archive.name} is an iOS app (IPA), not an APK. Scan it as an iOS app.`);
    case undefined:
      throw new Refusal(`${archive.name} is a zip archive but not an APK: it holds no ${MANIFEST_PATH}.`);
  }
}
