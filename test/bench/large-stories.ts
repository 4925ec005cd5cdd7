const PROSE = 'The lamp gutters, and the portraits along the wall pretend not to have moved.';

/** Twee of about 400 bytes a passage, each with two links onward. The last is the ending. */
export function plainTwine(passages: number): string {
  const room = (at: number): string => `Room ${Math.min(at, passages - 1)}`;
  const links = (at: number): string => `\n[[Walk on->${room(at + 1)}]]\n[[Take the stairs->${room(at + 2)}]]`;
  const head = ':: StoryTitle\nRooms\n\n:: StoryData\n{"format":"Harlowe","format-version":"3.3.8","start":"Room 0"}\n';
  const rooms = Array.from(
    { length: passages },
    (_, at) =>
      `\n:: ${room(at)}\nThis is room ${at} of the house.\n${`${PROSE}\n`.repeat(4)}${at < passages - 1 ? links(at) : ''}\n`,
  );
  return head + rooms.join('');
}

/** A ring of rooms, with one way out. */
export function plainInk(bytes: number): string {
  let source = 'VAR steps = 0\n-> r0\n';
  let room = 0;
  for (; source.length < bytes - 400; room++)
    source += `=== r${room}\n~ steps++\n${`${PROSE}\n`.repeat(3)}{steps > 9: You tire.}\n+ [Walk] -> r${room + 1}\n+ [Run] -> r${room + 1}\n`;
  return `${source}=== r${room}\n+ [Leave] -> END\n`;
}

/** Dialogue as games write it: short lines, nested choices, conditions and tags. */
export function busyInk(bytes: number): string {
  const scene = (at: number): string => `=== s${at}
The porter looks up from his ledger. # speaker: Porter
{trust > 2: "You again," he says.|"Name?" he says.}
* (asked) [Ask about the key] "Who has the key?"
  ~ trust++
  He shrugs, {&slowly|twice|again}.
  * * [Press him] "You must know." He does not.
  * * {coins > 0} [Pay him] A coin changes hands.
      ~ coins = coins - 1
* [Say nothing] The clock ticks on the wall behind him.
- {asked: He watches you go.} You take the stairs.
-> s${at + 1}
`;
  let [source, at] = ['VAR trust = 0\nVAR coins = 5\n-> s0\n', 0];
  while (source.length < bytes - 600) source += scene(at++);
  return `${source}=== s${at}\n-> END\n`;
}

/** SugarCube with a variable, a condition and three links in each short passage. */
export function busyTwine(bytes: number): string {
  const passage = (at: number): string => `
:: P${at}
<<set $steps to $steps + 1>>${PROSE}
<<if $steps gt 9>>You tire, after $steps rooms.<<else>>You feel fresh.<</if>>
[[Walk on|P${at + 1}]]
[[Rest first|P${at + 1}][$steps to 0]]
[[Give up|Out]]
`;
  let [source, at] = [':: StoryTitle\nRooms\n\n:: Start\n<<set $steps to 0>>[[Begin|P0]]\n\n:: Out\nYou leave.\n', 0];
  while (source.length < bytes - 300) source += passage(at++);
  return `${source}\n:: P${at}\nThe last room.\n`;
}
