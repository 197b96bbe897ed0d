export default `
create view seen_component as
  select asset.organisation_id, asset.id as asset_id, null::integer as build_id, seen.name, null::text as purl,
    seen.version, seen.port, seen.evidence, greatest(seen.modified_time, (
      select scan.observed_time from scan_asset join scan on scan.id = scan_id
      where scan_asset.asset_id = asset.id and scan.branch = '' and observation @> seen.pattern
      order by scan_id desc limit 1)) as seen_time
  from asset join asset_history on asset_history.id = asset.history_id, lateral (
    select distinct on (1, 2, 3) left(data ->> named, 200) as name, left(data ->> 'version', 100) as version,
      (data ->> 'port')::integer as port, "modifiedTime" as modified_time,
      left(coalesce(data ->> 'detail', 'The ' || (data ->> 'protocol') || ' service', 'Fingerprint'), 500) as evidence,
      jsonb_build_object(type || 's', jsonb_build_array(jsonb_strip_nulls(
        jsonb_build_object(named, data -> named, 'version', data -> 'version', 'port', data -> 'port')))) as pattern
    from jsonb_to_recordset(records) as record (type text, data jsonb, "historyStatus" text, "modifiedTime" timestamptz),
      lateral (select case type when 'service' then 'product' when 'fingerprint' then 'name' end as named) field
    where "historyStatus" <> 'REMOVED' and data ->> named <> ''
    order by 1, 2, 3, type) seen
  where asset_history.app is null
  union all
  select build.organisation_id, build.asset_id, build.id, name, purl, seen.version, null, evidence, seen_time
  from build, lateral (
    select distinct on (1, 2, 3) left(name, 200) as name, left(purl, 500) as purl, left(version, 100) as version,
      left(coalesce("foundIn", 'The app'), 500) as evidence, sealed_time as seen_time
    from (
      select distinct on (profile = 'Full Scan') id, profile, sealed_time,
        max(id) over () as last_id
      from scan where build_id = build.id and sealed_time is not null and progress not in ('error', 'stopped')
      order by profile = 'Full Scan', id desc) latest
      join scan_asset on scan_id = latest.id,
      jsonb_to_recordset(observation #> '{app,libraries}') as library (name text, purl text, version text, "foundIn" text)
    where profile = 'Full Scan' or latest.id = last_id
    order by 1, 2, 3, latest.id desc) seen;

create table component (
  organisation_id integer not null,
  asset_id integer not null,
  build_id integer,
  port integer,
  seen_time timestamptz not null,
  name text not null,
  purl text,
  version text,
  evidence text not null,
  software uuid not null generated always as (
    md5(name || ' @' || coalesce(version, '') || ' @' || coalesce(purl, '')
      || case when build_id is null then ' @' || evidence else '' end)::uuid) stored,
  foreign key (organisation_id, asset_id) references asset (organisation_id, id) on delete cascade,
  foreign key (organisation_id, build_id) references build (organisation_id, id) on delete cascade
);
insert into component (organisation_id, asset_id, build_id, name, purl, version, port, evidence, seen_time)
  select * from seen_component;
create index on component (asset_id);
create index on component (build_id) where build_id is not null;
create index on component (organisation_id, software) include (asset_id, build_id);

create view live_build as
  select * from build where state = 'RELEASED' or state = 'UNRELEASED' and id = (
    select id from build other where other.asset_id = build.asset_id
    order by state = 'RELEASED' desc, upload_time desc, id desc limit 1);

create view live_component as
  select * from component where build_id is null or exists (select from live_build where id = build_id);

create table feed_check (
  name text primary key,
  check_time timestamptz not null,
  success_time timestamptz,
  etag text,
  problem text
);
`;
