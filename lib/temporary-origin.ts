/** A quick tunnel's address changes at each start, and a browser's cookies and storage stay behind with the old one. */
export const isTemporary = (origin: string | undefined): boolean => !!origin?.endsWith('.trycloudflare.com');
