// One whole game, boiled down to what the balance benchmark asks of it.
import { lossesWith } from '../../../src/engine/combat/danger.js';
import { fightOptions, likelyLoss, type Fight } from '../../../src/engine/combat/index.js';
import { standing, worstCase } from '../../../src/engine/combat/odds.js';
import { houseFor, startIn } from '../../../src/games/manor/index.js';
import { isLate } from '../../../src/games/manor/rules/clock.js';
import { offerHere } from '../../../src/games/manor/state.js';
import { type Turn, turnsOf } from '../policies/play.js';
import { isNewDoor, offered, type Policy } from '../policies/policy.js';
import { phoneLines, sentencesOf } from './cards.js';

export type Run = ReturnType<typeof runOf>;

export function runOf(seed: string, policy: Policy, { night = 1, readsCards = false } = {}) {
  const house = houseFor(seed, { found: [`night:${night - 1}`], level: night });
  const turns = [...turnsOf(startIn(house, seed), policy)];
  const { state, scene } = turns.at(-1)!;
  const offers = turns.flatMap((turn, at) => {
    const relics: string[] =
      turn.state.mode.is === 'room' ? (offerHere(turn.state) ?? []).flatMap(({ relic }) => relic ?? []) : [];
    return relics.length > 0 ? { relics, taken: turns[at + 1]?.state.relics?.at(-1) } : [];
  });
  const [finale] = turns.flatMap(({ state: { at, mode } }) =>
    at === house.study && mode.is === 'fight' ? mode.fight : [],
  );
  return {
    /** The fight with the master, as it began. */
    finale,
    isWon: scene.ending?.outcome === 'win',
    isDead: scene.ending?.outcome === 'death',
    isInStudy: state.at === house.study,
    isLate: isLate(state),
    relics: state.relics ?? [],
    score: scene.score ?? 0,
    moves: turns.length - 1,
    forced: turns.slice(0, -1).filter((turn) => sensibleOptions(turn) < 2).length,
    omen: house.rules.omen.id,
    offers,
    met: [
      `ending:${scene.ending?.id}`,
      ...(scene.ending?.found ?? []),
      ...state.hero.weapons.map(({ id }) => `weapon:${id}`),
    ],
    cards: readsCards
      ? turns.map((turn) => ({ lines: phoneLines(turn.scene).length, sentences: sentencesOf(turn.scene) }))
      : [],
  };
}

/** Not counted: Pockets, going back, giving up, and anything but the answer to a question. */
function sensibleOptions({ state, scene }: Turn): number {
  if (scene.question) return 1;
  if (state.mode.is === 'fight') return sensibleInFight(state.mode.fight);
  return offered(scene).filter((move) => isNewDoor(move) || (move.id !== 'pack' && !move.menu && !move.givesUp)).length;
}

/**
 * Each foe to hit; a guard that blocks 3 or reloads; flight from a round that could kill; a weapon that suits the foes
 * better; and, counted once, any item in a fight that is likely to cost a quarter of the health left.
 */
function sensibleInFight(fight: Fight): number {
  const { hero, condition } = fight;
  const can = (verb: string): boolean => fightOptions(fight).some((id) => id.startsWith(verb));
  const others = [
    condition.empty ?? worstCase(fight, false) - worstCase(fight, true) >= 3,
    can('flee') && worstCase(fight, false) >= hero.hp,
    can('weapon') && likelyLoss(fight) < lossesWith(fight, hero.weapons)[0]! - 1,
    can('item') && likelyLoss(fight) * 4 >= hero.hp,
  ];
  return (can('attack') ? standing(fight).length : 0) + others.filter(Boolean).length;
}
