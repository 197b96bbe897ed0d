import type { SearchField } from '@/ui/search-area';
import type { Draft } from './draft';

export interface FieldProps {
  field: SearchField;
  draft: Draft;
  onChange: (draft: Draft) => void;
}
