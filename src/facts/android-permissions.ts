import type { AndroidManifest, Component } from './android-manifest';
import { childrenNamed, type XmlElement } from './android-xml';

const platform = (names: string): Set<string> =>
  new Set(names.split(/\s+/).map((name) => `android.permission.${name}`));

// Levels are from https://developer.android.com/reference/android/Manifest.permission
/** The user grants these while the app runs. */
export const DANGEROUS_PERMISSIONS =
  platform(`ACCEPT_HANDOVER ACCESS_BACKGROUND_LOCATION ACCESS_COARSE_LOCATION
  ACCESS_FINE_LOCATION ACCESS_MEDIA_LOCATION ACTIVITY_RECOGNITION ANSWER_PHONE_CALLS BLUETOOTH_ADVERTISE
  BLUETOOTH_CONNECT BLUETOOTH_SCAN BODY_SENSORS BODY_SENSORS_BACKGROUND CALL_PHONE CAMERA GET_ACCOUNTS
  NEARBY_WIFI_DEVICES POST_NOTIFICATIONS PROCESS_OUTGOING_CALLS READ_CALENDAR READ_CALL_LOG READ_CONTACTS
  READ_EXTERNAL_STORAGE READ_MEDIA_AUDIO READ_MEDIA_IMAGES READ_MEDIA_VIDEO READ_MEDIA_VISUAL_USER_SELECTED
  READ_PHONE_NUMBERS READ_PHONE_STATE READ_SMS RECEIVE_MMS RECEIVE_SMS RECEIVE_WAP_PUSH RECORD_AUDIO SEND_SMS USE_SIP
  UWB_RANGING WRITE_CALENDAR WRITE_CALL_LOG WRITE_CONTACTS WRITE_EXTERNAL_STORAGE`);

/** The common ones among those that every app gets by asking. */
const NORMAL_PERMISSIONS =
  platform(`ACCESS_NETWORK_STATE ACCESS_NOTIFICATION_POLICY ACCESS_WIFI_STATE BLUETOOTH
  BLUETOOTH_ADMIN CHANGE_NETWORK_STATE CHANGE_WIFI_STATE FOREGROUND_SERVICE INTERNET MODIFY_AUDIO_SETTINGS NFC
  READ_SYNC_SETTINGS RECEIVE_BOOT_COMPLETED SET_WALLPAPER USE_BIOMETRIC USE_FINGERPRINT VIBRATE WAKE_LOCK
  WRITE_SYNC_SETTINGS`);

/** The `<permission>` element by which the app itself defines it. */
export function definitionOf({ root }: AndroidManifest, permission: string): XmlElement | undefined {
  return childrenNamed(root, 'permission').find(
    ({ attributes }) => attributes['android:name'] === permission,
  );
}

/** The protection level of a permission that any app can get. Undefined for a stronger or an unknown one. */
export function weakLevelOf(
  manifest: AndroidManifest,
  permission: string,
): 'normal' | 'dangerous' | undefined {
  if (NORMAL_PERMISSIONS.has(permission)) return 'normal';
  if (DANGEROUS_PERMISSIONS.has(permission)) return 'dangerous';
  const definition = definitionOf(manifest, permission);
  const level = definition && (definition.attributes['android:protectionLevel'] ?? 'normal');
  return level === 'normal' || level === 'dangerous' ? level : undefined;
}

/** A provider's read and write permissions each take the place of its general one. */
export function guardsOf({ kind, element, permission }: Component): { read?: string; write?: string } {
  const guard = (name: string): string | undefined =>
    (kind === 'provider' ? (element.attributes[name] ?? permission) : permission) || undefined;
  return { read: guard('android:readPermission'), write: guard('android:writePermission') };
}
