/** This is separate from `open.ts`, so that reading the settings loads no database driver. */
export function isPostgresUrl(url: string): boolean {
  return /^postgres(?:ql)?:\/\//.test(url);
}
