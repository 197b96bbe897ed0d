// The screens that were seen, as UI nodes.
import type { DeviceLimits } from '@/domain/device';
import type { UiNode } from '@/domain/ui-node';
import type { Redactor } from '../web/redactor';
import { screenKey, shortLabel, titleOf } from './controls';
import type { Driver, Screen } from './driver';
import { picturesOf } from './pictures';

const MAX_STEPS = 100;

/** The way to where the app is now: the last node on it, and the steps since. */
export interface Way {
  node?: UiNode;
  steps: string[];
}

export interface Album {
  count(): number;
  /** Adds the screen if it is new, and gives the way on from it. */
  add(screen: Screen, way: Way): Promise<Way>;
}

export function createAlbum(
  driver: Driver,
  redactor: Redactor,
  limits: DeviceLimits,
  send: (node: UiNode) => void,
): Album {
  const nodes = new Map<string, UiNode>();
  let room = limits.imageBytes;

  async function imagesOf(screen: Screen): Promise<Pick<UiNode, 'images' | 'note'>> {
    if (room <= 0) return { note: `A scan keeps ${limits.imageBytes / 1024 ** 2} MB of screenshots.` };
    const images = await picturesOf(driver, screen, redactor);
    if (!images) return { note: 'The device gave no picture. The app may forbid screenshots.' };
    room -= Buffer.byteLength(images.screenshot + images.preview, 'base64');
    return { images };
  }

  return {
    count: () => nodes.size,
    async add(screen, way) {
      const key = screenKey(screen);
      const known = nodes.get(key);
      if (known) return way.node === known ? way : { node: known, steps: [] };
      if (screen.packageName !== driver.appId || nodes.size >= limits.screens) return way;
      const node: UiNode = {
        id: nodes.size + 1,
        parentId: way.node?.id,
        path: screen.activity,
        title: shortLabel(redactor.body(titleOf(screen))),
        scenarios: [...(way.node?.scenarios ?? []), ...way.steps].slice(-MAX_STEPS),
        parentScenario: way.steps.join('. '),
      };
      nodes.set(key, node);
      send({ ...node, ...(await imagesOf(screen)) });
      return { node, steps: [] };
    },
  };
}
