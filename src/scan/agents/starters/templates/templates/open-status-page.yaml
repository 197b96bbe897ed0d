id: open-status-page

info:
  name: Status page is open to anyone
  author: my-agent
  severity: medium
  description: The status page lists the settings of the service, which help to plan an attack.
  remediation: Put the page behind a login, or serve it only on an internal port.
  classification:
    cwe-id: CWE-200

http:
  - method: GET
    path:
      - '{{BaseURL}}/{{page}}'
    matchers-condition: and
    matchers:
      - type: status
        status: [200]
      - type: word
        words: ['"settings"']
