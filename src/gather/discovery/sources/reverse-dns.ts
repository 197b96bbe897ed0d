import ipaddr from 'ipaddr.js';
import { hostsOf, MAX_ADDRESSES, sizeOfNetwork } from '@/domain/network-target';
import { admit, admitAddress } from '../admit';
import type { Run } from '../run';
import { SCORES } from '../scores';

const source = 'reverse-dns';

function reverseNameOf(address: string): string {
  if (!address.includes(':')) return `${address.split('.').reverse().join('.')}.in-addr.arpa`;
  const nibbles = Buffer.from(ipaddr.parse(address).toByteArray()).toString('hex');
  return `${[...nibbles].reverse().join('.')}.ip6.arpa`;
}

/** Providers name every address after itself, as in `192-0-2-7.pool.example.net`. */
function isGeneric(name: string, address: string): boolean {
  const numbers = name.match(/\d+/g)?.map(Number) ?? [];
  return address.includes('.') && address.split('.').every((part) => numbers.includes(Number(part)));
}

async function reverse(run: Run, address: string, range?: string): Promise<void> {
  if (run.bounds.forbids(address)) return;
  const reply = await run.lookups.ask(reverseNameOf(address), 'PTR', source);
  // The record may sit behind an alias (RFC 2317).
  const names = reply?.answers.flatMap((one) => (one.type === 'PTR' ? [one.data.toLowerCase()] : [])) ?? [];
  const telling = names.filter((name) => run.bounds.seedOver(name) || !isGeneric(name, address));
  if (range && telling.length > 0) {
    const reason = `It lies in ${range} and has a reverse DNS name.`;
    run.followed.add(address);
    admitAddress(run, { key: address, parent: range, source, reason, score: SCORES.inSeedRange });
  }
  if (names.length === 0 || !run.graph.knows(address)) return;
  run.graph.addDnsRecords(
    address,
    names.map((value) => ({ record: 'PTR', value })),
  );
  const score = range || run.bounds.seeds.has(address) ? SCORES.reverseOfSeed : SCORES.link;
  for (const key of telling)
    await admit(run, {
      key,
      parent: address,
      source,
      reason: `It is the reverse DNS name of ${address}.`,
      score,
    });
}

export async function reverseSeeds(run: Run): Promise<void> {
  await run.each(source, run.bounds.addresses, (address) => reverse(run, address));
  let left = MAX_ADDRESSES;
  for (const range of run.bounds.ranges) {
    if (sizeOfNetwork(range) > left) {
      const most = MAX_ADDRESSES.toLocaleString('en');
      run.ledger.metLimit(
        source,
        `${range} was left out: reverse DNS covers ${most} addresses of ranges in a run.`,
      );
      continue;
    }
    left -= sizeOfNetwork(range);
    await run.each(source, hostsOf(range), (address) => reverse(run, address, range));
  }
}

export async function reverseAddresses(run: Run, addresses: string[]): Promise<void> {
  const chosen = addresses.filter(() => run.spend('reversedAddresses'));
  if (chosen.length < addresses.length)
    run.ledger.metLimit(
      source,
      `Reverse DNS is read for ${run.limits.reversedAddresses.toLocaleString('en')} candidates.`,
    );
  await run.each(source, chosen, (address) => reverse(run, address));
}
