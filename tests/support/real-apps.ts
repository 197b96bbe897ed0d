import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Apps that others built and published inside npm packages. `bundle` is an iOS app within the archive `file`. */
export const REAL_APPS = {
  D1: { package: 'android-apidemos@5.0.0', file: 'apks/ApiDemos-debug.apk' },
  D2: { package: 'io.appium.settings@8.0.10', file: 'apks/settings_apk-debug.apk' },
  D3: {
    package: 'appium-uiautomator2-server@10.6.6',
    file: 'apks/appium-uiautomator2-server-v10.6.6.apk',
  },
  D4: { package: 'agent-device@0.21.36', file: /^android\/ime-helper\/dist\/[^/]+\.apk$/ },
  D5: { package: 'detox@20.51.4', file: 'Detox-ios-xcuitest.tbz', bundle: 'DetoxXCUITestRunnerApp.app' },
  D6: { package: 'ios-test-app@1.0.1', file: /TestApp\.app\.zip$/, bundle: 'TestApp.app' },
};

export function realAppPath(id) {
  const name = `${id}.${REAL_APPS[id].bundle ? 'ipa' : 'apk'}`;
  return fileURLToPath(new URL(`../../.cache/real-apps/${name}`, import.meta.url));
}

/** The path of an app, or undefined when `npm run fetch:apps` could not get it. */
export function realApp(id) {
  const file = realAppPath(id);
  return existsSync(file) ? file : undefined;
}
