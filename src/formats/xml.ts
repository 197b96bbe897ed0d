import { setImmediate } from 'node:timers/promises';
import { SaxesParser } from 'saxes';

const MAX_DEPTH = 100;
const MAX_ELEMENTS = 5_000_000;
const CHUNK_CHARACTERS = 256 * 1024;

// Scanners copy control characters from their targets into their reports, which XML forbids.
const TOLERATED = /disallowed character\.|malformed character entity/;

/** An element with only text is that text. Otherwise `@name` is an attribute, `#text` the text, and repeats a list. */
export type XmlValue = string | XmlValue[] | XmlFields;
interface XmlFields {
  [name: string]: XmlValue | undefined;
}

interface Open {
  fields?: XmlFields;
  text: string;
}

function add(parent: Open, name: string, value: XmlValue): void {
  const fields = (parent.fields ??= Object.create(null) as XmlFields);
  const earlier = fields[name];
  if (Array.isArray(earlier)) earlier.push(value);
  else fields[name] = earlier === undefined ? value : [earlier, value];
}

/** The document as `{ root: value }`, without namespace prefixes. A DOCTYPE is skipped, and no entity is resolved. */
export async function readXml(bytes: Buffer): Promise<XmlFields> {
  const encoding = /^<\?xml[^>]* encoding=["']((?!utf-16)[\w-]+)/i.exec(
    bytes.toString('latin1', 0, 100),
  )?.[1];
  const text = new TextDecoder(encoding).decode(bytes).trimStart();
  const parser = new SaxesParser({ defaultXMLVersion: '1.0', forceXMLVersion: true });
  const parents: Open[] = [];
  let current: Open = { text: '' };
  let elements = 0;
  const addText = (piece: string): void => void (current.text += piece);

  parser.on('error', (error) => {
    if (!TOLERATED.test(error.message)) throw new Error(error.message.replace(/^(\d+):\d+/, 'line $1'));
  });
  parser.on('doctype', (doctype) => {
    if (doctype.includes('<!ENTITY')) throw new Error('it declares entities, which are never resolved.');
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ attributes }) => {
    if (++elements > MAX_ELEMENTS) throw new Error(`it holds more than ${MAX_ELEMENTS} elements.`);
    if (parents.push(current) > MAX_DEPTH) throw new Error(`it nests more than ${MAX_DEPTH} levels deep.`);
    current = { text: '' };
    for (const [name, value] of Object.entries(attributes)) add(current, `@${name}`, value);
  });
  parser.on('closetag', ({ name }) => {
    const closed = current;
    if (closed.fields && closed.text.trim()) add(closed, '#text', closed.text);
    current = parents.pop() ?? closed;
    add(current, name.slice(name.indexOf(':') + 1), closed.fields ?? closed.text);
  });

  for (let start = 0; start < text.length; start += CHUNK_CHARACTERS) {
    parser.write(text.slice(start, start + CHUNK_CHARACTERS));
    await setImmediate();
  }
  if (parents.length > 0) throw new Error('it ends before its last element does, so it is cut short.');
  parser.close();
  return current.fields ?? {};
}
