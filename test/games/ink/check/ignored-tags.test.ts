import { expect, it } from 'vitest';
import { formatReport } from '../../../../src/engine/stories/format-report.js';
import { exploreStory } from '../../../../src/games/ink/check/index.js';
import { conclude } from '../../../../src/engine/stories/report.js';
import { compileStory } from '../../../../src/games/ink/compile/index.js';

it('names the tags that mean nothing to Parlor, commonest first', () => {
  const source = `# title: Chat
    # author: Ada
    # foe: crab = Crab, health 4, 70% for 2
    # crab falls: folds up
    VAR health = 9
    VAR fight_result = ""
    Hi. # theme: dark # speaker: Bo # IMAGE: a.png # CLEAR
    Yo. # ren # image b.png
    Oh. # ren
    * [No # UNCLICKABLE]
    * [Hit # fight: crab]
    - -> END`;
  const { text } = compileStory('a.ink', source, () => '') as any;
  const { play, summary } = exploreStory(text, { spent: (moves) => moves / 20 });
  expect(formatReport(conclude({ file: 'a.ink', problems: [], faults: [], play }), summary)).toContain(
    'Tags that Parlor ignores: #ren, #theme, #image.',
  );
});
