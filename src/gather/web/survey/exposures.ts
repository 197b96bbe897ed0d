import PQueue from 'p-queue';
import { messageOf } from '@/domain/errors';
import { urlPattern } from '@/domain/place';
import { TOOL_KINDS } from '@/facts/site-sightings';
import { isRefusal } from '../firewall';
import type { Site, SiteReply } from '../site';
import { answerLooks } from './answers';
import { ask, attempt, NOWHERE, settled } from './asker';
import type { Guess } from './guesses';
import { gaps, type Look, type Seen } from './looks';
import type { Page } from './pages';
import { bytesFor, isFile, recognise, startOf, type Signature } from './signature';
import { TOOL_SIGNATURES } from './tool-signatures';

const AT_ONCE = 4;
const STATUS_BYTES = 1024;

interface Tried {
  looks: Look[];
  reply?: SiteReply;
}

function looksAt(
  url: string,
  signatures: Signature[],
  see: (signature: Signature) => Seen | undefined,
): Look[] {
  return signatures.map((signature) => {
    const seen = see(signature);
    return { kind: signature.kind, url, seen: seen ? [seen] : [] };
  });
}

/** Asks as a stranger would. */
async function tryGuess(site: Site, { folder, path, signatures }: Guess): Promise<Tried> {
  const url = folder + path;
  const request = { anonymous: true, maxBytes: Math.max(...signatures.map(bytesFor)) };
  const reply = await ask(site, { ...request, url }, signatures.some(isFile) ? undefined : url);
  // Some sites give one answer for every name with this ending, and some answer every unknown name with a 500.
  const inDoubt = reply.status === 500 || signatures.some((signature) => recognise(signature, reply));
  const control = inDoubt ? await ask(site, { ...request, url: `${folder}${NOWHERE}-${path}` }) : undefined;
  if (control?.status !== reply.status) settled(reply);
  const looks = looksAt(url, signatures, (one) =>
    control && !recognise(one, control) ? recognise(one, reply) : undefined,
  );
  return { reply, looks: [...looks, ...answerLooks(reply, ['basic-challenge'], url)] };
}

/** A refusal is the right answer to a guess, unless the guessing has had the scanner shut out of everything. */
async function whyShutOut(site: Site): Promise<string | undefined> {
  const url = site.pages.find(({ status }) => status < 400)?.url;
  if (!url) return `No page of ${site.origin} could be read, so its refusals say nothing.`;
  try {
    const { status } = await ask(site, { url, maxBytes: STATUS_BYTES });
    return isRefusal(status)
      ? `${site.origin} began to refuse every request, with status ${status}.`
      : undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** A tool that the crawl met. What only the scan's login may see is not exposed. */
async function toolsOn(site: Site, { reply: crawled }: Page): Promise<Look[]> {
  const { url } = crawled;
  const text = startOf(crawled);
  const shown = TOOL_SIGNATURES.filter((signature) => recognise(signature, crawled, text));
  const clear = TOOL_KINDS.map((kind): Look => ({ kind, url, seen: [] }));
  if (shown.length === 0) return clear;
  const found = await attempt(
    shown.map(({ kind }) => kind),
    url,
    async () => {
      const maxBytes = Math.max(...shown.map(bytesFor));
      const reply = site.loggedIn ? settled(await ask(site, { url, anonymous: true, maxBytes })) : crawled;
      return looksAt(url, shown, (signature) => {
        const seen = recognise(signature, reply, startOf(reply));
        // All pages of a tool look alike, but each listed folder is its own.
        return seen && signature.kind !== 'listing' ? { ...seen, key: seen.name } : seen;
      });
    },
  );
  return [...clear, ...found];
}

export async function exposureLooks(
  site: Site,
  guesses: Guess[],
  pages: Page[],
  report: (fraction: number) => void,
): Promise<Look[]> {
  let done = 0;
  const tried = await new PQueue({ concurrency: AT_ONCE }).addAll(
    guesses.map((guess) => async (): Promise<Tried> => {
      const kinds = guess.signatures.map(({ kind }) => kind);
      return tryGuess(site, guess)
        .catch((error: unknown) => ({ looks: gaps(kinds, messageOf(error), guess.folder + guess.path) }))
        .finally(() => report(++done / guesses.length));
    }),
  );
  const wasRefused = ({ reply }: Tried): boolean => isRefusal(reply?.status ?? 0);
  const gap = tried.some(wasRefused) ? await whyShutOut(site) : undefined;
  const looks = tried.map((one) =>
    gap && wasRefused(one) ? one.looks.map((look) => ({ ...look, gap })) : one.looks,
  );
  const found = tried.filter((one) => one.looks.some(({ seen }) => seen.length > 0));
  const reported = new Set(found.map(({ reply }) => reply && urlPattern(reply.url)));
  for (const page of pages.filter(({ reply }) => !reported.has(urlPattern(reply.url))))
    looks.push(page.failure ? gaps(TOOL_KINDS, page.failure, page.reply.url) : await toolsOn(site, page));
  return looks.flat();
}
