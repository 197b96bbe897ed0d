import { z } from 'zod';
import type { ScopeRules } from '@/domain/scope';
import { download, downloadImage } from './download';
import { elementsIn } from './tags';

const STORES = {
  ios: { lookup: 'https://itunes.apple.com/lookup?bundleId=', images: '.mzstatic.com' },
  android: { lookup: 'https://play.google.com/store/apps/details?id=', images: '.googleusercontent.com' },
};

const AppleReply = z.object({ results: z.array(z.object({ artworkUrl100: z.string().optional() })) });

function appleImage(reply: Buffer | undefined): string | undefined {
  try {
    return AppleReply.parse(JSON.parse(String(reply))).results[0]?.artworkUrl100;
  } catch {
    return undefined;
  }
}

/** Google's image hosts scale an image to the size named after `=s`. */
function playImage(page: Buffer | undefined): string | undefined {
  const image = elementsIn(page, 'meta').find(({ property }) => property === 'og:image')?.content;
  return image?.replace(/(=.*)?$/, '=s96');
}

export async function fetchStoreIcon(
  platform: keyof typeof STORES,
  appId: string,
  rules: ScopeRules,
  store = STORES[platform],
): Promise<string | undefined> {
  const reply = await download(new URL(store.lookup + encodeURIComponent(appId)), rules, {
    maxBytes: 5 * 1024 ** 2,
  });
  const image = (platform === 'ios' ? appleImage(reply) : playImage(reply)) ?? '';
  return URL.canParse(image) && new URL(image).hostname.endsWith(store.images)
    ? downloadImage(new URL(image), rules)
    : undefined;
}
