// Names an element so that a later load of the page, or a later release of the site, still has it under that name.

export const CONTROLS =
  'a[href], button, summary, input:is([type=submit], [type=button], [type=image], [type=checkbox], [type=radio]), ' +
  '[role=button], [role=link], [role=tab], [role=menuitem], [role=option], [role=checkbox], [role=radio], [role=switch]';

const TEST_ATTRIBUTES = ['data-testid', 'data-test-id', 'data-test', 'data-cy', 'data-qa'];
const MAX_NAME_LENGTH = 60;
/** Counters, hashes, and the ids that frameworks make up for each render. */
const GENERATED =
  /\d{3}|[\da-f]{8}|[:«»]|^_r_|^(mat|mui|ember|react|radix|headlessui|el|input|field)[\w-]*\d/i;

const isLasting = (name: string | null): name is string =>
  !!name && name.length <= MAX_NAME_LENGTH && !GENERATED.test(name);
const tidy = (text: string | null | undefined): string => (text ?? '').replace(/\s+/g, ' ').trim();

export const isShown = (element: Element): boolean => element.getClientRects().length > 0;

function shownMatches(element: Element, css: string): Element[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  return [...root.querySelectorAll(css)].filter((one) => one === element || isShown(one));
}

function byAttribute(element: Element, attributes: string[]): string | undefined {
  return attributes
    .flatMap((attribute) => {
      const value = element.getAttribute(attribute);
      if (!isLasting(value)) return [];
      if (attribute === 'id') return `#${CSS.escape(value)}`;
      const own = `${element.localName}[${attribute}=${JSON.stringify(value)}]`;
      const isChoice = attribute === 'name' && element.matches('[type=radio][value], [type=checkbox][value]');
      return isChoice ? `${own}[value=${JSON.stringify(element.getAttribute('value'))}]` : own;
    })
    .find((css) => shownMatches(element, css).length === 1);
}

function byWords(
  element: Element,
  prefix: string,
  among: string,
  wordsOf: (one: Element) => string,
): string | undefined {
  const words = wordsOf(element);
  if (!words || words.length > MAX_NAME_LENGTH || /\d{3}|\{\{/.test(words)) return undefined;
  const alike = shownMatches(element, among).filter((one) => one !== element && wordsOf(one) === words);
  return alike.length === 0 ? prefix + words : undefined;
}

function labelOf(element: Element): string {
  const [label] = (element as HTMLInputElement).labels ?? [];
  const own =
    label && [...label.childNodes].filter((node) => !node.contains(element)).map((node) => node.textContent);
  return tidy(element.getAttribute('aria-label') ?? own?.join('') ?? element.getAttribute('placeholder'));
}

function textOf(element: Element): string {
  if (element instanceof HTMLInputElement)
    return element.matches('[type=submit], [type=button]') ? tidy(element.value) : '';
  return element.matches('select, textarea') ? '' : tidy(element.textContent);
}

/** From the nearest ancestor that has a name of its own. */
function byPlace(element: Element): string {
  const parent = element.parentElement;
  if (!parent) return element.localName;
  const siblings = [...parent.children].filter(({ localName }) => localName === element.localName);
  const own =
    element.localName + (siblings.length > 1 ? `:nth-of-type(${siblings.indexOf(element) + 1})` : '');
  return `${byAttribute(parent, [...TEST_ATTRIBUTES, 'id', 'name']) ?? byPlace(parent)} > ${own}`;
}

export function selectorOf(element: Element): string {
  const isPlainLink = /^[^?]*$/.test(element.getAttribute('href') ?? '?');
  return (
    byAttribute(element, [...TEST_ATTRIBUTES, 'id', 'name']) ??
    byWords(element, 'label=', 'input, select, textarea, [aria-label]', labelOf) ??
    byWords(element, 'text=', element.matches(CONTROLS) ? CONTROLS : element.localName, textOf) ??
    byAttribute(element, [...(isPlainLink ? ['href'] : []), 'autocomplete', 'type']) ??
    byPlace(element)
  );
}
