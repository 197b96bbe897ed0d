import { graphql } from '@/api/graphql';
import { Refusal } from '@/domain/errors';
import type { Server } from './find-server';
import { query } from './retries';

const ScannersQuery = graphql(`
  query CliScanners {
    scanners(numberElements: -1) {
      scanners {
        id
        name
        state
      }
    }
  }
`);

/** The id of the remote scanner with this name or id. */
export async function scannerNamed(server: Server, typed: string): Promise<number> {
  const { scanners } = (await query(server, ScannersQuery, {})).scanners;
  const inForce = scanners.filter(({ state }) => state !== 'REVOKED');
  const wanted = typed.trim().toLowerCase();
  const match =
    inForce.find(({ name }) => name.toLowerCase() === wanted) ??
    inForce.find(({ id }) => String(id) === wanted);
  if (match) return match.id;
  const all = inForce.map(({ id, name }) => `${name} (${id})`).join(', ');
  throw new Refusal(`There is no scanner "${typed}". The organisation has: ${all || 'none'}.`);
}
