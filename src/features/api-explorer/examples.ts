export interface Example {
  title: string;
  query: string;
  variables?: Record<string, unknown>;
}

export const WHO_AM_I: Example = {
  title: 'Who am I?',
  query: `query {
  me {
    role
    organisation { id name }
  }
}
`,
};

/** A test runs each of them against a server. */
export const EXAMPLES: readonly Example[] = [
  WHO_AM_I,
  {
    title: 'List the latest scans',
    query: `query ($page: Int) {
  scans(page: $page, numberElements: 10) {
    pageInfo { count hasNext }
    scans { id title progress riskRating createdTime }
  }
}
`,
    variables: { page: 1 },
  },
  {
    title: 'Scan an app',
    query: `mutation ($file: Upload!, $assetType: String!) {
  createMobileScan(application: $file, assetType: $assetType) {
    scan { id progress }
  }
}
`,
    variables: { assetType: 'android' },
  },
  {
    title: 'Scan a site',
    query: `# Calling this is your statement that you may test the site.
mutation ($urls: [String]!) {
  createWebScan(urls: $urls, scanProfile: "Fast Scan") {
    scan { id progress }
  }
}
`,
    variables: { urls: ['https://shop.example.com/'] },
  },
  {
    title: "Read a scan's findings",
    query: `query ($scanId: Int!) {
  scan(scanId: $scanId) {
    progress
    riskRating
    vulnerabilities(riskRatings: [CRITICAL, HIGH, MEDIUM]) {
      pageInfo { count }
      vulnerabilities {
        riskRating
        location
        detail { title cwe }
      }
    }
  }
}
`,
    variables: { scanId: 1 },
  },
  {
    title: 'List open tickets',
    query: `query {
  tickets(statuses: [OPEN, REOPEN], orderBy: urgency) {
    pageInfo { count }
    tickets { key title priority dueDate assignedEmail }
  }
}
`,
  },
  {
    title: 'Mark a ticket as fixed',
    query: `# The next scan verifies the fix, or reopens the ticket.
mutation ($ticketKey: String!) {
  updateTicket(ticketKey: $ticketKey, ticket: { status: FIXED }) {
    ticket { key status }
  }
}
`,
    variables: { ticketKey: 'corp-1' },
  },
  {
    title: 'Add assets',
    query: `mutation ($assets: [NGAssetInput!]!) {
  createNgAssets(assets: $assets) {
    assets { id }
    errors { message }
  }
}
`,
    variables: { assets: [{ domain: { name: 'api.example.com' } }, { ipv4: { host: '192.0.2.10' } }] },
  },
  {
    title: 'Search the inventory',
    query: `query ($search: String) {
  ngAssets(searchQuery: $search) {
    pageInfo { count }
    assets {
      id
      owner { name }
      ... on NGDomainAssetType { name }
    }
  }
}
`,
    variables: { search: "type = 'domain'" },
  },
  {
    title: 'Export the inventory',
    query: `mutation {
  exportAssets {
    job { id status }
  }
}
`,
  },
  {
    title: 'Follow a job',
    query: `# Once it has a result, download /apis/job/result/ID/.
query ($jobId: String!) {
  job(jobId: $jobId) { status progress hasResult }
}
`,
    variables: { jobId: 'the id that the mutation gave' },
  },
];
