// Turns what earlier seasons saved into today's shape. The rules know nothing of the old ones.
import { isOldMenuMove, withEmojis } from '../../engine/combat/index.js';
import type { Input } from '../../engine/game.js';
import { must } from '../../engine/must.js';
import { SAVE_VERSION, type House, type ManorState, type Rules } from './state.js';

type Lacking<Whole, Key extends keyof Whole> = Omit<Whole, Key> & Partial<Pick<Whole, Key>>;

/** A state as any release saved it. */
export type Save = Lacking<ManorState, 'house' | 'left' | 'night' | 'twists' | 'log'>;

/**
 * The first season had no clock, and weaker foes. With no twists nothing takes time, time left scores nothing and
 * foes keep their strength, so that a score still compares with that season's others.
 */
const STOPPED_CLOCK: Rules = { minutes: 120, twists: {}, omen: { id: 'stopped' }, guests: [], nights: [], night: 1 };

export function readHouse(text: string): House {
  return upgradeHouse(JSON.parse(text) as House);
}

/** `editionsHouse` is used unless the save holds its own. */
export function upgrade(save: Save, editionsHouse?: House): ManorState {
  if (save.version !== SAVE_VERSION)
    throw new Error(`This Manor save is version ${save.version}, and this build reads version ${SAVE_VERSION}.`);
  const house = save.house ? upgradeHouse(save.house) : must(editionsHouse, 'house for this save');
  const { minutes, night, twists } = house.rules;
  const log = save.log ?? Array.from({ length: save.keys }, () => 'key' as const);
  const state = { left: minutes, night, twists, ...save, log, house };
  if (save.left !== undefined || save.mode.is !== 'fight') return state;
  // During a first-season fight, only the fight's copy of the hero was kept up to date.
  return { ...state, hero: save.mode.fight.hero, mode: withEmojis(save.mode) };
}

/** What a button of an old scene means today. Undefined if it only needs the scene to be drawn again. */
export function upgradeInput({ house }: ManorState, input: Input): Input | undefined {
  if (input.kind !== 'move') return input;
  if (isOldMenuMove(input.id)) return undefined;
  return input.id === 'hurry' ? { ...input, id: `go:${house.study}` } : input;
}

function upgradeHouse(house: Lacking<House, 'rules' | 'season'>): House {
  if (house.season) return house as House;
  if (house.rules) return { ...house, rules: house.rules, season: 2 };
  const rooms = house.rooms.map((room) => ({ ...room, telling: 0 }));
  return { ...house, rooms, enemies: withEmojis(house.enemies), rules: STOPPED_CLOCK, season: 1 };
}
