import browser from 'webextension-polyfill';
import type { NotificationLevel } from '@/domain/notification';
import type { Pulse } from './pulse';

export interface Badge {
  text: string;
  colour: string;
  title: string;
}

const MOST_COUNTED = 99;
const GREY = '#616161';
const LEVEL_COLOURS: Record<NotificationLevel, string> = {
  error: '#c50f1f',
  warning: '#b45309',
  info: '#0f6cbd',
};

export const UNPAIRED_BADGE: Badge = { text: '', colour: GREY, title: 'Glacis: not paired with a server' };
export const REVOKED_BADGE: Badge = { text: '!', colour: GREY, title: 'Glacis: access was revoked' };

export function outageBadge(reason: string): Badge {
  return { text: '?', colour: GREY, title: `Glacis: ${reason}` };
}

export function badgeOf({ all, errors, warnings }: Pulse): Badge {
  const { count } = all.pageInfo;
  if (count === 0) return { text: '', colour: GREY, title: 'Glacis' };
  const level = errors.pageInfo.count > 0 ? 'error' : warnings.pageInfo.count > 0 ? 'warning' : 'info';
  return {
    text: count > MOST_COUNTED ? `${MOST_COUNTED}+` : String(count),
    colour: LEVEL_COLOURS[level],
    title: `Glacis: ${count} new ${count === 1 ? 'notification' : 'notifications'}`,
  };
}

export async function showBadge({ text, colour, title }: Badge): Promise<void> {
  await Promise.all([
    browser.action.setBadgeBackgroundColor({ color: colour }),
    browser.action.setBadgeTextColor({ color: '#ffffff' }),
    browser.action.setTitle({ title }),
    browser.action.setBadgeText({ text }),
  ]);
}
