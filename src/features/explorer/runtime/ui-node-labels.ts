const MAX_LABEL_LENGTH = 70;
const WORDS_PER_LINE = 7;

export function withoutOrigin(address: string): string {
  return address.replace(/^https?:\/\/[^/]+(?=\/)/, '');
}

export function activityName(className: string): string {
  return className.replace(/.*\./, '');
}

export function shortened(label: string): string {
  return label.length > MAX_LABEL_LENGTH ? `${label.slice(0, MAX_LABEL_LENGTH - 1)}…` : label;
}

export function wrapped(label: string): string {
  const words = shortened(label).split(/\s+/);
  return words.map((word, index) => (index === 0 ? '' : index % WORDS_PER_LINE ? ' ' : '\n') + word).join('');
}
