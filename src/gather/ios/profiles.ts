import type { ProvisioningProfile } from '@/facts/ios';
import { asDictionary, asList, asSwitch, asText, type PlistDictionary } from '@/facts/ios-plist';
import { readDictionary, type AppFolder } from './app-folder';
import { readEach, type Parts } from './parts';

function kindOf(profile: PlistDictionary): ProvisioningProfile['kind'] {
  if (asSwitch(asDictionary(profile.Entitlements)['get-task-allow'])) return 'development';
  if (asSwitch(profile.ProvisionsAllDevices)) return 'enterprise';
  return profile.ProvisionedDevices ? 'ad hoc' : 'App Store';
}

/** A profile is a property list inside a CMS message. */
async function readProfile(path: string, bytes: Buffer): Promise<ProvisioningProfile> {
  const { ContentInfo, SignedData } = await import('pkijs');
  const message = new SignedData({ schema: ContentInfo.fromBER(new Uint8Array(bytes)).content });
  const content = message.encapContentInfo.eContent?.getValue();
  if (!content) throw new Error('its signed message is empty');
  const profile = readDictionary(Buffer.from(content));
  const expires = asText(profile.ExpirationDate) ?? '';
  if (Number.isNaN(Date.parse(expires))) throw new Error('it has no expiry date');
  return {
    path,
    name: asText(profile.Name) ?? '',
    team: asText(profile.TeamName) ?? '',
    kind: kindOf(profile),
    devices: asList(profile.ProvisionedDevices).length,
    expires,
    expired: Date.parse(expires) < Date.now(),
  };
}

export function readProfiles(app: AppFolder): Promise<Parts<ProvisioningProfile>> {
  const paths = [...app.files.keys()].filter((path) =>
    /(^|\.app(ex)?\/)embedded\.mobileprovision$/.test(path),
  );
  return readEach(paths, async (path) => [await readProfile(path, await app.readSmall(path))]);
}
