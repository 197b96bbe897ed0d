export default {
  posture: {
    needs: 'READ',
    foreign: 'own',
    call: () => ['{ posture { riskiestAssets { asset { ... on NGDomainAssetType { name } } } } }'],
  },
};
