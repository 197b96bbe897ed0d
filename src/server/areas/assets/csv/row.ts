import { PUBLIC_ZONE, REQUIREMENT_LEVELS } from '@/domain/asset';
import { parseAsset, parseAssetType } from '@/domain/asset-input';
import { Refusal } from '@/domain/errors';
import { OWNERSHIP_TYPES, parseOwnership, type OwnershipType } from '@/domain/ownership';
import { readTagList } from '@/domain/tag-text';
import type { TableRow } from '@/formats/table-reader';
import type { RequirementLevel } from '@/scan/cvss';
import { checkedAttributes, checkedColour, checkedNote, checkedZone } from '../details';
import type { Draft } from '../save';
import { checkedTags } from '../tag-service';
import type { NewTag } from '../tag-store';
import { checkedName } from '../tree-service';
import type { Column } from './columns';

type Name = ReturnType<typeof checkedName>;

/** A row whose owner, location and tags are still names. */
export interface ParsedRow {
  draft: Draft;
  owner?: Name;
  ownership?: OwnershipType;
  location?: Name;
  tags?: NewTag[];
}

function level(text: string): RequirementLevel {
  const typed = text.trim().toUpperCase();
  const found = REQUIREMENT_LEVELS.find((one) => one === typed || one[0] === typed);
  if (!found) throw new Refusal(`"${text}" is not a requirement level. Use low, medium or high.`);
  return found;
}

function ownershipType(text: string): OwnershipType {
  const found = parseOwnership(text);
  if (!found)
    throw new Refusal(`"${text}" is not an ownership type. Use ${OWNERSHIP_TYPES.join(', ').toLowerCase()}.`);
  return found;
}

/** An empty cell says nothing. */
export function parseRow({ values, overflows }: TableRow<Column>): ParsedRow {
  if (overflows)
    throw new Refusal(
      'The row has more cells than the header. Put a cell that holds the separator in quotes.',
    );
  const cell = <Value>(column: Column, read: (text: string) => Value): Value | undefined => {
    const text = values[column];
    return text?.trim() ? read(text) : undefined;
  };
  const ownership = cell('ownership', ownershipType);
  return {
    draft: {
      ref: parseAsset(
        values.asset ?? '',
        cell('type', parseAssetType),
        cell('zone', checkedZone) ?? PUBLIC_ZONE,
      ),
      note: cell('note', checkedNote),
      customColor: cell('color', checkedColour),
      confidentialityRequirement: cell('confidentiality', level),
      integrityRequirement: cell('integrity', level),
      availabilityRequirement: cell('availability', level),
      attributes: cell('attributes', (text) => checkedAttributes(readTagList(text))),
    },
    // An ownership with no owner means the owner that is named after it.
    owner: cell('owner', checkedName) ?? (ownership && checkedName(ownership)),
    ownership,
    location: cell('location', checkedName),
    tags: cell('tags', (text) => checkedTags(readTagList(text))),
  };
}
