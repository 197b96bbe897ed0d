// No secret is handed to the page to look for. Its texts come out, and the places to cover go back in.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame, Page } from 'playwright-core';
import { JPEG_QUALITY } from '../crawl/camera';
import type { Redactor } from '../redactor';

const MAX_WAIT_MS = 10_000;
const COVER = '#3b3a39';

/** The indexes of the frame's elements that show a secret. Undefined if one is spread over several. */
async function secretPlaces(
  frame: Frame,
  isSecret: (text: string) => boolean,
): Promise<number[] | undefined> {
  const texts = await frame.locator('css=*').evaluateAll((elements) =>
    elements.map((element) => {
      if (element.matches('script, style, title')) return '';
      if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value;
      if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.text ?? '';
      return [...element.childNodes].map((node) => (node instanceof Text ? node.data : '')).join('');
    }),
  );
  const rest = texts.filter((text) => !isSecret(text)).join('');
  return isSecret(rest) ? undefined : texts.flatMap((text, index) => (isSecret(text) ? index : []));
}

/** JPEG in Base64. Undefined when the page gives none in time, or its secrets cannot all be covered. */
export function coveredPicture(
  page: Page,
  redactor: Redactor,
  typed: ReadonlySet<string>,
): Promise<string | undefined> {
  const isSecret = (text: string): boolean => text !== '' && (typed.has(text) || redactor.reveals(text));
  const look = (): Promise<(number[] | undefined)[]> =>
    Promise.all(page.frames().map((frame) => secretPlaces(frame, isSecret)));

  async function shoot(): Promise<string | undefined> {
    const places = await look();
    if (places.includes(undefined)) return undefined;
    const mask = page
      .frames()
      .flatMap((frame, at) => (places[at] ?? []).map((index) => frame.locator('css=*').nth(index)));
    const image = await page.screenshot({ type: 'jpeg', quality: JPEG_QUALITY, mask, maskColor: COVER });
    // A page that changed meanwhile may show a secret where no cover was.
    return JSON.stringify(await look()) === JSON.stringify(places) ? image.toString('base64') : undefined;
  }

  const tryTwice = async (): Promise<string | undefined> =>
    (await shoot().catch(() => undefined)) ?? shoot().catch(() => undefined);
  return Promise.race([tryTwice(), sleep(MAX_WAIT_MS, undefined, { ref: false })]);
}
