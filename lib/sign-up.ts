export const BY_INVITATION =
  'New accounts on this server are by invitation. Open the invite link that your GM sent you, or ask the host for an account.';

/** The token in the address of an invitation, which is where someone who signs up from one goes on to. */
export const inviteIn = (address: string): string | undefined => /\/join\/([\w-]{1,64})$/.exec(address)?.[1];
