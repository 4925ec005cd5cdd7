export const MAX_ADDRESS_LENGTH = 2000;

/** The name that a picture is stored under. */
export function pictureName(path: string): string {
  return path
    .replaceAll('\\', '/')
    .replace(/^(?:\.{0,2}\/)+/, '')
    .normalize()
    .toLowerCase();
}

export function isAddress(path: string): boolean {
  return /^(?:https?|data):/i.test(path);
}

/** Discord refuses a whole card for an address that is not well formed. */
export function asAddress(path: string): string | undefined {
  if (!URL.canParse(path)) return undefined;
  const { href } = new URL(path);
  const isSound = /^https:\/\/(?:[a-z\d][a-z\d-]{0,62}\.)+[a-z][a-z\d-]+(?::\d+)?\//.test(href);
  return isSound && href.length <= MAX_ADDRESS_LENGTH ? href : undefined;
}
