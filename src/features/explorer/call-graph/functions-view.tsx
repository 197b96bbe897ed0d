import { Checkbox, makeStyles, Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { EmptyState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useExplorer } from '../explorer-context';
import { DocumentFrame } from '../frame/document-frame';
import { RecordSearch } from '../runtime/record-page';
import { useIdeQuery } from '../use-ide-query';
import type { ViewProps } from '../view';
import { FunctionLink } from './function-link';
import { FUNCTION_TYPES, FunctionsQuery, functionsVariables } from './function-queries';
import type { AppFunction } from './graph-queries';
import { ROLES } from './roles';

const useStyles = makeStyles({ table: { padding: '12px' } });

const titled = (text: string): ReactNode => <span title={text}>{text}</span>;

const COLUMNS: Column<AppFunction>[] = [
  { id: 'name', header: 'Function', cell: (one) => <FunctionLink of={one} /> },
  {
    id: 'signature',
    header: 'Signature',
    width: 180,
    secondary: true,
    cell: ({ signature }) => titled(signature),
  },
  {
    id: 'package',
    header: 'Package',
    width: 190,
    secondary: true,
    cell: ({ packageName }) => titled(packageName),
  },
  {
    id: 'roles',
    header: 'Roles',
    width: 160,
    secondary: true,
    cell: ({ description }) => titled(description),
  },
];

export function FunctionsView({ scanId, address }: ViewProps): ReactNode {
  const styles = useStyles();
  const { replace } = useExplorer();
  const variables = functionsVariables(scanId, address);
  const query = useIdeQuery(FunctionsQuery, variables, { keepPrevious: true });
  const found = query.data?.scan.ide.functions;
  const filter = (values: Record<string, string | undefined>): void =>
    replace({ ...address, page: undefined, ...values });
  const isFiltered = [address.search, address.role, address.type, address.libraries].some(Boolean);
  const clear = (): void => replace({ view: address.view });
  const select = (name: string, label: string, all: string, options: [string, string][]): ReactNode => (
    <Select
      size="small"
      aria-label={label}
      value={address[name] ?? ''}
      onChange={(_event, { value }) => filter({ [name]: value })}
    >
      <option value="">{all}</option>
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </Select>
  );

  return (
    <DocumentFrame
      caption="The app's methods, and those of the platform that it calls"
      controls={
        <>
          <Checkbox
            label="Libraries"
            checked={address.libraries !== 'no'}
            onChange={(_event, { checked }) => filter({ libraries: checked ? undefined : 'no' })}
          />
          {select(
            'role',
            'Role',
            'Any role',
            ROLES.map(({ flag, label }) => [flag, label]),
          )}
          {select('type', 'Type', 'Any type', Object.entries(FUNCTION_TYPES))}
          <RecordSearch
            label="Search the functions"
            placeholder="package.Class.name"
            value={address.search}
            onChange={(search) => filter({ search })}
          />
        </>
      }
    >
      <div className={styles.table}>
        <DataTable
          label="Functions"
          columns={COLUMNS}
          query={query}
          items={found?.functions}
          count={found?.pageInfo.count}
          keyOf={({ nodeKey }) => nodeKey}
          view={{
            page: variables.page,
            pageSize: variables.rows,
            onPaging: ({ page, pageSize }) =>
              replace({ ...address, page: String(page), rows: String(pageSize) }),
            onSort: () => undefined,
          }}
          onClearFilters={isFiltered ? clear : undefined}
          empty={<EmptyState title="This app has no DEX code" />}
        />
      </div>
    </DocumentFrame>
  );
}
