import { traceEchoes } from '@/facts/web-probes';
import { defineProbe } from './ledger';
import { newMarker } from './markers';
import type { Send } from './sender';
import { NO_PAGES } from './targets';

export const trace = defineProbe({
  fact: traceEchoes,
  idle: NO_PAGES,
  async *run({ url, send }: { url: string; send: Send }) {
    const marker = newMarker();
    // With no session, the echo holds no secret.
    const reply = await send({ url, method: 'TRACE', anonymous: true, headers: { 'x-glacis-echo': marker } });
    const echoed =
      reply.status === 200 && /^TRACE \S+ HTTP\//.test(reply.text) && reply.text.includes(marker);
    yield { url, echoed, exchanges: [reply.evidence(marker)] };
  },
});
