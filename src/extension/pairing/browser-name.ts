import browser from 'webextension-polyfill';

const SYSTEMS: Record<string, string> = { mac: 'macOS', win: 'Windows', linux: 'Linux', cros: 'ChromeOS' };

/** Such as "Firefox on Linux": the suggested name in the user's list of paired browsers. */
export async function browserName(): Promise<string> {
  const { os } = await browser.runtime.getPlatformInfo();
  const { userAgent } = navigator;
  const name = userAgent.includes('Firefox/') ? 'Firefox' : userAgent.includes('Edg/') ? 'Edge' : 'Chrome';
  return `${name} on ${SYSTEMS[os] ?? os}`;
}
