const PRIMITIVES = {
  V: 'void',
  Z: 'boolean',
  B: 'byte',
  S: 'short',
  C: 'char',
  I: 'int',
  J: 'long',
  F: 'float',
  D: 'double',
};
const NAMES = new Map(Object.entries(PRIMITIVES));
const LETTERS = new Map(Object.entries(PRIMITIVES).map(([letter, name]) => [name, letter]));

/** From `[Lcom/example/Main;` to `com.example.Main[]`. */
export function javaName(descriptor: string): string {
  let depth = 0;
  while (descriptor[depth] === '[') depth++;
  // `replaceAll` would give a rope, which is slow to hash and to compare.
  const name =
    descriptor[depth] === 'L'
      ? descriptor.slice(depth + 1, -1).replace(/\//g, '.')
      : (NAMES.get(descriptor.slice(depth)) ?? descriptor);
  return depth === 0 ? name : name + '[]'.repeat(depth);
}

export function descriptorOf(name: string): string {
  const [element = '', ...dimensions] = name.split('[]');
  return '['.repeat(dimensions.length) + (LETTERS.get(element) ?? `L${element.replaceAll('.', '/')};`);
}

export function isPrimitive(name: string): boolean {
  return LETTERS.has(name);
}

/** How many registers a value of the type takes. */
export function widthOf(name: string): number {
  return name === 'long' || name === 'double' ? 2 : 1;
}

/** From `com.example.Main` to `Main`. */
export const simpleName = (name: string): string => name.slice(name.lastIndexOf('.') + 1);
