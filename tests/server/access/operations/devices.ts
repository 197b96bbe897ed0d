export default {
  androidDevices: {
    needs: 'READ',
    foreign: 'own',
    call: () => ['{ androidDevices { isOn devices { state } } }'],
  },
  serverDevices: { needs: 'STAFF', call: () => ['{ serverDevices { address devices { serial } } }'] },
};
