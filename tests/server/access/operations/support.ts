const SEND = 'mutation ($text: String!) { sendContactMessage(subject: "Other", message: $text) { result } }';

export default {
  helpLinks: { needs: 'PUBLIC', call: () => ['{ helpLinks { docs faq website social } }'] },
  sendContactMessage: { needs: 'SELF_READ_WRITE', foreign: 'own', call: () => [SEND, { text: 'Hello' }] },
  // The Admin of the world has the server's first account, and so is its only staff.
  contactMessages: {
    needs: 'ADMIN',
    call: async ({ admin, SECRET }) => {
      await admin.call(SEND, { text: SECRET });
      return ['{ contactMessages { messages { message organisationName } } }'];
    },
  },
};
