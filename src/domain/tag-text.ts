export interface TagName {
  name: string;
  /** Empty for a tag that is a name alone. */
  value: string;
}

/** Reads `name` or `name:value`. Later colons belong to the value. */
export function parseTag(text: string): TagName {
  const [name = '', ...rest] = text.split(':');
  return { name: name.trim(), value: rest.join(':').trim() };
}

export function describeTag({ name, value }: TagName): string {
  return value ? `${name}:${value}` : name;
}

/** `name:value` pairs joined by `|`. A backslash keeps a separator as text. */
export function writeTagList(tags: readonly TagName[]): string {
  return tags
    .map(({ name, value }) =>
      describeTag({ name: name.replace(/[\\|:]/g, '\\$&'), value: value.replace(/[\\|]/g, '\\$&') }),
    )
    .join('|');
}

export function readTagList(text: string): TagName[] {
  const plain = (part: string): string => part.replace(/\\([\\|:])/g, '$1').trim();
  return (text.match(/(?:\\[\\|:]|[^|\r\n])+/g) ?? [])
    .map((item) => {
      const name = /^(?:\\[\\|:]|[^:])*/.exec(item)?.[0] ?? '';
      return { name: plain(name), value: plain(item.slice(name.length + 1)) };
    })
    .filter(({ name, value }) => name || value);
}
