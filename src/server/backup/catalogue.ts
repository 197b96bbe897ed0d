// What the database says about its own tables, so that a backup needs no list of them.
import type pg from 'pg';

const OUR_TABLES = `select oid, relname from pg_class
  where relnamespace = current_schema()::regnamespace and relkind = 'r'`;

/** Generated columns are left out, since the database computes them again. */
export async function columnsByTable(client: pg.ClientBase): Promise<Record<string, string[]>> {
  const { rows } = await client.query<{ name: string; columns: string[] }>(`
    select relname as name, array_agg(attname::text order by attnum) as columns
    from (${OUR_TABLES}) ours join pg_attribute on attrelid = ours.oid
    where attnum > 0 and not attisdropped and attgenerated = '' and relname <> 'kysely_migration_lock'
    group by relname order by relname`);
  return Object.fromEntries(rows.map(({ name, columns }) => [name, columns]));
}

export interface Counter {
  /** `table.column`. */
  key: string;
  sequence: string;
  value: string | null;
}

export async function counters(client: pg.ClientBase): Promise<Counter[]> {
  const { rows } = await client.query<Counter>(`
    select relname || '.' || attname as key, sequence, pg_sequence_last_value(sequence::regclass)::text as value
    from (${OUR_TABLES}) ours join pg_attribute on attrelid = ours.oid and attidentity <> '' and not attisdropped,
      pg_get_serial_sequence(ours.oid::regclass::text, attname) as sequence`);
  return rows;
}

/** The statements that remove each foreign key, and that put it back and check it. */
export async function foreignKeys(client: pg.ClientBase): Promise<{ drop: string; add: string }[]> {
  const { rows } = await client.query<{ drop: string; add: string }>(`
    select format('alter table %I drop constraint %I', relname, conname) as drop,
      format('alter table %I add constraint %I %s', relname, conname, pg_get_constraintdef(key.oid)) as add
    from (${OUR_TABLES}) ours join pg_constraint key on conrelid = ours.oid and contype = 'f'`);
  return rows;
}
