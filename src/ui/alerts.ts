import { create } from 'zustand';

export type AlertType = 'error' | 'success' | 'info';

export interface Alert {
  id: number;
  type: AlertType;
  message: string;
}

const MAX_SHOWN = 3;
const SHOWN_FOR_MS: Record<AlertType, number> = { error: 12_000, success: 5000, info: 6000 };

export const useAlerts = create<{ shown: Alert[] }>(() => ({ shown: [] }));

let lastId = 0;

export function dismissAlert(id: number): void {
  useAlerts.setState(({ shown }) => ({ shown: shown.filter((alert) => alert.id !== id) }));
}

function show(type: AlertType, message: string): void {
  const id = ++lastId;
  useAlerts.setState(({ shown }) => ({
    shown: [...shown.filter((alert) => alert.message !== message), { id, type, message }].slice(-MAX_SHOWN),
  }));
  setTimeout(() => dismissAlert(id), SHOWN_FOR_MS[type]);
}

export const alerts: Record<AlertType, (message: string) => void> = {
  error: (message) => show('error', message),
  success: (message) => show('success', message),
  info: (message) => show('info', message),
};
