/**
 * Three in four assets are subdomains and the rest addresses. Each has an owner, two tags and one or two services.
 * Each subdomain also has two DNS records, and each asset with HTTPS a certificate and a fingerprint.
 */
export async function seedAssets(pool, { organisationId: organisation }, count) {
  const term = `insert into asset_term (organisation_id, asset_id, source, name, value, detail, number, time)
    select ${organisation}, id`;
  const statements = `
    select setseed(0.41);
    insert into owner (organisation_id, name, folded_name, ownership_type)
    select ${organisation}, 'Team ' || n, 'team ' || n, case when n % 10 = 0 then 'ACQUISITION' else 'INTERNAL' end
    from generate_series(1, 50) n;
    insert into location (organisation_id, name, folded_name)
    select ${organisation}, 'Site ' || n, 'site ' || n from generate_series(1, 20) n;
    insert into tag (organisation_id, name, value, folded_name, folded_value)
    select ${organisation}, name, value, name, value from (
      select 'env', unnest(array['prod', 'staging', 'dev']) union all select 'app', 'app-' || generate_series(1, 200)) tags (name, value);

    insert into asset (organisation_id, kind, subtype, name, key, zone, identity, owner_id, location_id, live, created_time, observed_time)
    select ${organisation}, kind, case when kind = 'domain' then 'subdomain' end, key, key, 'public', 'public/' || kind || '/' || key,
      (select min(id) from owner where name = 'Team 1') + floor(random() * 50), 1 + floor(random() * 20), random() < 0.8,
      now() - random() * interval '700 days', now() - random() * interval '60 days'
    from (
      select case when n % 4 = 0 then 'ipv4' else 'domain' end as kind,
        case when n % 4 = 0 then host('10.0.0.0'::inet + n)
          else (array['api', 'www', 'mail', 'shop', 'vpn'])[n % 5 + 1] || '-' || n || '.brand-' || n % 97 || '.test' end as key
      from generate_series(1, ${count}) n) named;

    insert into asset_tag (organisation_id, asset_id, tag_id)
    select ${organisation}, id, unnest(array[1 + id % 3, 4 + id % 200]) from asset;

    ${term}, 'service', 'https', null, null, 443, null from asset where id % 10 < 7;
    ${term}, 'service', (array['http', 'http', 'ssh', 'smtp', 'http', 'rdp', 'http'])[id % 7 + 1], null, null,
      (array[80, 80, 22, 25, 8080, 3389, 80])[id % 7 + 1], null from asset;
    ${term}, 'dns', 'a', host('10.0.0.0'::inet + id / 4 * 4), null, null, created_time from asset where kind = 'domain';
    ${term}, 'dns', (array['mx', 'txt', 'cname'])[id % 3 + 1], 'edge-' || id % 1000 || '.provider.test', null, null, created_time
      from asset where kind = 'domain';
    ${term}, 'fingerprint', (array['nginx', 'apache', 'iis'])[id % 3 + 1], '1.' || id % 30 || '.0', null, null, created_time
      from asset where id % 10 < 7;
    ${term}, 'certificate', 'cn=' || key, md5(key), 'cn=authority ' || id % 6, null, created_time + interval '700 days'
      from asset where id % 10 < 7`;
  for (const statement of statements.split(';')) await pool.query(statement);
}

export const ASSET_PAGE = `query ($filter: AssetFilter, $orderBy: AssetOrder, $sort: Sort, $page: Int) {
  ngAssets(filter: $filter, orderBy: $orderBy, sort: $sort, page: $page, numberElements: 25) {
    pageInfo { count }
    assets { id kind key live riskRating lastSeenTime owner { name } location { name } tags { name value } } } }`;
