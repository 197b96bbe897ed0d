name: my-agent
version: 1.0.0
description: Finds a status page that shows its settings to anyone.
targets: [web]
module: agent.ts

arguments:
  - name: path
    type: string
    description: Where the status page is.
    default: /status

checks:
  - id: open-status-page
    title: Status page is open to anyone
    risk: medium
    cwe: [200]
    description: The status page lists the settings of the service, which help to plan an attack.
    recommendation: Put the page behind a login, or serve it only on an internal port.
