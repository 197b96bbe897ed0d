import { makeStyles } from '@fluentui/react-components';

/** Text and background, each for the light and then the dark theme. Every pair has a contrast above 4.5. */
const TONES = {
  darkRed: ['#ffffff', '#ffffff', '#8a1220', '#a3182a'],
  red: ['#b01e18', '#ffa69e', '#fde9e7', '#42191a'],
  orange: ['#9a4500', '#ffb877', '#ffeedd', '#3f2610'],
  yellow: ['#735c00', '#ecd267', '#fdf5cf', '#37300f'],
  grey: ['#48565a', '#bcc8ca', '#ebeff0', '#2a3537'],
  purple: ['#6236b5', '#cbb4ff', '#f1ebfd', '#2f2450'],
  darkGreen: ['#ffffff', '#e2f7e8', '#1b5e37', '#1b5e37'],
  green: ['#196b37', '#86dba1', '#e3f6e9', '#143322'],
  blue: ['#1559ad', '#9cc7ff', '#e6f0fd', '#152c4a'],
  teal: ['#09615f', '#81d7d0', '#e0f4f1', '#0d3331'],
} as const;

export type Tone = keyof typeof TONES;

export const useToneStyles = makeStyles(
  Object.fromEntries(
    Object.entries(TONES).map(([tone, [lightText, darkText, lightGround, darkGround]]) => [
      tone,
      {
        color: `light-dark(${lightText}, ${darkText})`,
        backgroundColor: `light-dark(${lightGround}, ${darkGround})`,
      },
    ]),
  ) as Record<Tone, { color: string; backgroundColor: string }>,
);
