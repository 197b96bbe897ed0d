export const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

/** A KEV catalogue. Each entry is a CVE's id, or an object with `cveID`. */
export function kevText(entries, dateReleased = daysAgo(0)) {
  const vulnerabilities = entries.map((entry) => ({
    vendorProject: 'Example',
    product: 'Server',
    vulnerabilityName: 'Example Server Code Execution',
    dateAdded: '2024-03-01',
    shortDescription: 'A crafted request runs code.',
    requiredAction: 'Apply the update.',
    dueDate: '2024-03-22',
    knownRansomwareCampaignUse: 'Unknown',
    ...(typeof entry === 'string' ? { cveID: entry } : entry),
  }));
  return JSON.stringify({ catalogVersion: '1', dateReleased, count: entries.length, vulnerabilities });
}

/** `scores` are by CVE id. */
export function epssText(scores, date = daysAgo(0)) {
  const rows = Object.entries(scores).map(([id, score]) => `${id},${score},${score}\n`);
  return `#model_version:v2025.03.14,score_date:${date}\ncve,epss,percentile\n${rows.join('')}`;
}

export function importFeed(staff, format, content, name = format) {
  return staff.call(
    `mutation ($format: FeedFormat, $name: String, $files: [Upload!]!) {
      importAdvisoryFeed(format: $format, name: $name, files: $files) { feed { id advisoryCount } } }`,
    { format, name, files: [new File([content], `feed.${format === 'epss' ? 'csv' : 'json'}`)] },
  );
}
