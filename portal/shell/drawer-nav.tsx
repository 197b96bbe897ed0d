import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { ChevronDownRegular, ChevronRightRegular } from '@fluentui/react-icons';
import { useLocation, useRouter } from '@tanstack/react-router';
import { Fragment, type ReactNode, useEffect, useRef } from 'react';
import { useMe } from '@/api/me';
import { Chip } from '@/ui/chips/chip';
import { useAnchor } from '@/ui/link';
import { createPreference } from '@/ui/preference';
import { DRAWER_ENTRIES, DRAWER_GROUPS, type DrawerEntry, type DrawerGroup } from './drawer-entries';

const useStyles = makeStyles({
  nav: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: '1px',
    padding: '4px 8px 12px',
    overflowY: 'auto',
    scrollbarWidth: 'thin',
  },
  item: {
    display: 'flex',
    alignItems: 'center',
    gap: '10px',
    height: '30px',
    padding: '0 9px',
    border: 'none',
    borderRadius: tokens.borderRadiusMedium,
    font: 'inherit',
    textAlign: 'start',
    textDecorationLine: 'none',
    whiteSpace: 'nowrap',
    color: tokens.colorNeutralForeground2,
    backgroundColor: 'transparent',
    cursor: 'pointer',
    ':hover': { backgroundColor: tokens.colorSubtleBackgroundHover },
  },
  top: { marginTop: '6px', fontWeight: tokens.fontWeightSemibold, color: tokens.colorNeutralForeground1 },
  child: { paddingLeft: '37px' },
  current: {
    fontWeight: tokens.fontWeightSemibold,
    color: tokens.colorBrandForeground2,
    backgroundColor: tokens.colorBrandBackground2,
    ':hover': { backgroundColor: tokens.colorBrandBackground2 },
  },
  icon: { flexShrink: 0, fontSize: '18px' },
  label: { flexGrow: 1 },
});

const useFolded = createPreference<Partial<Record<DrawerGroup, boolean>>>('glacis.drawer', {});

export function usePermittedEntries(): DrawerEntry[] {
  const me = useMe();
  return DRAWER_ENTRIES.filter(
    ({ permission, staffOnly }) =>
      (!permission || me?.permissions.includes(permission)) && (!staffOnly || me?.isStaff),
  );
}

export function groupOf(entry: DrawerEntry | undefined): DrawerGroup | undefined {
  return entry && 'group' in entry ? entry.group : undefined;
}

/** The entry with the longest path above the page. A record, such as `/scan/7`, counts as part of its list. */
function currentEntry(entries: DrawerEntry[], pathname: string): DrawerEntry | undefined {
  const isAbove = (path: string): boolean => `${pathname}/`.startsWith(`${path}/`);
  const above = entries.filter(({ path }) => isAbove(path)).sort((a, b) => b.path.length - a.path.length);
  return above[0] ?? entries.find(({ path }) => isAbove(path.replace(/\/list$/, '')));
}

/** Scrolls to the current entry. `scrollIntoView` would move the page too, and the point from which Tab starts. */
function reveal(nav: HTMLElement | null): void {
  const entry = nav?.querySelector<HTMLElement>('[aria-current]');
  if (!nav || !entry) return;
  const top = entry.offsetTop - nav.scrollTop;
  if (top < 0 || top + entry.offsetHeight > nav.clientHeight) nav.scrollTop += top - nav.clientHeight / 2;
}

interface DrawerNavProps {
  /** Icons only, each leading to the first page of its group. */
  mini?: boolean;
  /** In a dialog, which would otherwise focus the first entry and scroll to it. */
  overlaid?: boolean;
}

export function DrawerNav({ mini, overlaid }: DrawerNavProps): ReactNode {
  const styles = useStyles();
  const anchor = useAnchor();
  const entries = usePermittedEntries();
  const current = currentEntry(entries, useLocation().pathname);
  const folded = useFolded();

  const nav = useRef<HTMLElement>(null);
  const router = useRouter();
  useEffect(() => {
    reveal(nav.current);
    // The router puts back the drawer's old position as each page is drawn.
    return router.subscribe('onRendered', () => reveal(nav.current));
  }, [router, mini]);
  useEffect(() => {
    if (overlaid)
      requestAnimationFrame(() => nav.current?.querySelector<HTMLElement>('[aria-current]')?.focus());
  }, [overlaid]);

  const link = (entry: DrawerEntry, content: ReactNode, isCurrent: boolean, title?: string): ReactNode => (
    <a
      {...anchor(entry.path)}
      title={title}
      aria-label={title}
      aria-current={isCurrent ? 'page' : undefined}
      className={mergeClasses(
        styles.item,
        title || 'icon' in entry ? styles.top : styles.child,
        isCurrent && styles.current,
      )}
    >
      {content}
    </a>
  );

  const rows = entries.map((entry, index) => {
    const group = groupOf(entry);
    const Icon = 'icon' in entry ? entry.icon : DRAWER_GROUPS[entry.group];
    const icon = <Icon className={styles.icon} />;
    const startsGroup = group !== undefined && group !== groupOf(entries[index - 1]);
    if (mini) {
      const isCurrent = group ? group === groupOf(current) : entry === current;
      return (!group || startsGroup) && link(entry, icon, isCurrent, group ?? entry.label);
    }
    const content = (
      <>
        {!group && icon}
        <span className={styles.label}>
          {entry.label}
          {entry.Suffix && <entry.Suffix />}
        </span>
        {entry.tag && <Chip tone="teal">{entry.tag}</Chip>}
      </>
    );
    return (
      <>
        {startsGroup && (
          <button
            type="button"
            className={mergeClasses(styles.item, styles.top)}
            aria-expanded={!folded[group]}
            onClick={() => useFolded.setState({ [group]: !folded[group] })}
          >
            {icon}
            <span className={styles.label}>{group}</span>
            {folded[group] ? <ChevronRightRegular /> : <ChevronDownRegular />}
          </button>
        )}
        {!(group && folded[group]) && link(entry, content, entry === current)}
      </>
    );
  });

  return (
    <nav ref={nav} aria-label="Main" className={styles.nav}>
      {rows.map((row, index) => (
        <Fragment key={entries[index]?.path}>{row}</Fragment>
      ))}
    </nav>
  );
}
