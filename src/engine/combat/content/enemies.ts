import type { Enemy, EnemyId } from '../types.js';
import { strike, wait } from './moves.js';

// oxfmt-ignore
const rat: Enemy = {
  id: 'rat', name: 'Rat', emoji: '🐀', tier: 0, maxHp: 1, pack: 1,
  intro: 'A rat looks you over like a menu.',
  misses: 'gets a mouthful of bootlace', falls: 'retires from public life',
  pattern: [strike('Bite', 60, 1, 'samples your ankle')],
};

// oxfmt-ignore
const moth: Enemy = {
  id: 'moth', name: 'Moth', emoji: '🦋', tier: 0, maxHp: 1,
  intro: 'A moth the size of a hymn book mistakes you for a lamp.',
  misses: 'headbutts the wall', falls: 'goes towards the light',
  pattern: [strike('Wing dust', 60, 1, 'beats its wings in your face', { rider: 'blind' })],
};

// oxfmt-ignore
const soldier: Enemy = {
  id: 'soldier', name: 'Tin Soldier', emoji: '💂', tier: 1, maxHp: 3, servant: true,
  intro: 'A tin soldier fixes a very real bayonet.',
  misses: 'marches smartly past you', falls: 'is mentioned in dispatches',
  pattern: [strike('Bayonet', 80, 3, 'takes your shin by storm')],
};

// oxfmt-ignore
export const ENEMIES: Record<EnemyId, Enemy> = {
  rat,
  moth,
  soldier,

  spider: {
    id: 'spider', name: 'Spider', emoji: '🕷️', tier: 1, maxHp: 5,
    intro: 'A spider lets itself down, rubbing several hands together.',
    misses: 'trips over leg five', falls: 'folds up like an umbrella',
    pattern: [
      strike('Fangs', 75, 1, 'sinks both fangs in', { rider: 'poison' }),
      strike('Web', 70, 1, 'starts to gift-wrap you', { rider: 'snare' }),
    ],
  },
  footman: {
    id: 'footman', name: 'Footman', emoji: '💀', tier: 1, maxHp: 6, undead: true,
    intro: 'A skeleton in livery asks whom he should say is dying.',
    misses: 'misses, and begs your pardon', falls: 'gives notice, bone by bone',
    pattern: [
      { kind: 'shield', amount: 3, name: 'Raise tray', deed: 'covers his betters with a silver tray' },
      strike('Tray', 70, 3, 'serves you the tray, edge first'),
      strike('White glove', 75, 2, 'slaps you with a glove, hand included'),
    ],
  },
  cutlery: {
    id: 'cutlery', name: 'Cutlery', emoji: '🍴', tier: 1, maxHp: 6, swarm: true,
    intro: 'A drawerful of cutlery rises, working from the outside in.',
    misses: 'leads with the spoons', falls: 'clatters down, laid for none',
    pattern: [strike('Forks', 45, 1, 'tests whether you are done', { hits: 4 })],
  },
  magpie: {
    id: 'magpie', name: 'Magpie', emoji: '🐦', tier: 1, maxHp: 4, evasion: 10,
    intro: 'One magpie, for sorrow. It is pricing your pockets.',
    misses: 'snatches some lint', falls: 'drops off the perch',
    pattern: [
      strike('Snatch', 80, 1, 'goes through your pockets', { rider: 'steal' }),
      strike('Peck', 70, 2, 'tries to collect your eye'),
      { kind: 'leave', name: 'Fly off', deed: 'flies off to see its fence' },
    ],
  },
  wisp: {
    id: 'wisp', name: 'Wisp', emoji: '🔥', tier: 1, maxHp: 6, undead: true,
    intro: 'A small blue flame drifts up, holding its breath.',
    misses: 'scorches only the air', falls: 'goes out with a small apology',
    pattern: [
      wait('Swell', 'swells and begins to whistle'),
      strike('Burst', 90, 7, 'bursts', { heavy: true, explodes: true }),
    ],
  },
  goblin: {
    id: 'goblin', name: 'Goblin', emoji: '👺', tier: 1, maxHp: 6, coward: true,
    intro: 'A goblin swaggers up, having first checked the exits.',
    misses: 'stabs a shadow and claims a win', falls: 'plays dead, then stops playing',
    pattern: [
      strike('Shiv', 70, 2, 'shouts “Behind you!” and stabs you in front'),
      strike('Low blow', 85, 6, 'hits the highest thing it can reach', { heavy: true, breaksAt: 5 }),
    ],
  },
  portrait: {
    id: 'portrait', name: 'Portrait', emoji: '🖼️', tier: 1, maxHp: 6,
    intro: 'A portrait’s eyes follow you. So does the rest of it.',
    misses: 'sneers at the wrong spot', falls: 'is beyond restoration',
    pattern: [
      { kind: 'rally', amount: 2, name: 'Heckle', deed: 'tells the others how it was done in her day' },
      strike('Withering look', 80, 2, 'looks you up and, mostly, down', { rider: 'weaken' }),
      strike('Gilt corner', 70, 3, 'lays the gilt on heavily'),
    ],
  },

  armour: {
    id: 'armour', name: 'Armour', emoji: '⚜️', tier: 2, maxHp: 9, armour: 2,
    intro: 'A suit of armour steps forward. There is nobody in, but it will take a message.',
    misses: 'swings with its visor on backwards', falls: 'comes apart like a dropped kitchen',
    pattern: [
      strike('Gauntlet', 70, 2, 'throws down the gauntlet, on your foot'),
      wait('Raise halberd', 'creaks the halberd aloft'),
      strike('Halberd', 90, 11, 'brings the halberd down', { heavy: true }),
    ],
  },
  cook: {
    id: 'cook', name: 'Cook', emoji: '🍲', tier: 2, maxHp: 11,
    intro: 'The cook guesses your weight and allows twenty minutes a pound.',
    misses: 'dices the furniture', falls: 'goes off the boil',
    pattern: [
      strike('Ladle', 75, 3, 'tenderises you'),
      { kind: 'heal', amount: 4, name: 'Soup', deed: 'ladles out something restorative' },
      strike('Cleaver', 85, 7, 'carves', { heavy: true, breaksAt: 7 }),
    ],
  },
  hound: {
    id: 'hound', name: 'Hound', emoji: '🐺', tier: 2, maxHp: 10, vengeful: 3,
    intro: 'A black hound pads out. Somebody once told it that it only wants to play.',
    misses: 'bites a piece out of the air', falls: 'rolls over and stays',
    pattern: [strike('Bite', 70, 3, 'fetches part of your leg'), strike('Pounce', 70, 2, 'knocks you flat', { rider: 'snare' })],
  },
  maid: {
    id: 'maid', name: 'Ghost Maid', emoji: '👻', tier: 2, maxHp: 7, evasion: 25, undead: true,
    intro: 'A maid comes through the wall and sees that you have not wiped your feet.',
    misses: 'passes through the wrong person', falls: 'takes her first evening off in a century',
    pattern: [
      strike('Cold hands', 75, 2, 'warms her hands on your heart', { rider: 'drain' }),
      strike('Duster', 75, 2, 'shakes out a century of dust', { rider: 'blind' }),
    ],
  },
  gargoyle: {
    id: 'gargoyle', name: 'Gargoyle', emoji: '🗿', tier: 2, maxHp: 11,
    intro: 'A gargoyle that was not looking at you a moment ago is not moving now.',
    misses: 'cracks a flagstone', falls: 'takes up a new career as gravel',
    pattern: [
      { kind: 'harden', amount: 4, name: 'Turn to stone', deed: 'does its impression of masonry' },
      strike('Plummet', 85, 7, 'drops on you like a bill for the roof', { heavy: true, breaksAt: 7 }),
      strike('Talons', 70, 3, 'chisels at you'),
    ],
  },
  reflection: {
    id: 'reflection', name: 'Reflection', emoji: '🪞', tier: 2, maxHp: 12, mimic: true,
    intro: 'Your reflection steps out, looking better rested than you.',
    misses: 'confuses left and right', falls: 'shatters, for seven years of somebody’s luck',
    pattern: [strike('Copy you', 70, 2, 'does it just the way you would')],
  },
  ivy: {
    id: 'ivy', name: 'Ivy', emoji: '🌿', tier: 2, maxHp: 13, grows: 1,
    intro: 'The ivy is nearer than it was. It would like to grow on you.',
    misses: 'throttles a bit of itself', falls: 'is pruned for good',
    pattern: [strike('Creep', 75, 1, 'takes an interest in your knees', { rider: 'snare' }), strike('Squeeze', 75, 2, 'clings')],
  },
  clock: {
    id: 'clock', name: 'Clock', emoji: '🕰️', tier: 2, maxHp: 15,
    intro: 'A grandfather clock lurches out at three minutes to midnight.',
    misses: 'strikes thirteen, and nothing else', falls: 'stops short, never to go again',
    pattern: [
      wait('Tick', 'ticks'),
      wait('Tock', 'tocks, with menace'),
      strike('Midnight', 95, 12, 'strikes twelve, all of them on you', { heavy: true }),
    ],
  },
  orc: {
    id: 'orc', name: 'Orc', emoji: '👹', tier: 2, maxHp: 13,
    intro: 'An orc cracks his knuckles, then some he keeps on a string.',
    misses: 'punches where you were last week', falls: 'goes down like a wardrobe',
    pattern: [
      wait('Wind up', 'whirls an arm like a windmill'),
      strike('Haymaker', 85, 11, 'delivers the whole haymaker', { heavy: true, breaksAt: 7 }),
      strike('Headbutt', 70, 3, 'uses his head for once'),
    ],
  },

  butler: {
    id: 'butler', name: 'Butler', emoji: '🤵', tier: 3, maxHp: 20,
    intro: 'The butler regrets that you are not expected to live.',
    misses: 'misses, and implies that you moved incorrectly', falls: 'murmurs “Will that be all?” and keels over',
    pattern: [
      strike('Candlestick', 80, 4, 'does it with the candlestick'),
      { kind: 'counter', amount: 4, name: 'At your service', deed: 'waits, impeccably' },
      strike('Show you out', 85, 7, 'shows you the door, at speed', { heavy: true, breaksAt: 8 }),
    ],
  },
  troll: {
    id: 'troll', name: 'Troll', emoji: '🧌', tier: 3, maxHp: 22, regen: 3,
    intro: 'What you took for a heap of sacks stands up, and keeps on standing up.',
    misses: 'forgets which of you is you', falls: 'subsides into landscape',
    pattern: [
      strike('Swat', 70, 4, 'swats you absently'),
      strike('Club', 85, 11, 'hits you with most of a tree', { heavy: true, breaksAt: 8 }),
      wait('Think', 'has a thought, and waits for it to pass'),
    ],
  },
  housekeeper: {
    id: 'housekeeper', name: 'Housekeeper', emoji: '🧹', tier: 3, maxHp: 19,
    intro: 'The housekeeper has a place for everything, and yours has a lid.',
    misses: 'misses, and makes a note of it', falls: 'hands in her keys',
    pattern: [
      strike('Cordial', 80, 2, 'insists that you try a spoonful', { rider: 'poison' }),
      strike('Key ring', 75, 5, 'swings forty keys on a chain'),
      strike('Flat iron', 85, 9, 'takes out your creases', { heavy: true, breaksAt: 6 }),
    ],
  },
  bear: {
    id: 'bear', name: 'Bear', emoji: '🐻', tier: 3, maxHp: 22, grows: 1,
    intro: 'A bear has been kept on ice since it was shot at, and remembers.',
    misses: 'swipes at where you were in 1850', falls: 'becomes a rug',
    pattern: [
      wait('Thaw', 'drips, and flexes one claw'),
      strike('Paw', 75, 3, 'pats you across the room'),
      strike('Hug', 80, 7, 'is very pleased to see you', { heavy: true, breaksAt: 9 }),
    ],
  },

  master: {
    id: 'master', name: 'Lord Ashgrave', emoji: '🧛', tier: 4, maxHp: 42, undead: true,
    intro: 'Lord Ashgrave sets down his glass. “I do so like having people for dinner.”',
    misses: 'misses, and makes it look like mercy', falls: 'crumbles into very well-bred dust',
    pattern: [
      strike('Sword cane', 80, 5, 'makes a cutting remark, with a sword'),
      { kind: 'summon', enemy: rat, name: 'Snap fingers', deed: 'snaps his fingers, and a rat attends' },
      strike('Coup de grâce', 90, 11, 'lunges with three centuries of practice', { heavy: true, breaksAt: 10 }),
    ],
    phase: {
      deed: 'drops his manners, and then his face',
      pattern: [
        strike('Thirst', 80, 5, 'tries your neck and finds it a fair year', { rider: 'drain' }),
        strike('Nightfall', 90, 11, 'brings the whole night down on you', { heavy: true }),
        strike('Claws', 70, 4, 'forgets which knife to use, and uses ten', { hits: 2 }),
      ],
    },
  },
  dowager: {
    id: 'dowager', name: 'The Dowager', emoji: '👵', tier: 4, maxHp: 35, armour: 4,
    intro: 'The Dowager rises, with a noise like a drawbridge. It is the corsets.',
    misses: 'declines to have aimed at you', falls: 'is not at home, for good',
    pattern: [
      strike('Lorgnette', 80, 4, 'looks at you until you are smaller', { rider: 'weaken' }),
      strike('Ebony stick', 80, 6, 'raps for attention, on you'),
      strike('The cut direct', 90, 12, 'cuts you dead, or nearly', { heavy: true, breaksAt: 6 }),
    ],
    phase: {
      deed: 'is no longer amused',
      pattern: [
        { kind: 'counter', amount: 5, name: 'Indeed?', deed: 'waits for you to explain yourself' },
        strike('Hatpins', 75, 4, 'makes two points', { hits: 2 }),
        strike('Bath chair', 90, 12, 'runs you down, socially and otherwise', { heavy: true, breaksAt: 7 }),
      ],
    },
  },
  heir: {
    id: 'heir', name: 'Master Edwin', emoji: '👦', tier: 4, maxHp: 46,
    intro: 'Master Edwin has been nine for a very long time, and it is his turn.',
    misses: 'says that that one did not count', falls: 'is sent to bed at last',
    pattern: [
      strike('Catapult', 75, 4, 'lets fly with somebody’s tooth'),
      { kind: 'summon', enemy: soldier, name: 'Toy box', deed: 'shakes another soldier out of the box' },
      { kind: 'rally', amount: 2, name: 'Charge!', deed: 'blows a tin trumpet' },
      { kind: 'summon', enemy: soldier, name: 'Toy box', deed: 'finds one more under the desk' },
      strike('Tantrum', 90, 10, 'holds his breath until the ceiling falls', { heavy: true, breaksAt: 9 }),
    ],
  },
};
