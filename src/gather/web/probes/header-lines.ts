import { addedHeaders } from '@/facts/web-probes';
import type { SiteReply } from '../site';
import { defineProbe } from './ledger';
import { headerOf } from './replies';
import { NO_INPUTS, type Input } from './targets';

/** The last pair becomes CR LF where a server keeps only the low byte of each character. */
const LINE_BREAKS = ['\r\n', '\n', '\u010d\u010a'];

function inHeaders({ headers }: SiteReply, text: string): boolean {
  return (
    text !== '' &&
    headers.some(({ name, value }) => !/^(date|etag|content-length)$/.test(name) && value.includes(text))
  );
}

export const headerLines = defineProbe({
  fact: addedHeaders,
  idle: NO_INPUTS,
  async *run({ at, parameter, baseline, marker, echo, submit }: Input) {
    const start = inHeaders(echo, marker) ? marker : parameter.value;
    if (start !== marker && !inHeaders(baseline, start)) return;
    const header = `x-${marker}`;
    for (const lineBreak of LINE_BREAKS) {
      const reply = await submit(`${start}${lineBreak}${header}: 1`);
      if (headerOf(reply, header) === undefined) continue;
      yield { ...at, header, exchanges: [{ ...reply.evidence(), highlight: [header] }] };
      return;
    }
  },
});
