export default {
  androidDevices: { needs: 'READ', call: () => ['{ androidDevices { isOn devices { state } } }'] },
  serverDevices: { needs: 'STAFF', call: () => ['{ serverDevices { address devices { serial } } }'] },
};
