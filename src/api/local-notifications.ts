import { create } from 'zustand';
import type { NotificationLevel } from '@/domain/notification';

export interface LocalNotification {
  id: string;
  level: NotificationLevel;
  message: string;
  path: string | null;
  createdTime: string;
}

/** News that the server keeps no notification of, the newest first. It lasts until the tab is reloaded. */
export const useLocalNotifications = create<LocalNotification[]>(() => []);

export function notifyLocally(notification: Omit<LocalNotification, 'createdTime'>): void {
  const createdTime = new Date().toISOString();
  useLocalNotifications.setState((earlier) => [{ ...notification, createdTime }, ...earlier], true);
}

/** Without an id, all of them. */
export function dismissLocally(id?: string): void {
  useLocalNotifications.setState((all) => (id ? all.filter((one) => one.id !== id) : []), true);
}
