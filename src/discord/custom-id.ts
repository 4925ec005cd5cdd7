/** `route:arg:arg`. Only the last argument may hold a colon; its handler joins the pieces again. */
export function customId(route: string, ...args: (string | number | bigint)[]): string {
  return [route, ...args].join(':');
}

export function parseCustomId(id: string): { route: string; args: string[] } {
  const [route = '', ...args] = id.split(':');
  return { route, args };
}
