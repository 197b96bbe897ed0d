const read = (document) => ({ needs: 'READ', foreign: 'own', call: () => [document] });

export default {
  threats: read('{ threats { threats { id subjects exposures { exposures { evidence } } } } }'),
  threat: read('{ threat(advisory: "CVE-2021-44228") { subjects tickets { tickets { title } } } }'),
  threatCoverage: read('{ threatCoverage { gaps } }'),
};
