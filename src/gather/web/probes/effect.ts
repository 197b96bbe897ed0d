import { isFreeText } from './form';
import type { Comparer } from './likeness';
import { newMarker } from './markers';
import { readableText } from './replies';
import { buildRequest, type Field } from './requests';
import type { SiteReply } from '../site';
import type { Submission } from './targets';

const ANNOUNCES_CHANGE = /\b(saved|updated|added|created|sent|submitted|success\w*|thanks?)\b/gi;

function announcements(reply: SiteReply): number {
  return readableText(reply).match(ANNOUNCES_CHANGE)?.length ?? 0;
}

/**
 * Searches, previews and comparisons are often sent by POST, and need no defence. Such a form gets the same
 * page by GET, announces no change, and keeps nothing that is typed into it.
 */
export async function onlyShows(
  { form, send }: Submission,
  fields: Field[],
  genuine: SiteReply,
  compare: Comparer,
): Promise<boolean> {
  const { foundOn } = form.endpoint;
  if (genuine.status !== 200 || !foundOn) return false;
  const request = buildRequest({ ...form.endpoint, method: 'GET' }, fields);
  const byGet = await compare(() => send(request)).catch(() => undefined);
  if (!byGet?.isSame) return false;
  const marker = newMarker();
  const typed = fields.find((field) => field.in === 'form' && isFreeText(field));
  if (typed) await form.submit({ ...typed, value: marker });
  const page = await send({ url: foundOn });
  return !page.text.includes(marker) && announcements(genuine) <= announcements(page);
}
