import { stripVTControlCharacters } from 'node:util';
import type { Lead } from '@/domain/discovery';
import { Refusal } from '@/domain/errors';
import { decodeText } from '@/formats/text';
import { readBbot } from './leads/bbot';
import { readZoneFile } from './leads/zone-file';

const MAX_LEADS = 100_000;
export const MAX_LEAD_FILE_MEGABYTES = 50;

/**
 * Reads a zone file or BBOT's JSON output, told apart by content. `origin` is the zone's name, for a file
 * whose names are relative and that does not give it.
 */
export function readLeads(file: { name: string; bytes: Uint8Array }, origin?: string): Lead[] {
  const name = file.name.replace(/^.*[\\/]/, '');
  if (file.bytes.length > MAX_LEAD_FILE_MEGABYTES * 1024 ** 2)
    throw new Refusal(`${name} is over the limit of ${MAX_LEAD_FILE_MEGABYTES} MB. Split it.`);
  // A file may be what a tool printed on a terminal.
  const text = stripVTControlCharacters(decodeText(file.bytes));
  if (!text.trim()) throw new Refusal(`${name} is empty.`);
  const leads = new Map<string, Lead>();
  for (const lead of /^\s*[[{]/.test(text) ? readBbot(text, name) : readZoneFile(text, name, origin)) {
    const id = `${lead.type} ${lead.key} ${lead.parent}`;
    if (!leads.has(id)) leads.set(id, lead);
    if (leads.size > MAX_LEADS)
      throw new Refusal(`${name} names more than ${MAX_LEADS.toLocaleString('en')} hosts. Split it.`);
  }
  if (leads.size === 0) throw new Refusal(`${name} names no host, address or app.`);
  return [...leads.values()];
}
