// A story from Twine is checked as ink, and reported in its author's terms.
import type { FromTwine } from '../../twine/translate.js';
import { describeReplay } from '../../../engine/stories/format-report.js';
import type { ChoiceSite, Explored } from '../../../engine/stories/report.js';
import type { InkPlay } from './summary.js';

type Findings = Pick<Explored, 'faults' | 'warnings' | 'houseRules'> & { play: InkPlay };

const NO_ENDING = 'No run came to an ending, so no result would be recorded. A passage with no link is an ending.';

export function inPassages(explored: Findings, { passages }: FromTwine, hasEnded: boolean): Findings {
  const { play, faults, warnings } = explored;
  // A passage's questions and loops are knots named after its own.
  const located = (site: ChoiceSite): ChoiceSite => ({
    ...site,
    passage: passages[site.id.split(/[._]/)[0] ?? ''] ?? 'start-up',
  });
  // Twine has no endings of its own, so nothing obliges a story to reach one.
  const traps = faults.flatMap(({ kind, replay }) =>
    kind === 'trap' && replay ? `No link leads to an ending from here: ${describeReplay(replay)}` : [],
  );
  const others = faults.filter(({ kind }) => kind !== 'trap');
  return {
    ...explored,
    play: {
      ...play,
      choices: { ...play.choices, missed: play.choices.missed.map(located) },
      endings: { ...play.endings, missed: play.endings.missed.map(({ name }) => ({ id: name, name })) },
    },
    faults: others.map((fault) => ({ ...fault, ...(fault.after && { after: located(fault.after) }) })),
    warnings: hasEnded || others.length > 0 ? [...warnings, ...traps] : [NO_ENDING],
  };
}
