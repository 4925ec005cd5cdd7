import { expect, test } from 'vitest';
import { cardOf, compile, play, twee } from './play.js';

const PASSWORD =
  'Word? <<textbox "$w" "">> <<button "Try">><<if $w is "eel">><<goto "Loft">><<else>><<replace "#e">>Wrong.<</replace>><</if>><</button>><span id="e"></span>\n:: Loft\nIn';

// oxfmt-ignore
const CASES: [string, string, string[], string][] = [
  ['every form of link', 'Go [[Loft]], [[up->Loft]], [[Loft<-climb]], [[on|Loft]] or <a data-passage="Loft">in</a>.\n:: Loft\nDust.', [], 'Go __Loft__, __up__, __climb__, __on__ or __in__. [Loft] [up] [climb] [on] [in]'],
  ['a setter, and a target in a variable', '<<set $to to "Loft">>[[Up|$to][$a to 3]]\n:: Loft\n$a', ['Up'], '3'],
  ['text styles', "''a'' //b// __c__ ==d== *e*", [], '**a** *b* __c__ ~~d~~ \\*e\\*'],
  ['arithmetic and print', '<<set $a to 7; $a += 2>><<set $a++>><<= $a / 4>> <<print "n" + $a % 3>> <<= 100>> $unset', [], '2.5 n1 100 $unset'],
  ['if and switch', '<<set $n = 2>><<if $n gt 2>>big<<elseif $n is 2 and not $x>>two<<else>>small<</if>> <<switch $n>><<case 1>>a<<case 2 3>>b<<default>>c<</switch>>', [], 'two b'],
  ['include and widgets', '<<include "Bin">> <<sacks 3>>\n:: Bin\noats\n:: W [widget]\n<<widget "sacks">>_args[0] sacks<</widget>>', [], 'oats 3 sacks'],
  ['a goto, which lets its passage finish', 'Lost<<set $a to 1>><<goto "Loft">><<set $a to 2>>\n:: Loft\n$a', [], '2'],
  ['link macros', '<<link "Pull">><<goto "Loft">><<set $a to 4>><</link>>\n:: Loft\n<<linkreplace "Look">>$a <<button "Down" "Start">><</button>><</linkreplace>>', ['Pull', 'Look'], '4 __Down__ [Down]'],
  ['a link that does nothing, as its words', 'A <<link "knot">><</link>>.', [], 'A knot.'],
  ['a replaced element, which loses its links', '<span id="door">Go [[in|Loft]].</span> <<link "Bar">><<replace "#door">>Go [[round|Loft]].<</replace>><</link>>\n:: Loft\nDust.', ['Bar'], 'Go __round__. [round] [Bar]'],
  ['visits and history', '<<= visited()>> <<= previous()>> <<if hasVisited("Loft")>>dusty<</if>> [[Loft]]\n:: Loft\n<<return "Back">>', ['Loft', 'Back'], '2 Loft dusty __Loft__ [Loft]'],
  ['start-up, header and footer', 'Mill\n:: StoryInit\n<<set $a to 9>>\n:: PassageHeader\nTop $a <br>\n:: PassageFooter\n<br> Foot', [], 'Top 9 Mill Foot'],
  ['a text box with a blank default', 'Who? <<textbox "$n" " ">>', [], 'Who? [Continue]'],
  ['a text box', 'Who? <<textbox "$n" "">> [[Loft]]\n:: Loft\nHello $n', ['Ada', 'Loft'], 'Hello Ada'],
  ['a text box that leads on, beside a link', 'Who? <<textbox "$n" "" "Loft">> [[Bin]]\n:: Loft\nHello $n\n:: Bin\noats', ['Ada'], 'Who? **Ada** __Bin__ […] [Bin]'],
  ['the passage of such a box', 'Who? <<textbox "$n" "" "Loft">> [[Bin]]\n:: Loft\nHello $n\n:: Bin\noats', ['Ada', '…'], 'Hello Ada'],
  ['a form, with each answer in its place', 'Name: <<textbox "$n" "">>, <<cycle "$h">><<option "dark">><<option "red">><</cycle>> hair.\n[[Start]]', ['A$&b', 'red'], 'Name: **A$&b**, **red** hair. [Start]'],
  ['a box whose answer is turned down', PASSWORD, ['cod', 'Try'], 'Wrong. [Try] [✏️ Word?]'],
  ['a new answer, in place of the refusal', PASSWORD, ['cod', 'Try', '✏️ Word?', 'eel'], '**eel** [Try] [✏️ Word?]'],
  ['a second answer to such a box', PASSWORD, ['cod', 'Try', '✏️ Word?', 'eel', 'Try'], 'In'],
  ['a drawing', '<?xml version="1.0"?><svg><g/></svg>A mill.', [], 'A mill.'],
  ['a # that is no heading', '<pre> # ls &#39;a&#39;</pre>', [], "\\# ls 'a'"],
  ['a Set', '<<set $s to new Set()>><<run $s.add("key")>><<run $s.add("awl")>><<run $s.add("key")>><<if $s.has("key") and not $s.has("cup")>>$s.size<</if>><<for _x range $s>> _x<</for>>', [], '2 key awl'],
  ['a widget that is given a variable and a passage', '<<ask "$n" "Loft">>\n:: Loft\nHello $n\n:: W [widget]\n<<widget "ask">>Who? <<textbox _args[0] "" _args[1]>><</widget>>', ['Ada'], 'Hello Ada'],
  ['a widget that changes its arguments', '<<go "Bin">>\n:: Bin\noats\n:: Loft\ndust\n:: W [widget]\n<<widget "go">><<set _args to ["Loft"]>><<goto _args[0]>><</widget>>', [], 'dust'],
  ['an inventory', '<<set $i to ["key"].concat(["awl"])>><<run $i.push("cup")>><<run $i.delete("key")>><<if $i.includes("cup")>>$i.length<</if>><<for _x range $i>> _x<</for>>', [], '2 awl cup'],
  ['objects', '<<set $p to {hp: 3}>><<set $was to $p.hp>><<set $p.hp -= 1>>$was $p.hp', [], '3 2'],
  ['temporary variables, which last one passage', '<<set _t to 1>>[[Loft]]\n:: Loft\n<<if ndef _t>>gone<</if>>', ['Loft'], 'gone'],
  ['null, which is not undefined', '<<set $n to null>><<= def $n>> <<= $u is null>> <<= $u == null>> <<= $n == 0>> <<= $n + 1>> $n', [], 'true false true false 1 $n'],
  ['infinity', '<<set $best to 1 / 0>><<= $best gt 5>>', [], 'true'],
  ['a negative index, which finds nothing', '<<set $a to [1, 2]>><<set $i to 0>><<= ndef $a[$i - 1]>> $a[$i] <<= $a.last()>>', [], 'true 1 2'],
  ['dashes and numbered lists', 'a -- b\n# oats\n# rye', [], 'a — b 1. oats 2. rye'],
  ['two replaced numbers, apart', '<span id="a">1</span>, <span id="b">2</span> <<link "Go">><<replace "#a">>9<</replace>><<replace "#b">>6<</replace>><</link>>', ['Go'], '9 6 [Go]'],
  ['a quote within a quote', '>>oats', [], '> oats'],
  ['a loop, without its last line break', '<<for _i to 0; _i lt 3; _i++>>_i\n<</for>>', [], '012'],
  ['<<done>>, after the rest', '<<set $a to 1>><<done>><<set $a to 2>><<replace "#a">>new<</replace>><</done>>$a <span id="a">old</span>', [], '1 new'],
  ['the passages of its own interface', 'Mill\n:: StoryInterface\n<div id="passages"></div><div data-passage="Bar"></div>\n:: Bar\nSee [[Start]].\n:: StoryCaption\nUnseen', [], 'Mill See __Start__. [Start]'],
  ['a worked-out default that is unset', 'Who? <<textbox "$n" $n>>', [], 'Who?'],
  ['delayed text, at once', 'Wait. <<timed 1s>>Now.<</timed>>', [], 'Wait. Now.'],
  ['a timer that the player may beat', '<<timed 60s>><<set $late to true>><</timed>>[[Run]]\n:: Run\n<<if $late>>late<<else>>early<</if>>', ['Run'], 'early'],
];

test.each(CASES)('plays %s', (_, passages, steps, card) => {
  expect(cardOf(play(twee('SugarCube', passages), steps))).toBe(card);
});

test('draws every value of random() and either()', () => {
  const source = twee('SugarCube', '<<= random(1, 2)>><<= either("a", "b")>>');
  const drawn = Array.from({ length: 20 }, (_, seed) => cardOf(play(source, [], `s${seed}`)));
  expect(new Set(drawn)).toEqual(new Set(['1a', '1b', '2a', '2b']));
});

test('asks again for a number that is none', () => {
  const source = twee('SugarCube', 'How many? <<numberbox "$n" 1 "Loft">>\n:: Loft\n<<= $n + 1>>');
  expect(play(source, ['lots']).scene.question?.prompt).toBe('How many?');
  expect(cardOf(play(source, ['lots', '2.5']))).toBe('3.5');
});

test.each([
  ['<<set $a to Date.now()>>', 'the JavaScript Date.now()'],
  ['<<set $a to $b.sort()>>', 'the JavaScript method .sort()'],
  ['<<script>>Engine.play("Start")<</script>>', 'JavaScript with Engine.play'],
  [`<<print ">>" ${'"a" '.repeat(40)}`, 'a <<print with no >> after it'],
  ['<<if $a>>x', 'a <<if>> that is never closed'],
  ['<<replace ".menu">>x<</replace>>', '<<replace>> on .menu'],
  ['<<set _foe to $foes[0]>><<set _foe.hp -= 1>>', 'an array or object under two names'],
  ['<<set $b to $a>><<run $a.push(1)>>', 'an array or object under two names'],
])('refuses %s', (passages, what) => {
  const message = expect.stringContaining(`The passage "Start" uses ${what}`);
  expect(compile(twee('SugarCube', passages))).toMatchObject({ ok: false, problems: [{ message }] });
});
