import {
  type BrandVariants,
  createDarkTheme,
  createLightTheme,
  type Theme,
} from '@fluentui/react-components';

const TEAL: BrandVariants = {
  10: '#021514',
  20: '#04211f',
  30: '#052e2c',
  40: '#063b39',
  50: '#074846',
  60: '#085553',
  70: '#09615f',
  80: '#0b6e6b',
  90: '#178682',
  100: '#45bfb7',
  110: '#63ccc4',
  120: '#81d7d0',
  130: '#9fe1db',
  140: '#bbeae6',
  150: '#d3f1ee',
  160: '#e7f6f4',
};

const SHARED: Partial<Theme> = {
  fontFamilyBase: "'Inter Variable', 'Segoe UI', system-ui, sans-serif",
  fontFamilyMonospace: "ui-monospace, 'Cascadia Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace",
  fontSizeBase300: '13px',
  borderRadiusMedium: '6px',
  borderRadiusLarge: '8px',
  borderRadiusXLarge: '12px',
};

export const LIGHT_THEME: Theme = {
  ...createLightTheme(TEAL),
  ...SHARED,
  colorNeutralForeground1: '#162224',
  colorNeutralForeground2: '#3a484b',
  colorNeutralForeground3: '#566568',
  colorNeutralBackground2: '#f6f8f8',
  colorNeutralBackground3: '#eff3f3',
  colorSubtleBackgroundHover: '#eff3f3',
  colorNeutralStroke1: '#cbd4d5',
  colorNeutralStroke2: '#e0e6e7',
  colorNeutralStroke3: '#edf1f1',
  colorNeutralStrokeAccessible: '#7c8a8d',
};

export const DARK_THEME: Theme = {
  ...createDarkTheme(TEAL),
  ...SHARED,
  colorNeutralForeground1: '#e9efef',
  colorNeutralForeground2: '#c5d0d1',
  colorNeutralForeground3: '#9dabad',
  colorNeutralForeground4: '#8c9a9c',
  colorNeutralBackground1: '#171f21',
  colorNeutralBackground1Hover: '#222d2f',
  colorNeutralBackground1Pressed: '#131a1c',
  colorNeutralBackground1Selected: '#263234',
  colorNeutralBackground2: '#101618',
  colorNeutralBackground3: '#1f292b',
  colorNeutralBackgroundDisabled: '#131a1c',
  colorSubtleBackgroundHover: '#222d2f',
  colorSubtleBackgroundPressed: '#1c2527',
  colorSubtleBackgroundSelected: '#263234',
  colorNeutralStroke1: '#3e4c4f',
  colorNeutralStroke2: '#2a3638',
  colorNeutralStroke3: '#222c2e',
  colorNeutralStrokeAccessible: '#738386',
  colorNeutralForegroundDisabled: '#627073',
  colorNeutralStrokeDisabled: '#2a3638',
  colorBrandBackground: '#0e7874',
  colorBrandBackgroundHover: '#0b6e6b',
  colorBrandBackground2: '#0d3331',
};

/** Media queries, for use as keys in `makeStyles`. */
export const PHONE = '@media (max-width: 640px)';
export const NARROW = '@media (max-width: 1000px)';
