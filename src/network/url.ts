/** Ends the message about a malformed URL. That message must not quote the URL, which may hold a password. */
export const ESCAPING_ADVICE = "in a password, write % as %25, # as %23, / as %2F and ? as %3F";

/** Whether it is a URL with one of these protocols, and a name and password that can be decoded. */
export function isServerUrl(text: string, ...protocols: readonly string[]): boolean {
  try {
    const { protocol, username, password } = new URL(text);
    decodeURIComponent(`${username}:${password}`);
    return protocols.includes(protocol);
  } catch {
    return false;
  }
}
