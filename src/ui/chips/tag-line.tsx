import { makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Muted } from '../detail-frame';
import { type ShownTag, TagChip, tagText } from './tag-chip';

/** The letters that two tags may have between them and still be read. */
const ROOM_FOR_TWO = 11;

const useStyles = makeStyles({
  line: { display: 'flex', alignItems: 'center', gap: '4px', '& > span': { minWidth: 0 } },
  more: { flexShrink: 0 },
});

/** As many tags as fit a table's cell, and a count of the rest. */
export function TagLine({ tags }: { tags: readonly ShownTag[] }): ReactNode {
  const styles = useStyles();
  const shown = tags.slice(0, 2).map(tagText).join('').length > ROOM_FOR_TWO ? 1 : 2;
  const others = tags.slice(shown);
  return (
    <div className={styles.line}>
      {tags.slice(0, shown).map((tag) => (
        <TagChip key={tagText(tag)} tag={tag} />
      ))}
      {others.length > 0 && (
        <span className={styles.more} title={others.map(tagText).join('\n')}>
          <Muted>+{others.length}</Muted>
        </span>
      )}
    </div>
  );
}
