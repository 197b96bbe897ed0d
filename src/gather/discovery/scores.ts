import { registeredDomainOf } from './names';

/** How likely each kind of evidence makes it that a thing is theirs. docs/discovery-sources.md lists these. */
export const SCORES = {
  inSeedRange: 95,
  belowSeed: 90,
  app: 85,
  address: 80,
  registrant: 80,
  aboveSeed: 70,
  certificate: 60,
  reverseOfSeed: 55,
  redirect: 55,
  lead: 45,
  borrowedAddress: 40,
  mailSender: 40,
  recordTarget: 25,
  coveredByWildcard: 25,
  notInDns: 20,
  link: 20,
  provider: 15,
  thirdParty: 5,
};

const BRAND_BONUS = 25;
const BEST_BY_BRAND = 75;

export function withBrandBonus(score: number): number {
  return Math.max(score, Math.min(score + BRAND_BONUS, BEST_BY_BRAND));
}

/** Named by a great many pages and apps, and owned by few of them. */
const WELL_KNOWN = new Set(
  `adobe.com amazon.com android.com apple.com bing.com bootstrapcdn.com bsky.app cookielaw.org crashlytics.com
  discord.com discord.gg doubleclick.net facebook.com facebook.net fb.com fontawesome.com github.com gitlab.com
  gmpg.org goo.gl google-analytics.com googleadservices.com googlesyndication.com googletagmanager.com
  googleusercontent.com gravatar.com gstatic.com hotjar.com instagram.com jquery.com jsdelivr.net linkedin.com
  medium.com microsoft.com mozilla.org npmjs.com paypal.com pinterest.com react.dev reactjs.org reddit.com
  schema.org segment.com sentry.io slack.com stackoverflow.com stripe.com t.co t.me tiktok.com twitter.com
  typekit.net unpkg.com vimeo.com w3.org whatsapp.com wikipedia.org wordpress.org x.com youtu.be youtube.com`.split(
    /\s+/,
  ),
);

export function isWellKnown(name: string): boolean {
  return WELL_KNOWN.has(registeredDomainOf(name) ?? name);
}
