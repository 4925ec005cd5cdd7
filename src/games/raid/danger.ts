// Who could fall in this round, and what would save them.
import { blowOf, intentOf, stanceOf, standing, worstCase } from '../../engine/combat/odds.js';
import { type Ally, isUp, sideOf, type TeamFight } from '../../engine/combat/team.js';
import type { Say } from '../../locales/index.js';

export function couldFall(team: TeamFight, ally: Ally, move: 'attack' | 'guard' | 'help' = 'attack'): boolean {
  const isGuarding = move === 'guard';
  const side = sideOf(team, ally);
  const blows = team.foes.map((foe, slot) => {
    const intent = intentOf(foe);
    if (intent.kind !== 'strike' || !team.marks[slot]?.includes(ally.seat)) return 0;
    const { damage, hits } = blowOf(side, foe, intent, isGuarding && !intent.pins);
    return damage * hits;
  });
  const counter = move !== 'attack' ? 0 : Math.max(0, ...standing(side).map((foe) => stanceOf(foe, 'counter')));
  const wear = worstCase({ ...side, foes: [] }, isGuarding);
  return isUp(ally) && blows.reduce((sum, blow) => sum + blow, counter + wear) >= ally.hero.hp;
}

/** Those whom a foe will strike, if someone else stands to cover them. */
export function coverable<T extends Ally>({ allies, marks }: { allies: T[]; marks: number[][] }): T[] {
  const up = allies.filter(isUp);
  return up.length > 1 ? up.filter(({ seat }) => marks.flat().includes(seat)) : [];
}

/** Explains the ☠️ beside their names. It names nobody, since a member may leave during the round. */
export function warning(team: TeamFight, say: Say, isBrief: boolean): string {
  if (!team.allies.some((ally) => couldFall(team, ally))) return '';
  const pastGuarding = team.allies.filter((ally) => couldFall(team, ally, 'guard'));
  const needsCover = coverable(team).some((ally) => pastGuarding.includes(ally));
  if (isBrief) return say(needsCover ? 'raid-warning-brief' : 'raid-warning');
  const isByBlow = team.allies.some((ally) => couldFall(team, ally, 'help'));
  const hope =
    pastGuarding.length > 0 ? 'fight-warning-no-guard' : isByBlow ? 'fight-warning-guard' : 'raid-warning-counter';
  return `${say('raid-warning')} ${say(needsCover ? 'raid-warning-cover' : hope)}`;
}
