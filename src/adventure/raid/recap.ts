// Who did what for whom: in the last round, and in the whole raid.
import type { Say } from '../../locales/index.js';
import { listOf } from '../../text/list.js';
import { present } from '../combat/index.js';
import { foeName } from '../combat/names.js';
import { type Report, sideOf } from '../combat/team.js';
import { GUESTS } from '../manor/guests.js';
import type { RaidState } from './rules.js';

const HELPS_TOLD = 2;

export function nameAt(seat: number): string {
  return `{seat:${seat}}`;
}

export function recap({ team }: RaidState, say: Say): string {
  const { reports, foes } = team;
  const fight = sideOf(team);
  const blows = foes.map((_, slot) => {
    const hits = reports.flatMap((report) =>
      report.is === 'hit' && report.foe === slot ? `${nameAt(report.seat)} ${report.amount}` : [],
    );
    return hits.length > 0 && `⚔️ ${say('raid-hits', { foe: foeName(fight, slot, say), hits: listOf(say, hits) })}`;
  });
  const tell = (report: Report): string | false => {
    if ('friend' in report)
      return say(`raid-did-${report.is}`, { who: nameAt(report.seat), whom: nameAt(report.friend) });
    if (report.is === 'wasted') return say('raid-did-wasted', { who: nameAt(report.seat) });
    if (report.is === 'haunt')
      return say('raid-did-haunt', { who: nameAt(report.seat), whom: foeName(fight, report.foe, say, '.object') });
    return (
      report.is === 'foe' &&
      'foe' in report.event &&
      `**${say(`raid-foe-${report.event.type}`, { who: foeName(fight, report.event.foe, say, '.subject') })}**`
    );
  };
  const told = (isFoes: boolean): string =>
    present(reports.filter(({ is }) => (is === 'foe') === isFoes).map(tell)).join(' ');
  return present([told(false), ...blows, told(true)]).join('\n');
}

export function tellDeeds({ team, deeds }: RaidState, say: Say): string {
  const lines = team.allies.map(({ seat, guest }) => {
    const { damage = 0, ...helps } = deeds[seat] ?? {};
    const most = Object.entries(helps)
      .sort((a, b) => b[1] - a[1])
      .slice(0, HELPS_TOLD)
      .map(([key, count]) => {
        const [is, friend] = key.split(' ');
        return say(`raid-often-${is}`, { whom: nameAt(Number(friend)), count });
      });
    return `${GUESTS[guest].emoji} **${nameAt(seat)}**: ${listOf(say, [say('raid-often-hit', { damage }), ...most])}`;
  });
  return lines.join('\n');
}
