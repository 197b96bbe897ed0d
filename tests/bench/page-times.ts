import { milliseconds, percentile, timed } from './server-lab';

/** For each request, how long each round took. */
export async function timesOf(client, document, requests, rounds) {
  const times = requests.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, variables] of requests.entries())
      times[index].push(await timed(() => client.call(document, variables)));
  }
  return times;
}

export function p95Row(measure, times, goal) {
  const p95 = percentile(times, 0.95);
  return { measure, glacis: milliseconds(p95), goal: milliseconds(goal), met: p95 <= goal };
}

/** Two rows: the p95 of all the pages, and the median of the slowest. */
export async function pageRows({ database, admin }, { of, document, pages }) {
  const times = await timesOf(admin, document, pages, 3);
  const medians = times.map((rounds) => percentile(rounds, 0.5));
  const slowest = Math.max(...medians);
  return [
    p95Row(`A page of ${of}, p95 over ${pages.length} filters and orders (${database})`, times.flat(), 300),
    p95Row(
      `The slowest of them, ${JSON.stringify(pages[medians.indexOf(slowest)])}, median (${database})`,
      [slowest],
      300,
    ),
  ];
}
