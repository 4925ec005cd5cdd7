import type { Intent, Strike } from '../types.js';

export function strike(name: string, chance: number, damage: number, deed: string, more?: Partial<Strike>): Intent {
  return { kind: 'strike', name, chance, damage, deed, ...more };
}

export function wait(name: string, deed: string): Intent {
  return { kind: 'wait', name, deed };
}
