import { type ReactElement, use, useEffect } from 'react';
import type { Permission } from '@/domain/roles';
import { PermissionsContext } from './surroundings';
import { useLatest } from './use-latest';

/** Something that a user can do. One definition feeds the button, the menu item, the key and the command bar. */
export interface Action {
  label: string;
  icon?: ReactElement;
  /** One key, such as `c`. It stays silent while the user types. */
  shortcut?: string;
  /** Without it the action is hidden. */
  permission?: Permission;
  disabled?: boolean;
  /** The one main action of its page. */
  primary?: boolean;
  /** In a page's header it gets no button, only a line in the menu at the end. */
  rare?: boolean;
  /** On offer on every page, so the command bar lists it after the page's own. */
  general?: boolean;
  run: () => unknown;
}

const offers = new Set<{ current: readonly Action[] }>();

function permitted(actions: readonly Action[], permissions: readonly Permission[]): Action[] {
  return actions.filter(({ permission }) => !permission || permissions.includes(permission));
}

export function usePermitted(actions: readonly Action[]): Action[] {
  return permitted(actions, use(PermissionsContext));
}

/** Puts actions in the command bar and binds their keys, for as long as the component is on screen. */
export function useOffer(actions: readonly Action[]): void {
  const latest = useLatest(actions);
  useEffect(() => {
    offers.add(latest);
    return () => void offers.delete(latest);
  }, [latest]);
}

/** What can be done right now, the latest offer first. */
export function offeredActions(permissions: readonly Permission[]): Action[] {
  const all = [...offers].reverse().flatMap((offer) => offer.current);
  return permitted(all, permissions).filter((action) => !action.disabled);
}

const TAKES_KEYS =
  'input:not([type=checkbox]), textarea, select, [contenteditable], [role=combobox], [role=menu], [aria-modal]';

export function useShortcuts(permissions: readonly Permission[]): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented) return;
      if (event.target instanceof Element && event.target.closest(TAKES_KEYS)) return;
      const key = event.key.toLowerCase();
      const action = offeredActions(permissions).find(({ shortcut }) => shortcut?.toLowerCase() === key);
      if (!action) return;
      event.preventDefault();
      action.run();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [permissions]);
}
