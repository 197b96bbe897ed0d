import { createPreference } from './preference';
import { useMediaQuery } from './use-media-query';

export type SchemeChoice = 'system' | 'light' | 'dark';

export const useSchemeChoice = createPreference<{ choice: SchemeChoice }>('glacis.theme', {
  choice: 'system',
});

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
