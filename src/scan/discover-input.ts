import { Refusal } from '@/domain/errors';
import { parseNetworks } from '@/domain/network-target';
import { decodeText } from '@/formats/text';
import { hostKeyOf, isPublicSuffix, PLAIN_LABEL } from '@/gather/discovery/names';
import { printable } from './report/printable';

const MAX_WORDS = 1_000_000;

/** Names, addresses and ranges as typed. A URL stands for its host, and `*.name` for the name. */
export function readSeeds(typed: string[]): string[] {
  const entries = typed.flatMap((text) => text.split(/[\s,;]+/)).map((text) => text.replace(/^\*\./, ''));
  const seeds = parseNetworks(
    entries.map((text) => (text.includes('://') && URL.canParse(text) ? new URL(text).hostname : text)),
  );
  const suffix = seeds.find((seed) => hostKeyOf(seed) && isPublicSuffix(seed));
  if (suffix)
    throw new Refusal(
      `${suffix} is a public suffix: each name below it has another owner. Give your own, such as example.${suffix}.`,
    );
  return seeds;
}

/** Words are parted by lines, blanks, commas or semicolons, and `#` starts a comment. `skipped` names those that no host could have. */
export function readWords(file: { name: string; bytes: Uint8Array }): { words: string[]; skipped?: string } {
  const text = decodeText(file.bytes);
  if (text.includes('\0')) throw new Refusal(`${file.name} is not a text file. Give one word a line.`);
  const words = new Set<string>();
  const unfit: string[] = [];
  for (const word of text
    .toLowerCase()
    .replace(/#.*/g, '')
    .split(/[\s,;|"']+/)) {
    if (!word) continue;
    // The ending keeps a word of digits from being read as an address.
    const labels = PLAIN_LABEL.test(word)
      ? word
      : hostKeyOf(`${word.replace(/^\*?\.|\.$/g, '')}.test`)?.slice(0, -'.test'.length);
    if (labels) words.add(labels);
    else unfit.push(word);
  }
  if (words.size === 0) throw new Refusal(`${file.name} holds no word that could be part of a host name.`);
  if (words.size > MAX_WORDS)
    throw new Refusal(`${file.name} is over the limit of ${MAX_WORDS.toLocaleString('en')} words.`);
  const skipped =
    unfit[0] &&
    printable(
      `Left out ${unfit.length} of the words in ${file.name}, such as "${unfit[0].slice(0, 70)}": no host name can hold them.`,
    );
  return { words: [...words], skipped };
}
