import { expect, test } from 'vitest';
import { cardOf, compile, play, twee } from './play.js';

const upTo = (length) => [...Array(length).keys()];

// oxfmt-ignore
const CASES: [string, string, string[], string][] = [
  ['every form of link', 'Go [[Loft]], [[up->Loft]], [[Loft<-climb]] or [[on|Loft]].\n:: Loft\nDust.', [], 'Go __Loft__, __up__, __climb__ or __on__. [Loft] [up] [climb] [on]'],
  ['a link alone on its line, as a button only', 'A ladder.\n[[Climb it->Loft]]\n:: Loft\nDust.', [], 'A ladder. [Climb it]'],
  ['text styles', "''a'' //b// **c** *d* ~~e~~ (text-style: \"underline\")[f] `*g*`", [], '**a** *b* **c** *d* ~~e~~ __f__ \\*g\\*'],
  ['styles in a printed string', '(set: $s to "*thud* again")$s', [], '*thud* again'],
  ['arithmetic', '(set: $a to 7)(set: $a to it + 2)(put: $a / 2 into $b)$b (print: $a % 4 * 3 - 1) $unset', [], '4.5 2 0'],
  ['several settings in turn', '(set: $a to 1)(set: $a to 5, $b to $a)$a $b', [], '5 5'],
  ['if, else and unless', '(set: $n to 2)(if: $n > 2)[big](else-if: $n is 2)[two](else:)[small] (unless: $n < 1)[some]', [], 'two some'],
  ['comparisons that are shared', '(set: $a to 3, $b to 4, $c to 5)(if: $a is $b or $c)[x](if: $a is 1 or 3)[y](if: $a > 1 and < 3)[z](if: $a and $b > 3)[w](if: $a > 1 and it < 4)[v]', [], 'yv'],
  ['variables in a string', '(set: $n to "Ada")(print: "Hello $n")', [], 'Hello Ada'],
  ['display, also by a name that is worked out', '(set: $n to 2)(display: "Bin 1") (display: "Bin " + (str: $n))\n:: Bin 1\noats\n:: Bin 2\nrye', [], 'oats rye'],
  ['a go-to, which ends its passage', 'Lost(set: $a to 1)(go-to: "Loft")(set: $a to 2)\n:: Loft\n$a', [], '1'],
  ['link macros', '(link: "Pull")[(set: $a to 4)It gives. (link-goto: "Up", "Loft") now]\n:: Loft\n$a', ['Pull', 'Up'], '4'],
  ['a link that repeats', '(link-repeat: "Turn")[(set: $a to it + 1)$a]', ['Turn', 'Turn'], '2 [Turn]'],
  ['a click, only on words that are there', '(click: "sack")[Flour.](click: "rope")[Hemp.]A sack.', [], 'A sack. [sack]'],
  ['a click on a hook', '(click: ?a)[Flour.](click: ?b)[Hemp.]A [sack]<a|(if: false)[[rope]<b| ].', [], 'A sack. [sack]'],
  ['a replaced hook, which loses its links', '|door>[Go [[in->Loft]].] (link: "Bar it")[(replace: ?door)[Go [[round->Loft]].]]\n:: Loft\nDust.', ['Bar it'], 'Go __round__. [round]'],
  ['a hook that is replaced at once', '|a>[old](replace: ?a)[new]', [], 'new'],
  ['a hook that is run again', '(link: "Add")[(set: $n to 3)(rerun: ?sum)] |sum>[$n sacks]', ['Add'], '3 sacks'],
  ['changes to hooks that were shown, and no others', '(if: false)[|a>[x]|b>[y]](else:)[|a>[z]] (link: "Go")[(rerun: ?a)(replace: ?b)[w]]', ['Go'], 'z'],
  ['no change to a hook that is yet to come', '(replace: ?a)[new](rerun: ?a)|a>[old]', [], 'old'],
  ['no change to a hook inside one that was replaced', '|a>[x |b>[y]] (link: "Go")[(replace: ?a)[z](replace: ?b)[w]]', ['Go'], 'z'],
  ['columns, one under another', '|==\noats\n==|\nrye\n|==|\nsalt', [], 'oats rye salt'],
  ['verbatim words in a link', 'See [[`$g\\to x$`|Start]].', [], 'See __$g\\\\to x$__. [$g\\to x$]'],
  ['a numbered list', '0. oats\n0. rye\n\n0. salt', [], '1. oats 2. rye 1. salt'],
  ['a printed map', '(print: (dm: "oats", 1, "rye", 2))', [], 'oats: 1, rye: 2'],
  ['a cycling link, in its sentence', 'You see a (cycling-link: bind $a, "red", "tan") fox.', [], 'You see a red fox. **You see a** [red] [tan]'],
  ['a cycling link, once it is chosen', 'You see a (cycling-link: bind $a, "red", "tan") fox.\n[[Start]]', ['tan'], 'You see a **tan** fox. [Start]'],
  ['a second answer to a box', 'Word? (input-box: bind $w)(link-repeat: "Try")[(if: $w is "eel")[(go-to: "Loft")](else:)[No.]]\n:: Loft\nIn', ['cod', 'Try', '✏️ Word?', 'eel', 'Try'], 'In'],
  ['a default that turns out blank, with no button', '(set: $d to " ")Hm.(set: $n to (prompt: "Who?", $d))', [], 'Hm.'],
  ['a default that is worked out', '(set: $d to "Bo")Hm.(set: $n to (prompt: "Who?", $d))', [], 'Hm. [“Bo”]'],
  ['a long array and a long map', `(print: (a: ${upTo(100).join()})'s 77th) (print: (dm: ${upTo(100).join()}) contains 98)`, [], '76 true'],
  ['links within conditions within links', `${'(if: true)[(link: "On")['.repeat(15)}End${']]'.repeat(15)}`, ['On'], '__On__ [On]'],
  ['a long chain of else-ifs', `(set: $a to 29)(if: false)[]${upTo(30).map((n) => `.(else-if: $a is ${n})[${n}]`).join('')}`, [], `${'.'.repeat(30)}29`],
  ['visits and history', '(print: visits) (if: (history:) contains "Loft")[dusty] (if: (visited: "Loft"))[yes] [[Loft]]\n:: Loft\n(link-goto: "Back", (history:)\'s last)', ['Loft', 'Back'], '2 dusty yes __Loft__ [Loft]'],
  ['start-up, header and footer', 'Mill\n:: A [startup]\n(set: $a to 9)\n:: B [header]\nTop $a\n:: C [footer]\nFoot', [], 'Top 9 Mill Foot'],
  ['a prompt', '(set: $n to (prompt: "Who?", ""))Hello $n', ['Ada'], 'Hello Ada'],
  ['a text box', 'Who? (input-box: bind $n) [[Loft]]\n:: Loft\nHello $n', ['Ada', 'Loft'], 'Hello Ada'],
  ['an inventory', '(set: $i to (a: "key", "awl"))(set: $i to it + (a: "cup") - (a: "key"))(if: $i contains "cup")[(print: $i\'s length) (print: $i\'s 1st)](for: each _x, ...$i)[ _x]', [], '2 awl awl cup'],
  ['a last item that is set', '(set: $i to (a: 1, 2))(set: $i\'s last to 5)(print: $i\'s 2nd)', [], '5'],
];

test.each(CASES)('plays %s', (_, passages, steps, card) => {
  expect(cardOf(play(twee('Harlowe', passages), steps))).toBe(card);
});

test('draws every value of (random:) and (either:)', () => {
  const source = twee('Harlowe', '(random: 1, 2)(either: ...(a: "a", "b"))');
  const drawn = Array.from({ length: 20 }, (_, seed) => cardOf(play(source, [], `s${seed}`)));
  expect(new Set(drawn)).toEqual(new Set(['1a', '1b', '2a', '2b']));
});

test('ends the game where the story restarts', () => {
  const { scene } = play(twee('Harlowe', 'You fall. (restart:) [[Start]]'));
  expect(scene).toMatchObject({ text: 'You fall.', moves: [], ending: { name: 'Start' } });
});

test.each([
  ['(storylet: when true)', 'the macro (storylet:)'],
  ['(live: 1s)[(set: $a to it + 1)]', 'a (live:) that repeats'],
  ['(replace: ?nowhere)[x]', '(replace:) on ?nowhere'],
  ['|a>[(link: "Again")[(rerun: ?a)]]', '(rerun:) inside the hook that it runs'],
  ['word (replace: "word")[x]', '(replace:) on text'],
  ['(for: each _x, 1, 2)[ [[Start]] ]', 'a loop that does more than set and show'],
  ['(display: $name)', 'an included passage whose whole name is worked out'],
  ['(display: "Start")', 'passages that include each other without end'],
  ['(set: $a to "[[Start]]")', 'a link or macro inside a string'],
  ['(set: $a to "Hello $name")', 'a variable inside a string'],
  ['(if: $a ?? 2)[x]', 'code that Parlor cannot read'],
  ['<script>$a = 2</script>', 'JavaScript with $a ='],
  [`${'(if: true)['.repeat(13)}x${']'.repeat(13)}`, 'markup that is nested too deeply'],
  [`(print: ${upTo(50).join(' + ')})`, 'markup that is nested too deeply, or too long a calculation'],
  ['<input type="text">', 'an HTML <input>'],
])('refuses %s', (passages, what) => {
  const message = expect.stringContaining(`The passage "Start" uses ${what}`);
  expect(compile(twee('Harlowe', passages))).toMatchObject({ ok: false, problems: [{ message }] });
});
