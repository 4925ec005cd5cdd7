// Each expected card is what the story's own engine shows, as near as a card can.
import { describe, expect, it } from 'vitest';
import { cardOf, compile, compiled, play, twee } from './play.js';
import { sweep } from '../../support/sweep.js';

const harlowe = (passages: string) => twee('Harlowe', passages);
const sugarcube = (passages: string) => twee('SugarCube', passages);
const shown = (source: string, ...steps: string[]) => cardOf(play(source, steps)).replaceAll('__', '');
const said = (source: string, file?: string) =>
  compile(source, file)
    .problems.map(({ message }) => message)
    .join('\n');

// oxfmt-ignore
describe.each([
  ['Harlowe', harlowe, [
    ['[[Bag]]\n:: Bag\nBag. (link-goto: "Back", $last)\n:: Foot [footer]\n(set: $last to (passage:)\'s name)', ['Bag', 'Back'], 'Bag [Bag]'],
    ['(set: $s to "red key")(set: $s to it - "red ")$s (count: "banana", "an") (count: (a: 1, 2, 3), 1, 2)', [], 'key 2 2'],
    ['(if: (dm: "a", 1, "b", 2) is (dm: "b", 2, "a", 1))[same](else:)[differ]', [], 'same'],
    ['(if: false)[x](text-colour: red)[red](else:)[else]', [], 'red'],
    ['Door. (css: "display:none")[42 (set: $a to 1)[[Vault]]] $a\n:: Vault\nGold.', [], 'Door. 1'],
    ['Name: (input-box: bind $n) [[On]]\n:: On\n(set: $a to "BOB", $b to "Bob")(if: $a is $b)[Same](else:)[Not] (if: $n is "bob")[Hi]', ['Bob', 'On'], 'Not Hi'],
    ['Name: (input-box: bind $n) [[On]]\n:: On\n(if: $n is "")[Nobody]', ['Continue', 'On'], 'Nobody'],
    ['(set: $n to it + 1)n=$n [[Pit]]\n:: Pit\n(set: $n to 50)(link-undo: "Oops")', ['Pit', 'Oops'], 'n=1 Pit [Pit]'],
    ['Hall. (link-undo: "Oops")[[Pit]]\n:: Pit\n(undo:)', ['Pit'], 'Hall. Pit [Pit]'],
    ['|a)[Key (set: $n to it + 1)[[Out]]] (link: "Look")[(show: ?a)]\n:: Out\n$n', ['Look', 'Out'], '1'],
    ['Wall. |a>[[[Out]]] (link: "Burn")[(hide: ?a)] [[Stay]]\n:: Out\nx\n:: Stay\ny', ['Burn'], 'Wall. Burn Stay [Stay]'],
    ['(if: false)[Late]<a| (link: "Look")[(show: ?a)]', ['Look'], 'Late'],
    ['(checkbox: bind $a, "Hat") [[On]]\n:: On\n$a', ['☐ Hat', 'On'], 'true'],
    ['(joined: "-", ...(dm-names: (dm: "b", 1, "a", 2))) (print: (sorted: ...(shuffled: 3, 1, 2)))', [], 'a-b 1,2,3'],
    ['(either: "[[Out]]", "[[Out]]")\n:: Out\nOut.', ['Out'], 'Out.'],
    ['(set: $to to "Out")(print: "[[Go->" + $to + "]]")\n:: Out\nOut.', ['Go'], 'Out.'],
    ['Hall. (link: "Save")[(if: (save-game: "A"))[Saved]](if: (saved-games:) contains "A")[(link: "Load")[(load-game: "A")]]', [], 'Hall.'],
    ['|a>[b] end (append: ?a)[c](prepend: ?a)[a]', [], 'abc end'],
    ['(upperfirst: "RED KEY") (upperfirst: "2key")', [], 'Red KEY 2key'],
    ['(link-repeat: "Dig")[(link: "Take")[(set: $n to it + 1)n=$n]]', ['Dig', 'Dig', 'Take'], 'n=1 [Dig] [Take]'],
    ['(link-repeat: "Dig")[(link: "Take")[(set: $n to it + 1)n=$n]]', ['Dig', 'Dig', 'Take', 'Take'], 'n=2 [Dig]'],
    ['(link-rerun: "Dig")[(set: $n to it + 1)n=$n (if: $n is 1)[[[Out]]]]\n:: Out\nx', ['Dig', 'Dig'], 'n=2 [Dig]'],
    ['(for: each _i, ...(range: 1, 20))[(if: (random: 1, 2) is 1 or 2)[a](else:)[X]]', [], 'a'.repeat(20)],
    ['(set: $a to (a: "p", "p", "p"))(for: each _i, ...(range: 1, 20))[(print: $a\'s (random: 1, 3))]', [], 'p'.repeat(20)],
    ['(set: $s to "abc")(set: $s\'s 1st to "z")$s', [], 'zbc'],
    ['Wall. |s>[Key [[Out]]]\n:: Out\nx\n:: S [stylesheet]\ntw-hook[name="s"]{display:none}', [], 'Wall.'],
    ['|a)[] (link: "Dig")[(replace: ?a)[Gold.]]', ['Dig'], 'Gold.'],
  ]],
  ['SugarCube', sugarcube, [
    ['<<set _to to "A">>[[Left|_to]] <<set _to to "B">>[[Right|_to]]\n:: A\nCellar.\n:: B\nAttic.', ['Left'], 'Cellar.'],
    ['<<set $b to []>><<= $b is []>> <<= $b == "">> <<= $b == 0>> <<= [1] + [2]>>', [], 'false true true 12'],
    ['<<for _i range 20>><<switch random(1, 2)>><<case 1>>a<<case 2>>a<<default>>X<</switch>><</for>>', [], 'a'.repeat(20)],
    ['<<set $a to ["k", "r"]>><<= $a.includesAll(["k", "r"])>> <<= $a.includesAll("k", "z")>> <<= $a.includesAny(["z", "r"])>> <<= $a.includesAny("z")>><<set $a.delete(["k"])>> $a', [], 'true false true false r'],
    ['Wall. <em class="g">Key</em><a hidden data-passage="Out">Cheat</a>\n:: Out\nx\n:: S [stylesheet]\n.g{display:none}', [], 'Wall.'],
    ['Hall. <<link "Save game">><<run UI.saves()>><</link>>', [], 'Hall.'],
    ['<<set $a to 1>><<set $b to $a++>><<set $c to --$b>>$a $b $c', [], '2 0 0'],
    ['<<set $x to 0>><<timed 200ms>><<set $x to 1>>Bell.<</timed>> [[Next]]\n:: Next\nx=$x', ['Next'], 'x=1'],
    ['Gap. <span id="d">[[Bridge]]</span> <<link "Burn">><<addclass "#d" "gone">><</link>>\n:: Bridge\nx\n:: S [stylesheet]\n.gone{display:none}', ['Burn'], 'Gap. Burn [Burn]'],
    ['<div id="d" class="gone">Gold.</div><<link "Dig">><<removeclass "#d" "gone">><</link>>\n:: S [stylesheet]\n.gone{display:none}', ['Dig'], 'Gold. [Dig]'],
    ['Wall. @@display:none;[[Vault]]@@<div hidden>[[Vault]]</div>\n:: Vault\nx', [], 'Wall.'],
    ['<<set $n to ($n or 0) + 1>>n=$n [[Bag]]\n:: Bag\n<<set $n to 9>>[[Bag]] <<back>>', ['Bag', 'Bag', 'Back'], 'n=1 Bag [Bag]'],
    ['<<checkbox "$a" "no" "yes">> Hat\n<<radiobutton "$b" 1 checked>> One\n<<radiobutton "$b" 2>> Two\n[[On]]\n:: On\n$a $b', ['☐ Hat', '○ Two', 'On'], 'yes 2'],
    ['<<= (10 / 3).toFixed(2)>> <<= setup.max + setup.tools.length>> <<= setup.own>>\n:: StoryInit\n<<set setup.own to 4>>\n:: J [script]\nsetup.max = 5; // most\nsetup.tools = [\n"a", "b"\n];', [], '3.33 7 4'],
    ['<<set $n to 2>><<print "[[Go|Room " + $n + "]]">>\n:: Room 2\nTwo.', ['Go'], 'Two.'],
    ['<<if settings.gore>>Blood.<</if>><<if Save.autosave.ok()>>Load<</if>>\n:: J [script]\nSetting.addToggle("gore", { default: true });\n$(document).on("keyup", (event) => {\n  if (event.key === "ArrowLeft") Engine.backward();\n});', [], 'Blood.'],
    ['<span id="a">Old</span> [[B]] <<done>><<replace "#a">>New [[A]]<</replace>><</done>>\n:: A\nx\n:: B\ny', [], 'New A B [A] [B]'],
    ['<<listbox "$a">><<option "One" 1>><<option "Two" 2>><</listbox>>a=$a', [], 'a=1 [One] [Two]'],
    ['<<cycle "$a">><<option "One" 1>><<option "Two" 2 selected>><</cycle>> a=$a', [], 'Two a=2 [One] [Two]'],
    ['<<set $a to 2>><<listbox "$a" autoselect>><<option "One" 1>><<option "Two" 2>><</listbox>>a=$a', [], 'a=2 [One] [Two]'],
    ['<<set $a to [1, 2]>><<for _x range $a>><<run $a.push(_x)>><</for>><<set $a[0] to 3>>$a', [], '3, 2, 1, 2'],
    ['<<set $a to "Ada">>[["Greet " + $a|A]] [[Ask $a|A]] [["Hi," I say|A]]\n:: A\nx', [], 'Greet Ada Ask $a "Hi," I say [Greet Ada] [Ask $a] ["Hi," I say]'],
    ['<<set $a to "Ada">><<linkreplace "Ask $a">>x<</linkreplace>> <<link [[Tell $a|A]]>><</link>>\n:: A\nx', [], 'Ask Ada Tell $a [Ask Ada] [Tell $a]'],
    ['<<set $a to [{n: 1}, {n: 2}], $b to $a[1], $i to 1>><<= $a is $a>> <<= $b is $a[$i]>> <<= $b == $a[1]>> <<= $b isnot $a[0]>> <<= $b is {n: 2}>>', [], 'true true true true false'],
    ['<<= "rED".toUpperFirst()>> <<= "2key".toUpperFirst()>>', [], 'RED 2key'],
    ['<<= [[1].length, 2]>> <<link [[On >>|A]]>><</link>>\n:: A\nx', [], '1, 2 On >> [On >>]'],
  ]],
] as const)('%s', (_, story, cases) => {
  it.each(sweep(cases.slice(0, 6), cases) as any)('plays %j', (passages: string, steps: string[], card: string) => {
    expect(shown(story(passages), ...steps)).toBe(card);
  });
});

it('unescapes a line of Twee that begins with colons', () => {
  expect(play(harlowe('Sign:\n\\:: keep out')).scene.text).toBe('Sign:\n:: keep out');
});

describe('an ending', () => {
  const endingsOf = (passages: string) => compiled(harlowe(passages)).info.endings.map(({ name }) => name);

  it('may be a passage that only offers to play again, or be named by a tag', () => {
    const story = '[[Sea]] [[Pit]]\n:: Sea\nYou drown. [[Try again->Start]]\n:: Pit [ending:Deep-Down]\nDark. [[Sea]]';
    expect(endingsOf(story)).toEqual(['Sea', 'Deep Down']);
    expect(play(harlowe(story), ['Sea']).scene.ending?.name).toBe('Sea');
    expect(said(harlowe(story))).toContain('so they end the game: "Sea"');
  });

  it.each([
    ['a side page', '[[Bag]] [[Out]]\n:: Bag\nEmpty. [[Back->Start]]'],
    ['a hub that remembers', '(if: $key)[[[Out]]] [[Yard]]\n:: Yard\n[[Shed]]\n:: Shed\n[[Try again->Start]]'],
    ['a loop that counts', '[[Out]] [[Pit]]\n:: Pit\n(set: $deaths to it + 1)[[Try again->Start]]'],
    [
      'the end of a corridor',
      '[[Out]] [[Hall]]\n:: Hall\nYou reach the end of the corridor. [[Look around again->Start]]',
    ],
    ['a tagged passage', '[[Out]] [[Pit]]\n:: Pit [no-ending]\n[[Try again->Start]]'],
  ])('is not %s', (_, story) => {
    expect(endingsOf(`${story}\n:: Out\nFree.`)).toEqual(['Out']);
  });
});

it('a roll that is used twice is still made afresh each time round', () => {
  const story = '<<for _i range 30>><<switch random(1, 2)>><<case 1>>a<<case 2>>b<</switch>><</for>>';
  expect(shown(sugarcube(story))).toMatch(/^(?=.*ab)(?=.*ba)[ab]{30}$/);
});

it.each([
  [sugarcube('<<= parseInt("11", 2)>>'), 'parseInt() with a starting place or a base'],
  [sugarcube('<<= "a,a".indexOf("a", 1)>>'), 'indexOf() with a starting place or a base'],
  [harlowe('(set: $c to (css: "display:none"))$c[Key]'), 'a stored (css:) that hides text'],
  [harlowe("(print: (a: 1, 2, 3)'s (a: 1, 2))"), 'several positions'],
  [
    harlowe('(link: "Take")[(set: $k to true)](live: 1s)[(if: $k is true)[[[Out]]]]\n:: Out\nx'),
    'a (live:) whose links wait',
  ],
])('refuses by name what would play differently: %#', (source, cause) => {
  expect([compile(source).ok, said(source)]).toEqual([false, expect.stringContaining(cause)]);
});

describe('a report', () => {
  it('tells lost logic from lost decoration', () => {
    const story =
      '<<timed 1s>><<set $x to 1>><</timed>><p class="tip">Psst</p><<audio "a" play>>\n:: S [stylesheet]\n.tip{display:none} a:hover .tip{display:block}';
    expect(said(sugarcube(story)).split('\n')).toEqual([
      'Logic is left out or changed in "Start": a timer sets a variable, which happens at once.',
      'Logic is left out or changed in "Start": the stylesheet hides .tip only at times, so its text and links are always shown.',
      'Decoration is left out: the stylesheet, <<audio>>.',
    ]);
  });

  it('says that a typed answer is compared forgivingly', () => {
    expect(said(harlowe('(input-box: bind $word) [[On]]\n:: On\n(if: $word is "Open")[In]'))).toContain(
      'as with $word',
    );
  });

  it('names an archive, a repeated passage, and what Parlor does by itself', () => {
    const story = (name: string) =>
      `<tw-storydata name="${name}" format="Harlowe"><tw-passagedata name="Start">a</tw-passagedata><tw-passagedata name="Start">(icon-undo:)</tw-passagedata></tw-storydata>`;
    expect(said(story('One') + story('Two'), 'all.html')).toMatch(
      /archive of 2 stories, and only the first, "One".*\nTwo passages are called "Start".*\n.*left out: Undo and Restart/,
    );
  });

  it.each([
    [harlowe('[[a '.repeat(5000)), '10,000 [ that are never closed'],
    [harlowe('(set: $a to "[[Out]]")$a'), 'a link or macro inside a string that is not printed at once'],
    [
      sugarcube('<<for _x range $a>><<run $a.deleteAll(_x)>><</for>>'),
      'a loop that changes $a while it goes through it',
    ],
    [sugarcube('<<for _x range $a>><<set _x.hp to 0>><</for>>'), 'an array or object under two names'],
    [harlowe('(link-repeat: "Roll")[(link-goto: "Go", $to)]'), 'a link that is added again and again'],
    [sugarcube('[["Greet " + $a.padEnd(9)|Start]]'), 'the JavaScript method .padEnd()'],
    [sugarcube('<<if $a++ > 1>>x<</if>>'), '++ inside a condition'],
    [
      sugarcube('<<= setup.n>>\n:: J [script]\nsetup.n = 1;\nsetup.n++;'),
      'setup.n, to which JavaScript gives more than a constant',
    ],
  ])('refuses by name (%#)', (story, cause) => {
    expect(compile(story).ok).toBe(false);
    expect(said(story)).toContain(cause);
  });
});
