import { chromiumPath } from './chromium';
import { initialisedFolder } from './server';

/** The slow first steps, outside any test's time limit. */
export default async function globalSetup() {
  chromiumPath();
  await initialisedFolder();
}
