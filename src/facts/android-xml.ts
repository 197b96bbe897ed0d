import type { Evidence } from '@/domain/evidence';
import { maskSecrets } from './secrets';

/** An element of compiled XML, with references replaced by their values. One that is unresolved reads `@0x…`. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  text: string;
}

export interface XmlFile {
  path: string;
  root: XmlElement;
}

const MAX_CHILDREN_SHOWN = 8;
const MAX_ATTRIBUTES_SHOWN = 40;
const MAX_VALUE_SHOWN = 300;

export function childrenNamed(element: XmlElement | undefined, name: string): XmlElement[] {
  return element?.children.filter((child) => child.name === name) ?? [];
}

/** The `android:` attribute of each child of that name which has it. */
export function childValues(element: XmlElement, name: string, attribute = 'name'): string[] {
  return childrenNamed(element, name).flatMap((child) => child.attributes[`android:${attribute}`] ?? []);
}

function shown(value: string): string {
  return maskSecrets(value)
    .slice(0, MAX_VALUE_SHOWN)
    .replace(/["&<\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function render(element: XmlElement, indent: string, depth: number): string[] {
  const { name, children, text } = element;
  const attributes = Object.entries(element.attributes)
    .slice(0, MAX_ATTRIBUTES_SHOWN)
    .map(([key, value = '']) => `${key}="${shown(value)}"`);
  const tag = [`${indent}<${name}`, ...attributes].join(attributes.length > 1 && !indent ? '\n    ' : ' ');
  if (children.length === 0) return (text ? `${tag}>${shown(text)}</${name}>` : `${tag} />`).split('\n');
  const kept = depth > 0 ? children.slice(0, MAX_CHILDREN_SHOWN) : [];
  return [
    ...`${tag}>`.split('\n'),
    ...kept.flatMap((child) => render(child, `${indent}  `, depth - 1)),
    ...(kept.length < children.length ? [`${indent}  <!-- … -->`] : []),
    `${indent}</${name}>`,
  ];
}

/** Shows an element. Lines that hold one of `marks` are highlighted; failing that, its first line is. */
export function xmlExcerpt(path: string, element: XmlElement, marks: string[] = []): Evidence {
  const lines = render(element, '', ['manifest', 'application'].includes(element.name) ? 0 : 2);
  const marked = lines.flatMap((line, index) => (marks.some((mark) => line.includes(mark)) ? [index] : []));
  return {
    kind: 'excerpt',
    path,
    language: 'xml',
    text: lines.join('\n'),
    highlight: marked.length > 0 ? marked : [0],
  };
}
