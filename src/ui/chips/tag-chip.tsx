import { makeStyles } from '@fluentui/react-components';
import {
  BugRegular,
  CloudRegular,
  DatabaseRegular,
  FlagRegular,
  type FluentIcon,
  GlobeRegular,
  LockClosedRegular,
  MoneyRegular,
  PeopleRegular,
  ShieldRegular,
  StarRegular,
  TagRegular,
  WarningRegular,
} from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { PALETTE } from '@/domain/palette';
import { Chip, type ChipProps } from './chip';

export const TAG_ICONS = new Map<string, FluentIcon>([
  ['tag', TagRegular],
  ['star', StarRegular],
  ['flag', FlagRegular],
  ['warning', WarningRegular],
  ['shield', ShieldRegular],
  ['lock', LockClosedRegular],
  ['bug', BugRegular],
  ['cloud', CloudRegular],
  ['globe', GlobeRegular],
  ['database', DatabaseRegular],
  ['money', MoneyRegular],
  ['people', PeopleRegular],
]);

export interface ShownTag {
  name: string;
  value?: string | null;
  description?: string | null;
  color?: string | null;
  icon?: string | null;
}

export function tagText({ name, value }: ShownTag): string {
  const shown = name || '(Empty)';
  return value ? `${shown}: ${value}` : shown;
}

function colourOf({ name, value, color }: ShownTag): string | undefined {
  const colours = Object.values(PALETTE);
  const hash = [...`${name}:${value ?? ''}`].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) >>> 0, 0);
  return color || colours[hash % colours.length];
}

const useStyles = makeStyles({
  dot: { flexShrink: 0, width: '8px', height: '8px', borderRadius: '50%' },
});

export function ColourDot({ colour }: { colour: string | undefined }): ReactNode {
  return <span className={useStyles().dot} style={{ backgroundColor: colour }} />;
}

/** The colour goes on the mark alone, so that the text stays readable whichever one a user picks. */
export function TagChip({ tag, close }: { tag: ShownTag; close?: ChipProps['close'] }): ReactNode {
  const Icon = TAG_ICONS.get(tag.icon ?? '');
  const colour = colourOf(tag);
  return (
    <Chip
      icon={Icon ? <Icon color={colour} /> : <ColourDot colour={colour} />}
      title={tag.description || tagText(tag)}
      close={close}
    >
      {tagText(tag)}
    </Chip>
  );
}
