// Answers to replies that do nothing. Each must read well in any room, in a fight and on the porch.

export interface IdleVerb {
  verbs: string[];
  lines: string[];
  /** It is answered only when done to one of the room's fixtures or to nothing, or only when no foe stands. */
  needs?: 'fixture' | 'peace';
}

// oxfmt-ignore
export const IDLE_VERBS: IdleVerb[] = [
  { verbs: ['sing', 'hum', 'whistle'], lines: [
    'You manage a verse. Something under the floor takes the alto.',
    'You sing. A long way off, a door is quietly closed.',
  ] },
  { verbs: ['sleep', 'nap', 'lie down', 'go to sleep', 'go to bed'], lines: [
    'You shut your eyes, hear a tape measure being unrolled, and open them again.',
    'Plenty of guests have dropped off here. It is the other half that nobody has managed.',
  ] },
  { verbs: ['pray', 'kneel', 'worship'], lines: [
    'Your prayer gets as far as the ceiling, where it joins the others.',
    'You pray. "He is not at home," says a voice, after a decent interval.',
  ] },
  { verbs: ['xyzzy', 'plugh', 'abracadabra', 'open sesame', 'cast a spell'], lines: [
    'A hollow voice says, "Tradesmen and adventurers round the back."',
    'Somewhere a long way off, in a cave, a lamp is very surprised.',
  ] },
  { verbs: ['dance', 'waltz', 'twirl'], lines: [
    'You try a few steps. Something cold tries to lead.',
    'You dance like nobody is watching, which is a long way from the truth.',
  ] },
  { verbs: ['jump', 'hop', 'leap'], lines: [
    'You jump. The floor waits a moment longer than usual, then has you back.',
    'The house prefers to make you do that itself.',
  ] },
  { verbs: ['shout', 'scream', 'yell', 'call for help'], lines: [
    'The echo comes back a little later, with your vowels corrected.',
    'A good one. The house has it labelled and put down in the cellar with the rest.',
  ] },
  { verbs: ['listen', 'eavesdrop'], lines: [
    'Rain, a clock, and the sound of a great many things keeping still.',
    'You hold your breath. The breathing carries on without you.',
    'Far off, a pen is being tried on a blotter.',
  ] },
  { verbs: ['smell', 'sniff'], lines: [
    'Beeswax, wet dog and lilies. The lilies are on order.',
    'Damp, with a long finish of cabbage.',
  ] },
  { verbs: ['wait', 'do nothing', 'stand still'], lines: [
    'You wait. The house is much better at it, and the clock does not even count the attempt.',
    'No time passes. It is saving itself for when you are busy.',
  ] },
  { verbs: ['hello', 'hi', 'hey', 'good evening', 'greetings'], lines: [
    '"Good evening," says the wallpaper, and then pretends that it did not.',
    'Nobody answers, in a marked manner. You have not been introduced.',
  ] },
  { verbs: ['thanks', 'thank you', 'cheers'], lines: [
    'The house is not used to that. Somewhere a tap runs for a moment.',
    '"Not at all," says the darkness. "Thank *you*." You wish that it had not.',
  ] },
  { verbs: ['sorry', 'apologise', 'apologize'], lines: [
    'It is accepted, and will be read out at the service.',
    'You apologise. It changes nothing, but you feel that you are among your own people.',
  ] },
  { verbs: ['swear', 'curse', 'damn', 'fuck', 'shit', 'bugger', 'bollocks', 'bloody hell', 'crap', 'wtf'], lines: [
    'Upstairs, a pen adds something under *Remarks*.',
    'The house has been cursed by professionals, but thanks you for your interest.',
    'Somewhere an ancestor covers a smaller ancestor’s ears.',
  ] },
  { verbs: ['cry', 'weep', 'sob', 'panic'], lines: [
    'You are handed a handkerchief. It is some time before you wonder by whom.',
    'Please do not. The damp is bad enough.',
  ] },
  { verbs: ['laugh', 'giggle', 'smile'], lines: [
    'Something joins in, and goes on rather longer than you do.',
    'That is the spirit. There are several others.',
  ] },
  { verbs: ['hide', 'cower'], lines: [
    'You find the perfect place. "Taken," it whispers.',
    'You are hiding from a house. Think about where you would do it.',
  ] },
  { verbs: ['knock', 'tap'], lines: [
    'You knock twice. The house, which cannot leave a thing alone, knocks a third time.',
    '"Who is there?" says the woodwork, wearily. It has heard them all.',
  ] },
  { verbs: ['sit'], needs: 'fixture', lines: [
    'You think better of it. People who sit down here tend to get dusted.',
    'You begin to, and something moves up to make room. You stand.',
  ] },
  { verbs: ['take', 'get', 'grab', 'steal', 'pick'], needs: 'fixture', lines: [
    'You leave it. Everything here is on an inventory, and so, since this evening, are you.',
    'You take hold. So does it. You agree to let go on three.',
    'It is entailed, and can pass only to a cousin in Shropshire.',
  ] },
  { verbs: ['eat', 'drink', 'taste', 'lick', 'bite'], needs: 'fixture', lines: [
    'You decide against it. Guests here are not so much asked to dinner as listed under it.',
    'You were brought up not to start before your host, and you would rather that he did not.',
  ] },
  { verbs: ['kiss', 'hug', 'cuddle', 'marry'], needs: 'fixture', lines: [
    'It has been a long night, but not as long as that.',
    'You refrain. In this house it would count as an engagement.',
  ] },
  { verbs: ['touch', 'feel', 'push', 'pull', 'move', 'open', 'rub', 'shake', 'climb', 'use'], needs: 'fixture', lines: [
    'Nothing comes of it but a clean patch, and a dirty hand.',
    'It puts up with you, as it has with the others.',
  ] },
  { verbs: ['attack', 'fight', 'hit', 'kill', 'kick', 'punch', 'stab', 'smash', 'break'], needs: 'peace', lines: [
    'Nothing here is offering to fight. The house can arrange it, if you would care to try another room.',
    'You square up to nothing in particular. It is declared a draw.',
    'Save it. Breakages are charged for, and there is a queue of things that want hitting.',
  ] },
];

/** Each says that nothing happened. */
export const MISSES = [
  'Nothing happens. The house is rather good at that.',
  'The house considers this, and does nothing about it.',
  'Nothing comes of it. A floorboard clears its throat.',
  'That is not done here, and so it is not done.',
  'The house does not follow you, for once. Nothing happens.',
  'Your suggestion is taken away on a tray. Nothing comes back.',
  'Nothing happens, and is entered in the book.',
  'The house pretends not to have heard. All is as it was.',
  'Nothing stirs but the dust, and that was going to anyway.',
  'There is a polite silence, in which nothing happens.',
  'The house has looked that up, and cannot find it. Nothing changes.',
  'Nothing happens. Somewhere, an eyebrow is lowered again.',
];
