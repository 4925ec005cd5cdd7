// Who did what for whom: in the last round, and in the whole raid.
import { ENGLISH, type Say } from '../../locales/index.js';
import { listOf } from '../../text/list.js';
import { type Fight, present } from '../../engine/combat/index.js';
import { foeName } from '../../engine/combat/names.js';
import { intentOf } from '../../engine/combat/odds.js';
import { HAUNTING, isUp } from '../../engine/combat/team.js';
import { GUESTS } from '../manor/index.js';
import { firstToFit, HEADER_LINES } from './fit.js';
import type { RaidState } from './rules.js';
import { fightIn, nameAt } from './words.js';

const HELPS_TOLD = 2;

/** `room` is in lines. A joke, then the help that was given, then the blows, then details are left out to keep to it. */
export function recap(state: RaidState, say: Say, room = Infinity): string {
  const { team } = state;
  const { reports, foes } = team;
  const fight = fightIn(state, say);
  const blows = foes.map((_, slot) => {
    const hits = reports.flatMap((report) =>
      report.is === 'hit' && report.foe === slot ? `${nameAt(report.seat)} ${report.amount || '✕'}` : [],
    );
    return hits.length > 0 && `⚔️ ${say('raid-hits', { foe: foeName(fight, slot, say), hits: listOf(say, hits) })}`;
  });
  const haunts = foes.map((_, slot) => {
    const seats = reports.flatMap((report) => (report.is === 'haunt' && report.foe === slot ? report.seat : []));
    return (
      seats.length > 0 && say('raid-did-haunt', { ...subject(seats, say), whom: foeName(fight, slot, say, '.object') })
    );
  });
  const helps = reports.map(
    (report) =>
      'friend' in report && say(`raid-did-${report.is}`, { who: nameAt(report.seat), whom: nameAt(report.friend) }),
  );
  const wasted = reports.map(
    (report) => report.is === 'wasted' && say('raid-did-wasted', { who: nameAt(report.seat) }),
  );
  const away = reports.flatMap((report) => (report.is === 'away' ? nameAt(report.seat) : []));
  const absent = [tellLeavers(state, say), away.length > 0 && `💤 ${say('raid-did-away', { who: listOf(say, away) })}`];
  const allHelp = present([...helps, ...wasted, ...haunts]).join(' ');
  const [plain, falls] = [tellFoes(fight, team, say, false), tellFalls(team, say, state.phase === 'fight')];
  const { wounds, culprits } = tellWounds(fight, team, say);
  // A fall is worth pushing the message's header off the screen, unless the ending says that everyone fell.
  const briefest = firstToFit(room + (state.phase === 'lost' ? 0 : HEADER_LINES), [
    [...absent, culprits, falls],
    [...absent, culprits, tellFalls(team, say, false)],
    [...absent, culprits || plain],
  ]);
  return firstToFit(room, [
    [...absent, allHelp, ...blows, tellFoes(fight, team, say), wounds, falls],
    [...absent, allHelp, ...blows, plain, wounds, falls],
    [...absent, allHelp, ...blows, plain, culprits, falls],
    [...absent, present(wasted).join(' '), ...blows, plain, culprits, falls],
    [...absent, plain, culprits, falls],
    [briefest],
  ]);
}

/** A line for each thing that hurt someone, and one line that only names them all. */
function tellWounds(fight: Fight, { reports }: RaidState['team'], say: Say): { wounds: string; culprits: string } {
  const hurts = reports.flatMap((report) => {
    if (report.is !== 'hurt' || !report.by) return [];
    const { by, seat, amount } = report;
    if (by === 'fatigue') return { name: say('raid-fatigue'), cause: say('raid-fatigue'), seat, amount };
    const [foe, name] = [fight.foes[by.foe], foeName(fight, by.foe, say)];
    return foe ? { name, cause: `${name} (${intentOf({ ...foe, step: by.step }).name})`, seat, amount } : [];
  });
  const wounds = [...new Set(hurts.map(({ cause }) => cause))].map((cause) => {
    // Whoever covers a friend can take the same blow twice.
    const bySeat = new Map<number, number>();
    for (const { seat, amount } of hurts.filter((hurt) => hurt.cause === cause))
      bySeat.set(seat, (bySeat.get(seat) ?? 0) + amount);
    const losses = [...bySeat].map(([seat, amount]) => `${nameAt(seat)} −${amount}`);
    return `🩸 ${cause} → ${listOf(say, losses)}`;
  });
  const names = [...new Set(hurts.map(({ name }) => name))];
  return {
    wounds: wounds.join('\n'),
    culprits: names.length > 0 ? `🩸 ${say('raid-hurt-by', { foes: listOf(say, names) })}` : '',
  };
}

export function tellLeavers({ gone }: RaidState, say: Say): string {
  return gone.flatMap(({ seat, isNews }) => (isNews ? `🚪 ${say('raid-left', { who: nameAt(seat) })}` : [])).join('\n');
}

/** How the raid ended: with the boss's fall, or with the round that felled the team. */
export function tellLastRound(state: RaidState, say: Say, room: number): string {
  if (state.phase === 'lost') return recap(state, say, room);
  return present([tellLeavers(state, say), tellFoes(fightIn(state, say), state.team, say)]).join('\n');
}

/** What became of the foes. If nothing did, one of their deeds. Their own words are English jokes. */
function tellFoes(fight: Fight, { reports }: RaidState['team'], say: Say, hasJokes = say.language === ENGLISH): string {
  const events = reports.flatMap((report) => (report.is === 'foe' && 'foe' in report.event ? report.event : []));
  const who = (slot: number): string => foeName(fight, slot, say, '.subject');
  const news = events.flatMap(({ type, foe }) => {
    if (type === 'fell' && hasJokes) return `**${who(foe)} ${fight.foes[foe]?.enemy.falls}.**`;
    const isNews = type === 'fell' || type === 'interrupted' || type === 'regrew' || type === 'countered';
    return isNews ? `**${say(`raid-foe-${type}`, { who: who(foe) })}**` : [];
  });
  const deeds = events.flatMap((event) => ('deed' in event && hasJokes ? `${who(event.foe)} ${event.deed}.` : []));
  return [...new Set(news)].join(' ') || (deeds.at(-1) ?? '');
}

/** What the fallen can do is said only for the first of them, since a full card has no line to spare. */
function tellFalls({ allies, reports }: RaidState['team'], say: Say, hasAdvice: boolean): string | false {
  const down = allies.filter((ally) => !isUp(ally)).map(({ seat }) => seat);
  const fell = down.filter((seat) => reports.some((report) => report.is === 'hurt' && report.seat === seat));
  const advice = hasAdvice && fell.length === down.length && say('raid-fallen', { amount: HAUNTING });
  return fell.length > 0 && present([say('raid-hero-fell', subject(fell, say)), advice]).join(' ');
}

function subject(seats: number[], say: Say): { who: string; count: number } {
  return { who: listOf(say, seats.map(nameAt)), count: seats.length };
}

export function tellDeeds({ team, deeds }: RaidState, say: Say): string {
  const lines = team.allies.map(({ seat, guest }) => {
    const { damage = 0, ...helps } = deeds[seat] ?? {};
    const most = Object.entries(helps)
      // Raising a friend is rare, and is what they will remember.
      .sort((a, b) => Number(b[0].startsWith('revive')) - Number(a[0].startsWith('revive')) || b[1] - a[1])
      .slice(0, HELPS_TOLD)
      .map(([key, count]) => {
        const [is, friend] = key.split(' ') as ['cover' | 'mend' | 'revive' | 'setup', string];
        return say(`raid-often-${is}`, { whom: nameAt(Number(friend)), count });
      });
    return `${GUESTS[guest].emoji} **${nameAt(seat)}**: ${listOf(say, [say('raid-often-hit', { damage }), ...most])}`;
  });
  return lines.join('\n');
}
