export default {
  notifications: {
    needs: 'SELF_READ_WRITE',
    foreign: 'own',
    call: () => ['{ notifications { notifications { message } } }'],
  },
  acknowledgeNotifications: {
    needs: 'SELF_READ_WRITE',
    foreign: 'own',
    call: () => ['mutation { acknowledgeNotifications { result } }'],
  },
};
