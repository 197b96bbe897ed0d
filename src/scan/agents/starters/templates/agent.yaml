name: my-agent
version: 1.0.0
description: Finds a status page that shows its settings to anyone.
targets: [web, network]
templates: templates

arguments:
  - name: page
    type: string
    description: The path of the status page, without its first slash.
    default: status
