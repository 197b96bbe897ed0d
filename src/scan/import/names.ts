import { createHash } from 'node:crypto';

const MAX_ID_LENGTH = 100;

/** Tracks that our own scans and readers use, which no report may claim by naming its tool so. */
const RESERVED =
  /^((glacis|browser|manual)(-export)?|nmap|nuclei|zap|burp|mobsf|trivy|nessus|cyclonedx|ostorlab|defectdojo)$/;

export function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 8);
}

/** An id that is safe in a path, and that stays apart from the id of any other name. */
export function slugOf(name: string): string {
  const plain = name.normalize().trim().replace(/\s+/g, ' ');
  if (/^[\w.:-]+$/.test(plain) && plain.length <= MAX_ID_LENGTH) return plain;
  const lower = plain.toLowerCase();
  const slug = lower
    .slice(0, MAX_ID_LENGTH)
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
  return slug.replaceAll('-', ' ') === lower ? slug : `${slug}-${shortHash(lower)}`;
}

export function toolName(name: string): string {
  return (
    name
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 40) ?? ''
  );
}

/** The track of a report whose format many tools write. */
export function sourceOf(tools: string[], format: string): string {
  const names = [...new Set(tools.map(toolName))].filter(Boolean).sort();
  const source = names.length > 3 ? `${format}-${shortHash(names.join())}` : names.join('+') || format;
  return RESERVED.test(source) ? `${source}-${format}` : source;
}
