// Small SugarCube stories. JavaScript mixes types freely, so some rules do too.
import { ROOMS, type Story, WORDS, writerOf } from './story.js';

// oxfmt-ignore
const GRAMMAR = {
  room: ROOMS.map((name) => `"${name}"`),
  any: ['‹num›', '‹str›', '‹bool›', '‹arr›', 'null', '$unset'],
  numLeaf: ['0', '1', '2', '7', '(-3)', '2.5', '$n', '$n', '$m', 'visited()', 'turns()'],
  num: [
    '(‹num› + ‹num›)', '(‹num› - ‹num›)', '(‹num› * ‹num›)', '(‹num› / 4)', '(‹num› % 3)', '(‹num› + ‹num› * 2 - 1)',
    'Math.round(‹num›)', 'Math.floor(‹num›)', 'Math.ceil(‹num›)', 'Math.trunc(‹num›)', 'Math.abs(‹num›)', 'Math.min(‹num›, ‹num›)',
    'Math.max(‹num›, ‹num›)', 'Math.clamp(‹num›, 0, 5)', 'Number("12")', 'parseInt("7 keys")', 'random(4, 4)', '‹str›.length',
    '‹arr›.length', '$d.hp', '$d["hp"]', '‹arr›.count(‹str›)', 'visited(‹room›)', '(‹bool› ? ‹num› : ‹num›)', '("10" - ‹num›)', '(‹bool› + 1)',
  ],
  strLeaf: [...WORDS, '$s', '$s', '$t', '$t'],
  str: [
    '(‹str› + ‹str›)', '(‹str› + ‹any›)', 'String(‹num›)', '‹str›.toUpperCase()', '‹str›.toLowerCase()', '‹str›.toUpperFirst()',
    '" key ".trim()', 'either(‹str›)', 'passage()', 'previous()', '$d.name', '$a[0]', '$a.first()', '$a.last()', '‹arr›.join("+")',
    '(‹str› || ‹str›)', '(‹any› ? ‹str› : ‹str›)', '(‹str› + "xy")[1]',
  ],
  arrLeaf: ['$a', '$a', '[]', '["key", "an", "key"]'],
  arr: ['[‹str›, ‹str›]', '‹arr›.concat(‹arr›)', 'clone($a)'],
  boolLeaf: ['true', 'false', '$b', '$b', 'hasVisited(‹room›)', '(def $n)', '(ndef $unset)'],
  bool: [
    '(‹num› is ‹num›)', '(‹num› isnot ‹num›)', '(‹num› lt ‹num›)', '(‹num› gte ‹num›)', '(‹str› === ‹str›)', '(‹str› < ‹str›)',
    '(‹any› == ‹any›)', '(‹any› neq ‹any›)', '(‹any› is ‹any›)', '(‹str› gt ‹num›)', '‹str›.includes(‹str›)', '‹arr›.includes(‹str›)',
    '‹arr›.includesAny("key", ‹str›)', '‹arr›.includesAll("key", ‹str›)', '(‹bool› and ‹bool›)', '(‹bool› or ‹bool›)', '(not ‹any›)',
    '($q is "optTyped")', '($q == "OPTTYPED")', '("optTyped" is "opttyped")',
  ],
  print: ['p#=<<= ‹num›>>', 'p#=<<print ‹str›>>', 'p#=<<= ‹bool›>>', 'p#=<<= ‹arr›>>', 'n#=$n', 's#=$s', 'a#=$a', 'q#=$q', 'd#=$d.hp', "''w#''", '\nw#'],
  set: [
    '<<set $n to ‹num›>>', '<<set $m += ‹num›>>', '<<set $n++>>', '<<set $m *= 2>>', '<<set $s = ‹str›>>', '<<set $t += "an">>',
    '<<set $b to ‹bool›>>', '<<run $a.push(‹str›)>>', '<<run $a.pushUnique(‹str›)>>', '<<run $a.deleteAll("cup")>>', '<<set $a[0] to ‹str›>>',
    '<<set $d.hp -= 1>>', '<<set $n to ‹num›, $m to $n>>', '<<set _v to ‹num›>>v#=_v', '<<unset $q>>', '<<set $m to $n++>>', '<<set $m to --$n + 1>>',
  ],
  block: [
    '<<if ‹any›>>…<</if>>', '<<if ‹bool›>>…<<else>>…<</if>>', '<<if ‹bool›>>…<<elseif ‹bool›>>…<<else>>…<</if>>',
    '<<switch ‹num›>><<case 1 2>>…<<case "1">>…<<default>>…<</switch>>', '<<for _x range ‹arr›>> x#=_x ‹set› <</for>>',
    '<<for _i to 0; _i lt 3; _i++>> i#=_i ‹set› <</for>>', '<<for _k, _x range $d>> k#=_k x#=_x <</for>>', '<<include "Part">>',
    '<<tell ‹strLeaf› `‹num›`>>', '<<nobr>>…<</nobr>>', '<<silent>>w# ‹set›<</silent>>',
  ],
  link: [
    '[[L#->Hall]]', '[[Loft<-L#]]', '[[L#|Yard][$n to ‹numLeaf›]]', '<<link "L#" ‹room›>>‹set›<</link>>', '<<link "L#">>‹set›<</link>>',
    '<<button "L#">>‹set›<<goto ‹room›>><</button>>', '<<link [[L#|Loft]]>><</link>>', '<<linkreplace "L#">>…<</linkreplace>>',
    '<<linkappend "L#">>…<</linkappend>>', '<<linkprepend "L#">>…<</linkprepend>>', '<<set _to to ‹room›>>[[L#|_to]]',
    '<a data-passage="Hall" data-setter="$m to 8">L#</a>', '[["L#" + ‹numLeaf›|Hall]]', '[[L# $n|Loft]]', '<<linkreplace "L# $n">>…<</linkreplace>>',
  ],
  region: [
    '<span id="h#">…</span> <<link "L#">><<replace "#h#">>…<</replace>><</link>>',
    '<span id="h#">…</span> <<link "L#">><<append "#h#">> w# ‹print› <</append>><</link>>',
    '<span id="h#">…</span> <<link "L#">><<prepend "#h#">> w# ‹print› <</prepend>><</link>>',
    '<span id="h#">…</span> <<done>><<replace "#h#">>…<</replace>><</done>>',
  ],
  question: [
    '\nAsk#? <<textbox "$q" "">>\n', '\nAsk#? <<numberbox "$n" 1>>\n', '\nAsk#? <<listbox "$q">><<option "optA">><<option "optB" 2>><</listbox>>\n',
    '\nAsk#? <<cycle "$q">><<option "optA" 1>><<option "optB">><</cycle>>\n', '\n<label><<checkbox "$b" false true>> Ask#?</label>\n',
    '\nAsk#? <label><<radiobutton "$q" "optA">> optA</label> <label><<radiobutton "$q" "optB">> optB</label>\n',
  ],
  back: ['[[L#->Start]]', '<<back "L#">>', '<<return "L#">>', '[[L#|previous()]]'],
  rare: ['p#=<<= (‹num›).toFixed(1)>>', 'p#=<<= setup.most + ‹num›>>', '<<= either("[[L#->Loft]]")>>', '<<print "[[L#->Hall]]">>'],
};

export function sugarcubeStory(seed: number): Story {
  const { fill, rooms, sometimes } = writerOf(seed, GRAMMAR);
  const played = rooms();
  const passages = {
    ...played,
    StoryInit: [
      '<<set $n to 1, $m to 4, $s to "banana", $t to "key", $b to true, $q to "none">>',
      '<<set $a to ["key", "cup"], $d to {hp: 3, name: "Bo"}>>',
      ...(JSON.stringify(played).includes('setup.') ? ['<<set setup.most to 12>>'] : []),
    ],
    Part: [fill('‹print›'), fill('‹set›')],
    'Widgets [widget]': [fill('<<widget "tell">>t#=_args[0] u#=_args[1] ‹set›<</widget>>')],
    ...sometimes('PassageHeader', '‹print› w# <br>'),
    ...sometimes('PassageFooter', '<br> ‹print›'),
    ...sometimes('PassageReady', '‹set›'),
    ...sometimes('PassageDone', '‹set›'),
  };
  return { format: 'SugarCube', passages };
}
