import type { FastifyInstance } from 'fastify';
import { Refusal } from '@/domain/errors';
import { GUEST } from '../access';
import { isSameSecret } from '../areas/accounts/credentials';
import { readGauges } from '../areas/admin/health/gauges';
import { contextFor, type Platform } from '../context';

/** Prometheus's text format, for whoever has the operator's token. Without a token nothing is measured. */
export async function serveMetrics(app: FastifyInstance, platform: Platform): Promise<void> {
  const token = platform.flags.metricsToken;
  const read = token ? await measure(app, platform) : undefined;
  app.get('/metrics', async ({ headers }, reply) => {
    if (!read) throw new Refusal('Metrics are off. Set GLACIS_METRICS_TOKEN to switch them on.', 'NOT_FOUND');
    if (!isSameSecret(headers.authorization ?? '', `Bearer ${token}`))
      throw new Refusal('Send the metrics token as "Authorization: Bearer TOKEN".', 'UNAUTHENTICATED');
    return reply
      .type('text/plain; version=0.0.4; charset=utf-8')
      .header('cache-control', 'no-store')
      .send(await read());
  });
}

async function measure(app: FastifyInstance, platform: Platform): Promise<() => Promise<string>> {
  const { collectDefaultMetrics, Gauge, Histogram, Registry } = await import('prom-client');
  const ofProcess = new Registry();
  collectDefaultMetrics({ register: ofProcess });
  const durations = new Histogram({
    name: 'glacis_http_request_duration_seconds',
    help: 'How long this process took to answer.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.03, 0.1, 0.3, 1, 3, 10],
    registers: [ofProcess],
  });
  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) =>
    durations.observe({ method, route: routeOptions.url ?? '', status: statusCode }, elapsedTime / 1000),
  );

  return async () => {
    const ofInstallation = new Registry();
    for (const { name, help, samples } of await readGauges(contextFor(platform, GUEST))) {
      const labelNames = Object.keys(samples[0]?.labels ?? {});
      const gauge = new Gauge({ name: `glacis_${name}`, help, labelNames, registers: [ofInstallation] });
      for (const { labels = {}, value } of samples) gauge.set(labels, value);
    }
    return Registry.merge([ofProcess, ofInstallation]).metrics();
  };
}
