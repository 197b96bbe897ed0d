import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { useMediaQuery } from './use-media-query';

export type SchemeChoice = 'system' | 'light' | 'dark';

export const useSchemeChoice = create<{ choice: SchemeChoice }>()(
  persist((): { choice: SchemeChoice } => ({ choice: 'system' }), { name: 'glacis.theme' }),
);

export function chooseScheme(choice: SchemeChoice): void {
  useSchemeChoice.setState({ choice });
}

export function useColourScheme(): 'light' | 'dark' {
  const { choice } = useSchemeChoice();
  const systemIsDark = useMediaQuery('@media (prefers-color-scheme: dark)');
  if (useMediaQuery('@media print')) return 'light';
  if (choice !== 'system') return choice;
  return systemIsDark ? 'dark' : 'light';
}
