import { plainListing, type Listing, type ListingLanguage } from '@/domain/listing';

const MAX_TEXT_MEGABYTES = 4;
export const MAX_TEXT_BYTES = MAX_TEXT_MEGABYTES * 1024 ** 2;
export const CUT_NOTE = `Only the first ${MAX_TEXT_MEGABYTES} MB are shown. Download the file for the rest.`;

/** Takes lines for as long as they fit, so that a small file that describes a huge text costs little. */
export function listingOf(language: ListingLanguage, lines: Iterable<string>): Listing {
  let text = '';
  for (const line of lines) {
    text += `${line}\n`;
    if (text.length > MAX_TEXT_BYTES)
      return plainListing(language, text.slice(0, MAX_TEXT_BYTES), [CUT_NOTE]);
  }
  return plainListing(language, text);
}
