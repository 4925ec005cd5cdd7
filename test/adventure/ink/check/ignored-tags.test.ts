import { expect, it } from 'vitest';
import { formatReport } from '../../../../src/adventure/ink/check/format.js';
import { exploreStory } from '../../../../src/adventure/ink/check/index.js';
import { conclude } from '../../../../src/adventure/ink/check/report.js';
import { compileStory } from '../../../../src/adventure/ink/compile.js';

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
  const { play } = exploreStory(text, { spent: (moves) => moves / 20 });
  expect(formatReport(conclude({ file: 'a.ink', problems: [], faults: [], play }))).toContain(
    'Tags that Parlor ignores: #ren, #theme, #image.',
  );
});
