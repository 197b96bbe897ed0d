import { messageOf, Refusal } from '@/domain/errors';

const MAX_CONTAINERS = 10_000_000;
/** A whole object on the first line, and another after it. The look-ahead spares backtracking through a long line. */
const JSON_LINES = /^\s*\{(?=(.*))\1(?<=\}[ \t]*)[\r\n]\s*\{/;

/** An empty list costs three bytes in a file and many times that in memory. */
function checkContainers(text: string): void {
  let count = 0;
  for (const opening of '[{') {
    for (let at = text.indexOf(opening); at >= 0; at = text.indexOf(opening, at + 1)) {
      if (++count > MAX_CONTAINERS)
        throw new Refusal(`The file holds more than ${MAX_CONTAINERS} values. Split it.`);
    }
  }
}

function parse(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(`${what} is cut short or is not valid JSON: ${messageOf(error)}.`);
  }
}

/** One JSON value, or the list of values in JSON Lines. */
export function readJsonDocument(text: string): unknown {
  checkContainers(text);
  if (!JSON_LINES.test(text)) return parse(text, 'The file');
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, index) => (line.trim() ? [parse(line, `Line ${index + 1}`)] : []));
}
