// Players for fights. They see only the scene, and read its words as a person would.
import type { Move, Scene } from '../../../src/adventure/game.js';

interface Target {
  id: string;
  hp: number;
  text: string;
  /** The damage that its shown move does on average. */
  threat: number;
  /** An attack's average damage, and its odds of cancelling the shown move. */
  damage: number;
  stops: number;
}

export function isFight(scene: Scene): boolean {
  const has = (id: string): boolean => scene.moves.some((move) => move.id === id);
  return (has('guard') && has('attack:0')) || (has('back') && /^(An item takes|Changing weapon)/m.test(scene.text));
}

/** Hits the first foe standing, and guards only to reload. */
export function attackingFightMove(scene: Scene): string {
  return offered(scene).find(({ id }) => /^(attack:|guard|back)/.test(id))?.id ?? 'back';
}

/** Picks off threats, guards against big blows, and spends items on hard fights. */
export function carefulFightMove(scene: Scene): string {
  const moves = offered(scene);
  const can = (id: string): boolean => moves.some((move) => move.id === id);
  const fighters = (scene.panels ?? []).filter(({ text }) => /^[▰▱]+ \d/.test(text));
  const hero = fighters.find(({ text }) => text.includes('Guard:'))?.text ?? '';
  const foes = fighters.map(({ text }) => text).filter((text) => text !== hero);
  const wanted = wantedItems(hero, foes).find((name) => /🎒.*/.exec(hero)?.[0].includes(name));
  if (can('back')) return moves.find(({ label }) => wanted && label.startsWith(wanted))?.id ?? 'back';
  if (wanted) return 'item';

  const targets = moves
    .filter(({ id }) => id.startsWith('attack:'))
    .map((move, at) => target(move, foes[at] ?? ''))
    .sort((a, b) => worth(b) - worth(a));
  const [best] = targets;
  if (!best) return 'guard';

  const finishes = targets.length === 1 && best.stops >= 0.9;
  if (scene.text.includes('could kill you') && !finishes) {
    if (scene.text.includes('A guard may not') && can('flee')) return 'flee';
    if (scene.text.includes('A guard would') && !hero.includes('poised')) return 'guard';
  }
  const heavy = targets.filter(({ text }) => text.includes('💥'));
  const exposed = heavy.reduce((sum, foe) => sum + foe.threat * (foe === best ? 1 - foe.stops : 1), 0);
  return exposed >= 2.5 || (counter(best) > 0 && !finishes) ? 'guard' : best.id;
}

function offered(scene: Scene): Move[] {
  return scene.moves.filter(({ disabled }) => !disabled);
}

function numbers(text: string, pattern: RegExp): (number | undefined)[] {
  return (pattern.exec(text) ?? []).slice(1).map((digits) => (digits ? Number(digits) : undefined));
}

function healthOf(text: string): number {
  return numbers(text, /(\d+)\//)[0] ?? 0;
}

function threatOf(text: string): number {
  const [chance = 0, damage = 0, hits = 1] = numbers(text, /(\d+)% for \*\*(\d+)\*\*(?: ×(\d+))?/);
  return (chance / 100) * damage * hits;
}

function counter({ text }: Target): number {
  return numbers(text, /counters for (\d+)/)[0] ?? 0;
}

function target({ id, label }: Move, text: string): Target {
  const [chance = 0, min = 0, max = min] = numbers(label, /(\d+)% · (\d+)(?:–(\d+))?/);
  const hp = healthOf(text);
  const needed = Math.min(hp, numbers(text, /deal (\d+)/)[0] ?? hp);
  const enough = Math.min(1, Math.max(0, (max - needed + 1) / (max - min + 1)));
  return { id, hp, text, threat: threatOf(text), damage: (chance * (min + max)) / 200, stops: (chance / 100) * enough };
}

function worth(foe: Target): number {
  const urgency = /has your|stronger|avenges|poisons|fewer hits/.test(foe.text)
    ? 4
    : foe.text.includes('runs if')
      ? 1
      : 2.5;
  // Summons leave with their master, and come back if killed.
  if (foe.text.includes('leaves with')) return 0;
  return foe.stops * foe.threat + 2 * urgency * Math.min(1, foe.damage / foe.hp) - counter(foe);
}

/** The names of the items worth using now, best first. */
function wantedItems(hero: string, foes: string[]): string[] {
  const [hp = 0, maxHp = 0] = numbers(hero, /(\d+)\/(\d+)/);
  const threat = foes.reduce((sum, text) => sum + threatOf(text), 0);
  const left = foes.reduce((sum, text) => sum + healthOf(text), 0);
  const hard = left >= 22 || (hp <= 12 && left >= 8);
  const wishes: [boolean, ...string[]][] = [
    [threat >= 7 || threat >= hp / 2, 'Hand mirror', 'Pepper'],
    [hard, 'Whetstone', 'Brandy'],
    [hard && threat >= 3 && !hero.includes('in smoke'), 'Smoke pellet', 'Net'],
    [hard && threat < 6, 'Firebomb'],
    [threat < 6 && foes.some((text) => text.includes('undead') && healthOf(text) >= 8), 'Salt'],
    // Only lesser foes answer the bell, and their health gives them away.
    [hard && foes.length > 1 && foes.some((text) => /\/(\d|1[0-5])\b/.test(text)), 'Handbell'],
    [hp <= 10 && hp < maxHp && threat < 6 && left > 4, 'Tonic', 'Bandage'],
  ];
  return wishes.flatMap(([wanted, ...names]) => (wanted ? names : []));
}
