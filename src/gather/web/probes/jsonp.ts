import { mediaTypeOf } from '@/facts/web';
import { jsonpCalls } from '@/facts/web-probes';
import { defineProbe } from './ledger';
import { isLike } from './likeness';
import { newMarker } from './markers';
import { headerOf } from './replies';
import type { Resource } from './targets';

const USUAL_NAMES = ['callback', 'jsonp'];
const CALLBACK_NAME = /callback|jsonp|^cb$/i;

export const jsonp = defineProbe({
  fact: jsonpCalls,
  idle: 'The crawl found no URL that answers with JSON or a script.',
  applies: ({ page }: Resource) => /json|script/.test(mediaTypeOf(page.headers) ?? ''),
  async *run({ page, send }: Resource) {
    const own = [...new URL(page.url).searchParams.keys()].filter((name) => CALLBACK_NAME.test(name));
    for (const item of new Set([...own, ...USUAL_NAMES])) {
      const marker = newMarker();
      const address = new URL(page.url);
      address.searchParams.set(item, marker);
      const url = address.href;
      const reply = await send({ url });
      const runs =
        /script/.test(mediaTypeOf(reply.headers) ?? '') ||
        headerOf(reply, 'x-content-type-options') !== 'nosniff';
      // Frameworks put an empty comment or a test of the function's type before the call.
      const call = new RegExp(`^\\s*(/\\*\\*/\\s*)?((typeof )?${marker}[^(&]{0,20}&&\\s*)?${marker}\\(`);
      if (reply.status >= 300 || !runs || !call.test(reply.text)) continue;
      const personal = !isLike(await send({ url, anonymous: true }), reply, await send({ url }));
      const { response, ...exchange } = reply.evidence(marker);
      const exchanges = [
        { ...exchange, response: { ...response, body: `${call.exec(reply.text)?.[0]}***)` } },
      ];
      yield { url: page.url, item, personal, exchanges };
      return;
    }
  },
});
