export default {
  androidDevices: { needs: 'READ', call: () => ['{ androidDevices { isOn devices { state } } }'] },
};
