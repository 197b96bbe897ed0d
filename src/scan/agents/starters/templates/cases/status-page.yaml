- name: An open page is reported
  http:
    - path: /status
      body: '{"settings": {"region": "eu"}}'
  expect: [open-status-page]

- name: A page behind a login is not
  http:
    - path: /status
      status: 401
  expect: []
