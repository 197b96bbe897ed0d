import { useFollowed } from './active-tab';
import { type Target, targetOfText, targetOfUrl } from './target';

export function useShownTarget(): Target | undefined {
  const { tab, asked } = useFollowed();
  return asked === undefined ? targetOfUrl(tab?.url) : targetOfText(asked);
}
