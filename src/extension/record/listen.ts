// Runs in the recorded page, apart from the page's own scripts, and only while the panel holds its port.
import { browser, type Browser } from 'wxt/browser';
import { RECORDER_PORT, type PageEvent } from './events';
import { kindOfField } from './field-kind';
import { CONTROLS, isShown, selectorOf } from './selectors';

type TextField = HTMLInputElement | HTMLTextAreaElement;
type Fill = Extract<PageEvent, { type: 'fill' }>;

const TEXT_FIELDS =
  'textarea, input:not([type=submit], [type=button], [type=image], [type=reset], [type=checkbox], [type=radio], [type=file], [type=hidden])';
/** Enter in a form makes the browser click its button. */
const SAME_GESTURE_MS = 100;

const isTextField = (element: Element): element is TextField => element.matches(TEXT_FIELDS);

function describe(field: TextField): Fill {
  const labels = [field.labels?.[0]?.textContent, field.ariaLabel, field.placeholder];
  const names = [field.name, field.id, field.autocomplete, ...labels].flatMap((name) => name || []);
  const kind = kindOfField({ type: field.type, maxLength: field.maxLength, names });
  return { type: 'fill', selector: selectorOf(field), value: '', kind, name: names[0] ?? '' };
}

function clicked(target: Element): Element | undefined {
  if (target.closest(`${TEXT_FIELDS}, select`)) return undefined;
  // The browser passes a label's click on to its control. One that is styled away is reached by the label alone.
  const label = target.closest('label');
  const control = target.closest(CONTROLS);
  if (control) return isShown(control) ? control : undefined;
  if (label?.control) return isShown(label.control) ? undefined : label;
  return getComputedStyle(target).cursor === 'pointer' ? target : undefined;
}

function record(send: (event: PageEvent) => void, signal: AbortSignal): void {
  /** A field stays what it first was, also when "show password" changes its type. */
  const told = new WeakMap<TextField, Fill>();
  let enterTime = -Infinity;

  function tell(field: TextField): void {
    const known = told.get(field) ?? describe(field);
    if (known.value === field.value) return;
    told.set(field, { ...known, value: field.value });
    send({ ...known, value: known.kind === 'code' ? '' : field.value });
  }

  /** A password manager may have filled the form before the recording began. */
  function tellPrefilled(near: Element): void {
    const fields = [...(near.closest('form')?.querySelectorAll<TextField>(TEXT_FIELDS) ?? [])].filter(
      isShown,
    );
    const isLogin = fields.some(({ type, value }) => type === 'password' && value);
    for (const field of fields)
      if (!field.readOnly && (isLogin || field.value !== field.defaultValue)) tell(field);
  }

  function on<Type extends keyof WindowEventMap>(
    type: Type,
    hear: (target: Element, event: WindowEventMap[Type]) => void,
  ): void {
    const listener = (event: WindowEventMap[Type]): void => {
      const [target] = event.composedPath();
      if (target instanceof Element) hear(target, event);
    };
    addEventListener(type, listener, { capture: true, signal });
  }

  on('focusin', (target) => {
    if (isTextField(target) && !told.has(target)) told.set(target, describe(target));
  });
  on('input', (target, { isTrusted }) => {
    if (isTextField(target) && isShown(target)) tell(target);
    if (isTrusted && target instanceof HTMLSelectElement)
      send({ type: 'select', selector: selectorOf(target), value: target.selectedOptions[0]?.label ?? '' });
  });
  on('keydown', (target, { key, isTrusted, timeStamp }) => {
    if (!isTrusted || key !== 'Enter' || !isTextField(target) || target.localName === 'textarea') return;
    enterTime = timeStamp;
    tellPrefilled(target);
    send({ type: 'press', selector: told.get(target)?.selector ?? selectorOf(target), key });
  });
  on('click', (target, { isTrusted, detail, timeStamp }) => {
    const element = isTrusted && (detail > 0 || timeStamp - enterTime > SAME_GESTURE_MS) && clicked(target);
    if (!element) return;
    tellPrefilled(element);
    send({ type: 'click', selector: selectorOf(element) });
  });
}

function wayHere(): Extract<PageEvent, { type: 'arrive' }>['by'] {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (entry?.type === 'back_forward') return 'back';
  return entry?.type === 'navigate' && !document.referrer ? 'address' : 'page';
}

/** The panel may put the script into one page several times. */
export function listenForPanel(): void {
  const scope = globalThis as { glacisListens?: boolean };
  if (scope.glacisListens) return;
  scope.glacisListens = true;
  let way: ReturnType<typeof wayHere> | undefined = wayHere();
  let listening: AbortController | undefined;
  addEventListener('pageshow', ({ persisted }) => persisted && (way = 'back'));
  browser.runtime.onConnect.addListener((port: Browser.runtime.Port) => {
    if (port.name !== RECORDER_PORT) return;
    listening?.abort();
    const own = (listening = new AbortController());
    const send = (event: PageEvent): void => port.postMessage({ ...event, url: location.href });
    port.onDisconnect.addListener(() => own.abort());
    record(send, own.signal);
    send({ type: 'arrive', by: way ?? 'page' });
    way = undefined;
  });
}
