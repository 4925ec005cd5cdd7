import type { Ending } from '../../../engine/game.js';
import { storyGame, type CompiledStory } from '../game.js';
import { loadStory } from '../ink-json.js';
import { createSearch } from './exhaustive.js';
import { describeReplay } from '../../../engine/stories/format-report.js';
import { createGuide } from './guided.js';
import { createHouseRuleChecker } from './house-rules.js';
import { findIgnoredTags } from './ignored-tags.js';
import { checkOpening } from './opening.js';
import { surveyStory } from './survey.js';
import type { ExploreOptions } from '../../../engine/stories/reader.js';
import type { ChoiceSite, Coverage, Explored } from '../../../engine/stories/report.js';
import { runStages } from './stages.js';
import { createStateKey } from './state-key.js';
import { isThorough, summarise, type InkPlay } from './summary.js';
import { lastChoice, replayOf } from './trail.js';
import { inPassages } from './twine.js';
import { createWalker, type Walker } from './walker.js';

const SEEDS = ['check-1', 'check-2', 'check-3'];

/** Plays the text that `compileStory` made in as many ways as the budget permits. */
export function exploreStory(compiledText: string, options: ExploreOptions): Explored & { play: InkPlay } {
  const compiled = JSON.parse(compiledText) as CompiledStory;
  const story = loadStory(compiled);
  const survey = surveyStory(story);
  for (const site of options.sites ?? []) if (survey.choices.has(site.id)) survey.choices.set(site.id, site);

  const { twine } = compiled.parlor;
  const endings = compiled.parlor.endings.filter(({ id }) => !twine?.unsure.includes(id));

  const guide = createGuide();
  const ruleChecker = options.houseRules ? createHouseRuleChecker() : undefined;
  const walker: Walker = createWalker(storyGame(compiledText), survey, {
    beforeMove: options.beforeMove && ((trail) => options.beforeMove?.(replayOf(trail))),
    onArrival(position) {
      guide.notice(position, walker.tally.room);
      ruleChecker?.notice(position);
    },
  });
  const { tally } = walker;

  const search = createSearch(walker, survey.usesDice ? SEEDS : SEEDS.slice(0, 1), createStateKey(story, survey));
  const { searched, lengths } = runStages({
    walker,
    guide,
    search,
    usesDice: survey.usesDice,
    isCovered: () => tally.taken.size === survey.choices.size && endings.every(({ id }) => tally.endings.has(id)),
    spent(stage) {
      const { moves, taken, faults } = tally;
      options.onProgress?.({
        stage,
        moves,
        choicesReached: taken.size,
        choices: survey.choices.size,
        faults: faults.size,
      });
      return options.spent(moves);
    },
  });

  checkOpening(walker, compiled, survey, compiledText);

  const sampled = { seeds: survey.usesDice, answers: tally.sampledAnswers, fights: survey.hasFights };
  const ignoredTags = twine ? [] : findIgnoredTags(compiled);
  const play: InkPlay = {
    method: searched ? 'exhaustive' : 'guided',
    ...(searched && { states: searched.states }),
    moves: tally.moves,
    sampled: (['seeds', 'answers', 'fights'] as const).filter((what) => sampled[what]),
    choices: coverage([...survey.choices.values()].sort(bySource), tally.taken),
    endings: coverage<Ending>(endings, tally.endings),
    ...(lengths && { lengths }),
    ...(ignoredTags.length > 0 && { ignoredTags }),
  };
  const faults = [...tally.faults.values()]
    .sort((a, b) => a.trail.length - b.trail.length)
    .map(({ trail, ...fault }) => {
      const after = survey.choices.get(lastChoice(trail) ?? '');
      return { ...fault, ...(after && { after }), replay: replayOf(trail) };
    });

  const warnings: string[] = [];
  const [doubtful] = searched?.doubtful ?? [];
  if (doubtful) {
    warnings.push(`No answer that was tried leads to an ending from here: ${describeReplay(replayOf(doubtful))}`);
  } else if (tally.endings.size === 0 && faults.length === 0) {
    warnings.push(
      'No run came to an ending. Check that the story can reach -> END. ' +
        'If it returns to its menu instead, it plays, but no game finishes and no result is recorded.',
    );
  }
  const explored = {
    play,
    faults,
    warnings,
    ...(ruleChecker && { houseRules: ruleChecker.verdicts(play.endings.reached) }),
  };
  const found = twine ? inPassages(explored, twine, tally.endings.size > 0) : explored;
  return { ...found, summary: summarise(found.play), isThorough: isThorough(found.play) };
}

function coverage<Item extends { id: string }>(all: Item[], reached: { has(id: string): boolean }): Coverage<Item> {
  const missed = all.filter(({ id }) => !reached.has(id));
  return { total: all.length, reached: all.length - missed.length, missed };
}

function bySource(a: ChoiceSite, b: ChoiceSite): number {
  return (a.file ?? '').localeCompare(b.file ?? '', 'en') || (a.line ?? 0) - (b.line ?? 0);
}
