import { expect, it } from 'vitest';
import { outlineStory } from '../../../src/games/ink/outline.js';
import { compiledText } from './play.js';

it('outlines knots, choices and endings, through conditions, tunnels and threads', () => {
  const { nodes, edges } = outlineStory(
    compiledText(`# ending: home = Home Again
VAR x = "a"
-> hall
== hall
<- hints
+ Knock [twice # shortcut: K] politely -> ring -> hall
* {x == "a"} [Pay {x} coins]
  {x == "b":
    -> cellar.stairs
  }
  Bye. # ending: home
  -> END
== hints
* [Ask] -> END
== ring
Ding.
->->
== cellar
= stairs
Down. -> END`),
  );
  const labelOf = (id: string) => nodes.find((node) => node.id === id)!.label;
  expect(edges.map(([from, to]) => `${labelOf(from)} > ${labelOf(to)}`).toSorted()).toEqual(
    [
      'Start > hall',
      'hall > hints',
      'hall > Knock twice',
      'hall > Pay … coins',
      'hints > Ask',
      'Ask > The End',
      'Knock twice > ring',
      'Knock twice > hall',
      'Pay … coins > cellar.stairs',
      'Pay … coins > Home Again',
      'cellar.stairs > The End',
    ].toSorted(),
  );
});
