// What can be done on a screen, and what is better left alone. It errs towards leaving things alone.
import type { View } from '@/formats/android/ui-dump';
import { soundsHarmful, wordsOf } from '../web/crawl/harm';
import { centreOf, type Screen } from './driver';

const ROWS_PER_LIST = 3;
const MAX_LABEL_LENGTH = 60;
/** What costs money in an app, beyond the words of a site. */
const COSTS = /\b(subscribe|upgrade|premium|trial|top up|send money|call|dial)\b/;
const PRICE = /[$€£¥]\s?\d|\d\s?[$€£¥]/;
const AGREES =
  /\b(ok|okay|yes|confirm|continue|proceed|submit|send|next|done|accept|agree|sure|positive|ja|oui|si)\b/;

export interface Control {
  /** The same on each visit to its screen. */
  key: string;
  kind: 'tap' | 'scroll';
  label: string;
  view: View;
}

export const idOf = ({ resourceId }: View): string => resourceId.replace(/^.*:id\//, '');
export const isField = ({ className }: View): boolean => /EditText|AutoComplete/.test(className);
export const isShown = ({ bounds }: View): boolean =>
  bounds.right > bounds.left && bounds.bottom > bounds.top;

/** The view and all inside it. */
export function within(view: View): View[] {
  return [view, ...view.children.flatMap(within)];
}

export function fieldsOf({ views }: Screen): View[] {
  return views.filter((view) => isField(view) && view.enabled && isShown(view));
}

function textOf(view: View): string {
  const parts = within(view).flatMap((one) => (isField(one) ? [] : [one.text || one.description]));
  return parts.filter(Boolean).join(' ');
}

function namesOf(view: View): string {
  return within(view)
    .map((one) => `${isField(one) ? '' : one.text} ${one.description} ${idOf(one)}`)
    .join(' ');
}

function isHarmful(view: View): boolean {
  const names = namesOf(view);
  // A row may show a price. A button that is one pays it.
  const isPriced = /Button/.test(view.className) && PRICE.test(names);
  return soundsHarmful(names) || COSTS.test(wordsOf(names)) || isPriced;
}

function covers({ bounds }: View, [x, y]: [number, number]): boolean {
  return x >= bounds.left && x < bounds.right && y >= bounds.top && y < bounds.bottom;
}

const isTappable = (view: View): boolean => view.clickable && view.enabled && isShown(view) && !isField(view);

/** `avoided` are those that may delete, pay or log out, and those with no words by which to tell. */
export function controlsOf(screen: Screen): { controls: Control[]; avoided: string[] } {
  const tappable = screen.views.filter(isTappable);
  const inControls = new Set(tappable.flatMap(within));
  const harmful = new Set(tappable.filter(isHarmful));
  // Under "Delete this note?", "OK" deletes.
  const asksOfHarm = screen.views.some(
    (view) => !inControls.has(view) && !isField(view) && soundsHarmful(view.text),
  );

  function isSafe(view: View): boolean {
    const words = wordsOf(namesOf(view));
    if (harmful.has(view) || !words.trim()) return false;
    if (asksOfHarm && (AGREES.test(words) || idOf(view) === 'button1')) return false;
    // The tap goes to whatever lies on top.
    return ![...harmful].some((other) => covers(other, centreOf(view)) && !within(other).includes(view));
  }

  const controls = new Map<string, Control>();
  const avoided: string[] = [];
  const rows = new Map<string, number>();
  for (const view of tappable.filter(({ checkable }) => !checkable)) {
    const [id, text] = [idOf(view), textOf(view)];
    const label = text || id || 'a control with no name';
    if (!isSafe(view)) {
      avoided.push(label);
      continue;
    }
    const row = rows.get(id) ?? 0;
    rows.set(id, row + 1);
    const key = id
      ? `${id} ${row}`
      : `${view.className} ${text.replace(/\d+/g, '').slice(0, MAX_LABEL_LENGTH)}`;
    if ((!id || row < ROWS_PER_LIST) && !controls.has(key))
      controls.set(key, { key, kind: 'tap', label, view });
  }
  const list = screen.views.find((view) => view.scrollable && isShown(view));
  if (list) controls.set('scroll', { key: 'scroll', kind: 'scroll', label: '', view: list });
  return { controls: [...controls.values()], avoided };
}

/** Equal for two looks at one screen, whatever data it shows in views that have ids. */
export function screenKey(screen: Screen): string {
  const parts = screen.views
    .filter((view) => (view.clickable || isField(view)) && isShown(view))
    .map((view) => idOf(view) || `${view.className} ${textOf(view).replace(/\d+/g, '')}`);
  return JSON.stringify([screen.activity, ...[...new Set(parts)].sort()]);
}

export function titleOf({ views }: Screen): string {
  return views.find((view) => view.text && !view.clickable && !isField(view))?.text ?? '';
}

/** Cut it only once it is masked. */
export function shortLabel(label: string): string {
  const line = label.replace(/\s+/g, ' ');
  return line.length > MAX_LABEL_LENGTH ? `${line.slice(0, MAX_LABEL_LENGTH - 1)}…` : line;
}
