import { Parser } from 'htmlparser2';

/** The attributes of each element of one name in a page. */
export function elementsIn(page: Buffer | undefined, name: string): Partial<Record<string, string>>[] {
  const found: Record<string, string>[] = [];
  new Parser({ onopentag: (tag, attributes) => void (tag === name && found.push(attributes)) }).end(
    page?.toString(),
  );
  return found;
}
