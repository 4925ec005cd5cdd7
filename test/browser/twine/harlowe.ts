// Small Harlowe stories. Harlowe mixes no types, so each rule keeps to one.
import { ROOMS, type Story, WORDS, writerOf } from './story.js';

// oxfmt-ignore
const GRAMMAR = {
  room: ROOMS.map((name) => `"${name}"`),
  numLeaf: ['0', '1', '2', '7', '-3', '2.5', '$n', '$n', '$m', '$unset', 'visits', 'turns'],
  num: [
    '(‹num› + ‹num›)', '(‹num› - ‹num›)', '(‹num› * ‹num›)', '(‹num› / 4)', '(‹num› % 3)', '(‹num› + ‹num› * 2 - 1)',
    '(round: ‹num›)', '(floor: ‹num›)', '(ceil: ‹num›)', '(trunc: ‹num›)', '(abs: ‹num›)', '(min: ‹num›, ‹num›)',
    '(max: ‹num›, ‹num›, 1)', '(num: "12")', '(random: 4, 4)', "$s's length", "$a's length", 'length of $a', "$d's hp",
    '(count: ‹arr›, ‹str›)', '(count: ‹str›, "an", "e")', "(history:)'s length", '(cond: ‹bool›, ‹num›, ‹num›)',
    "(range: 2, 5)'s 2ndlast", '(a: 5, 6, 7)\'s (2)',
  ],
  strLeaf: [...WORDS, '$s', '$s', '$t', '$t'],
  str: [
    '(‹str› + ‹str›)', '(‹str› - "an")', '(str: ‹num›)', '(str: ‹str›, ‹num›)', '(uppercase: ‹str›)', '(lowercase: ‹str›)',
    '(upperfirst: ‹str›)', '(trimmed: " key ")', '(either: ‹str›)', "(passage:)'s name", "$d's name", "$a's 1st",
    "$a's last", '(‹str› + "xy")\'s 2nd', 'last of ("z" + ‹str›)', '(cond: ‹bool›, ‹str›, ‹bool›, ‹str›, "no")',
  ],
  arrLeaf: ['$a', '$a', '(a:)', '(a: "key", "an", "key")', '(history:)'],
  arr: ['(a: ‹str›, ‹str›)', '(‹arr› + ‹arr›)', '(‹arr› - (a: ‹str›))', '(a: ...‹arr›, ‹str›)'],
  boolLeaf: ['true', 'false', '$b', '$b', '(visited: ‹room›)'],
  bool: [
    '(‹num› is ‹num›)', '(‹num› is not ‹num›)', '(‹num› < ‹num›)', '(‹num› >= ‹num›)', '(‹str› is ‹str›)', '(‹arr› is ‹arr›)',
    '(‹str› is ‹num›)', '(‹str› contains ‹str›)', '(‹arr› contains ‹str›)', '(‹str› is in ‹arr›)', '(‹str› is not in ‹arr›)',
    '(‹arr› does not contain ‹str›)', '($d contains "hp")', '($d is (dm: "name", "Bo", "hp", 3))', '(‹bool› and ‹bool›)',
    '(‹bool› or ‹bool›)', '(not ‹bool›)', '($n > 0 and it < 5)', '($n is 1 or 2)', '($m > 1 and < 9)',
    '($q is "optTyped")', '($q is "OPTTYPED")', '("optTyped" is "opttyped")',
  ],
  print: ['p#=(print: ‹num›)', 'p#=(print: ‹str›)', 'p#=(print: ‹bool›)', 'p#=(print: ‹arr›)', 'n#=$n', 's#=$s', 'a#=$a', 'q#=$q', "''w#''", '\nw#', '{w#\nx#}'],
  set: [
    '(set: $n to ‹num›)', '(set: $m to it + ‹num›)', '(set: $n = $n + 1)', '(put: ‹num› into $m)', '(set: $s to ‹str›)', '(set: $t to it + "an")',
    '(set: $b to ‹bool›)', '(set: $a to it + ‹arr›)', "(set: $a's 1st to ‹str›)", "(set: $d's hp to it - 1)", '(set: $n to ‹num›, $m to $n)',
    '(set: _v to ‹num›)v#=_v', "(set: $e to $d)(set: $e's hp to 9)h#=(print: $d's hp)",
  ],
  block: [
    '(if: ‹bool›)[…]', '(unless: ‹bool›)[…]', '(if: ‹bool›)[…](else:)[…]', '(if: ‹bool›)[…] w# (else-if: ‹bool›)[…](else:)[…]',
    '(for: each _x, ...‹arr›)[ x#=_x ‹set› ]', '(for: _i where _i > 1, ...(range: 1, 3))[ i#=_i ]', '(display: "Part")',
    '(text-style: "bold")[…]', '(if: ‹bool›)+(text-colour: red)[…]', '$b[…]',
  ],
  link: [
    '[[L#->Hall]]', '[[Loft<-L#]]', '[[L#|Yard]]', '(link-goto: "L#", ‹room›)', '(link: "L#")[…]', '(link-reveal: "L#")[…]',
    '(link-repeat: "L#")[…]', '(link-rerun: "L#")[…]', '(link-reveal-goto: "L#", ‹room›)[‹set›]', '(link: "L#")[‹set›(go-to: ‹room›)]',
    '(set: $to to ‹room›)(link-goto: "L#", $to)',
  ],
  region: [
    '|h#>[…] (link: "L#")[(replace: ?h#)[…]]', '[…]<h#| (link-repeat: "L#")[(append: ?h#)[ w# ‹print› ]]', '|h#>[…] (replace: ?h#)[…]',
    '|h#>[…] (link: "L#")[(prepend: ?h#)[…]]', '|h#>[n#=$n] (link-repeat: "L#")[(set: $n to it + 1)(rerun: ?h#)]',
    '|h#>[L#] (click: ?h#)[…]', '|h#>[L#] (click-replace: ?h#)[…]', 'L#X (click-goto: "L#X", ‹room›)',
    '|h#)[…] (link: "L#")[(show: ?h#)]', '|h#>[…] (link: "L#")[(hide: ?h#)]', '|h#)[…] (link: "L#")[(replace: ?h#)[…]]',
  ],
  question: [
    '(set: $q to (prompt: "Ask#?", "")) q#=$q', '(if: (confirm: "Ask#?"))[ y# ](else:)[ n# ]', '\nAsk#? (input-box: bind $q)\n',
    '\nAsk#? (dropdown: bind $q, "optA", "optB")\n', '\nAsk#? (cycling-link: bind $q, "optA", "optB", "optC")\n',
    '\n(checkbox: bind $b, "Ask#?")\n',
  ],
  back: ['[[L#->Start]]', '(link-undo: "L#")', '(link: "L#")[(undo:)]', '(link-goto: "L#", (history:)\'s last)'],
  rare: ['p#=(print: (dm-names: $d))', 'p#=(joined: "/", ...‹arr›)', '(either: "[[L#->Loft]]")', '(print: "[[L#->Hall]]")'],
};

export function harloweStory(seed: number): Story {
  const { fill, rooms, sometimes } = writerOf(seed, GRAMMAR);
  const passages = {
    ...rooms(),
    'Init [startup]': [
      '(set: $n to 1, $m to 4, $s to "banana", $t to "key", $b to true, $q to "none")',
      '(set: $a to (a: "key", "cup"), $d to (dm: "hp", 3, "name", "Bo"))',
    ],
    Part: [fill('‹print›'), fill('‹set›')],
    ...sometimes('Top [header]', '‹print› w# <br>'),
    ...sometimes('Foot [footer]', '<br> ‹print›', '‹set›'),
  };
  return { format: 'Harlowe', passages };
}
