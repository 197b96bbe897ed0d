/** Apart from the HTTP client, which takes as long to load as thousands of ports take to sweep. */
export const USER_AGENT = 'Glacis (security scanner)';
