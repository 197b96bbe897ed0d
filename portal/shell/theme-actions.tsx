import { DarkThemeRegular, WeatherMoonRegular, WeatherSunnyRegular } from '@fluentui/react-icons';
import type { Action } from '@/ui/action';
import { chooseScheme, type SchemeChoice } from '@/ui/colour-scheme';

const THEMES = [
  { choice: 'system', label: 'System theme', icon: <DarkThemeRegular /> },
  { choice: 'light', label: 'Light theme', icon: <WeatherSunnyRegular /> },
  { choice: 'dark', label: 'Dark theme', icon: <WeatherMoonRegular /> },
] as const;

export const THEME_ACTIONS: readonly (Action & { choice: SchemeChoice })[] = THEMES.map((theme) => ({
  ...theme,
  general: true,
  run: () => chooseScheme(theme.choice),
}));
