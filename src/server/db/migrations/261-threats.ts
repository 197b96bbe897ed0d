export default `
create table threat (
  organisation_id integer not null references organisation on delete cascade,
  id text collate "C" not null,
  aliases text[] not null,
  title text,
  summary text,
  risk text,
  exploitation jsonb,
  epss double precision,
  percentile double precision,
  has_exploit boolean not null,
  digest text not null,
  first_time timestamptz not null default now(),
  told_level integer not null default 0,
  told_assets bytea,
  told_count integer not null default 0,
  primary key (organisation_id, id)
);

create table software_verdict (
  organisation_id integer not null references organisation on delete cascade,
  software uuid not null,
  verdict uuid not null,
  primary key (organisation_id, software)
);
create index on software_verdict (organisation_id, verdict);

create table threat_match (
  organisation_id integer not null references organisation on delete cascade,
  verdict uuid not null,
  is_certain boolean not null,
  threat_id text collate "C" not null,
  product text not null,
  source text not null,
  reason text not null,
  primary key (organisation_id, verdict, threat_id)
);
create index on threat_match (organisation_id, threat_id);

create table finding_threat (
  organisation_id integer not null,
  finding_id integer not null,
  threat_id text collate "C" not null,
  primary key (finding_id, threat_id),
  foreign key (organisation_id, finding_id) references finding (organisation_id, id) on delete cascade
);
create index on finding_threat (organisation_id, threat_id);

create table threat_backlog (
  organisation_id integer primary key references organisation on delete cascade,
  with_findings boolean not null
);
insert into threat_backlog select distinct organisation_id, true from asset;

alter table ticket add threat_id text, add threat_level text;
`;
