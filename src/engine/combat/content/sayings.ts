/** More ways for each foe to miss and to fall, by its id. Each follows the foe's name, in any story told in English. */
export const SAYINGS: Record<string, { misses: string[]; falls: string[] }> = {
  rat: {
    misses: ['bites a hole that was already there', 'sniffs you and sends you back', 'takes on your shoe, and loses'],
    falls: ['leaves the sinking ship', 'drops out of the race', 'is survived by nine hundred'],
  },
  moth: {
    misses: ['is called away by a candle', 'eats a bit of your scarf instead', 'orbits you twice, to no purpose'],
    falls: ['comes off on your fingers', 'has had its day, which was today', 'is mothballed'],
  },
  spider: {
    misses: ['runs out of thread a foot short', 'gets in the way of its own knees', 'gift-wraps the wrong thing'],
    falls: ['turns up all eight toes', 'comes to the end of its tether', 'will not be trying again'],
  },
  footman: {
    misses: ['announces the blow beforehand', 'serves from the wrong side', 'swings, and has to fetch his arm'],
    falls: ['bows, and keeps on going', 'is let go, at every joint', 'goes below stairs for good'],
  },
  cutlery: {
    misses: ['uses the wrong fork', 'stops to argue about precedence', 'attacks with the sugar tongs'],
    falls: ['is cleared away', 'goes down with a noise like applause', 'is bent beyond all etiquette'],
  },
  magpie: {
    misses: ['is distracted by a button', 'makes off with an old receipt', 'pecks at its face in your buckle'],
    falls: ['comes to sorrow', 'has feathered its last nest', 'sheds feathers and nine teaspoons'],
  },
  wisp: {
    misses: ['gutters at the crucial moment', 'takes the chill off you nicely', 'is blown off course by a sigh'],
    falls: ['snuffs it', 'leaves a smell of birthdays', 'is very much put out'],
  },
  goblin: {
    misses: ['attacks with its eyes shut', 'holds the knife by the wrong end', 'runs up, reconsiders, runs past'],
    falls: ['dies as it lived, complaining', 'blames the light, and drops', 'falls, and picks its own pocket'],
  },
  portrait: {
    misses: ['has no sense of perspective', 'is pulled up short by its wire', 'turns sideways and loses you'],
    falls: ['turns its face to the wall', 'is now merely “school of”', 'runs, but only down the canvas'],
  },
  armour: {
    misses: ['seizes up in mid-swing', "puts nobody's weight behind it", 'loses a gauntlet on the backswing'],
    falls: ['is now available as spares', 'rings hollow, then stops ringing', 'surrenders in instalments'],
  },
  cook: {
    misses: ['only manages to season you', 'minces the spot where you stood', 'stops to see to a sauce'],
    falls: ['sinks like a soufflé', 'is done on both sides', 'has had her chips'],
  },
  hound: {
    misses: ['discovers its tail, and gives chase', 'hears a postman, miles away', 'overshoots, legs everywhere'],
    falls: ['is called in by someone far below', 'turns round three times and drops', 'is finally a good dog'],
  },
  maid: {
    misses: ['stops to do a skirting board', 'forgets that she is not solid', 'gives you a light dusting'],
    falls: ['sweeps herself under the carpet', 'fades like a stubborn stain', 'bobs a curtsy and evaporates'],
  },
  gargoyle: {
    misses: ['pulls a face instead', 'is put off by a pigeon', 'only gargles at you'],
    falls: ['loses face, then the rest', 'becomes crazy paving', 'erodes, all at once'],
  },
  reflection: {
    misses: ['has your aim, poor thing', 'flinches when you do', 'stops to check its hair'],
    falls: ['cracks under the strain', 'shows you how that would look', 'goes to pieces, as you would'],
  },
  ivy: {
    misses: ['strangles a hatstand by mistake', 'turns aside towards the light', 'will get there by spring'],
    falls: ['loses its grip', 'turns out to be deciduous', 'is reduced to a wreath'],
  },
  clock: {
    misses: ['is five minutes slow', 'cannot get its hands round you', 'swings, but only as usual'],
    falls: ['runs out of time', 'is wound up, like a bad company', 'goes down with all hands'],
  },
  orc: {
    misses: ['hits himself, and takes offence', 'does the roar, forgets the punch', 'misses, and glares at his fist'],
    falls: ['thinks it over, and topples', 'sees stars, and tries to count them', 'loses what consciousness he had'],
  },
  butler: {
    misses: ['pauses to remove a speck', 'declines to be seen hurrying', 'thinks that somebody rang'],
    falls: ['is no longer at home', 'announces his own departure', 'falls without creasing anything'],
  },
  troll: {
    misses: ['hits the floor, and is satisfied', 'loses the thread in mid-swing', 'counts to two and gets lost'],
    falls: [
      'is told that he is dead, and agrees',
      'becomes a site of local interest',
      'comes down over several minutes',
    ],
  },
  master: {
    misses: ['waits for a servant to do it', 'aims over your head, from habit', 'yawns, and spoils his aim'],
    falls: [
      'is at last the late Lord Ashgrave',
      'goes the way of the family money',
      'gives up his seat, and the ghost',
    ],
  },
  housekeeper: {
    misses: ['tries the wrong key on you', 'stops to count the spoons', 'spills it, and the floor dissolves'],
    falls: ['hands in her keys', 'is past preserving', 'balances her books and keels over'],
  },
  bear: {
    misses: ['hugs the air, with feeling', 'splits a seam, and looks round', 'has not quite thawed that arm'],
    falls: ['hibernates with immediate effect', 'has the stuffing knocked out of it', 'takes up a position as a rug'],
  },
  dowager: {
    misses: ['declines to acknowledge you', 'cannot bend that far in iron', 'mislays you in her lorgnette'],
    falls: ['dies, but the corset stays standing', 'is not amused, and then is not', 'goes down like a battleship'],
  },
  heir: {
    misses: ['misses, and says that it counted', 'stops to pick at a scab', 'screams that you moved'],
    falls: ['is sent to bed for good', 'is neither seen nor heard', 'holds his breath, and it works'],
  },
  colonel: {
    misses: ['is working from an old map', 'misses, and is promoted', 'waits to see the whites of your ears'],
    falls: ['is relieved, at last', 'advances briskly into the next world', 'is gazetted as furniture'],
  },
  bishop: {
    misses: ['can only go diagonally', 'sees both sides, and hits neither', 'loses his place'],
    falls: ['goes to meet his employer', 'is defrocked, and there is nothing under it', 'concludes, to general relief'],
  },
  soldier: {
    misses: ['marches smartly past you', 'fires a cork, on a string', 'runs down in mid-charge'],
    falls: ['is mentioned in tiny dispatches', 'falls over, still at attention', 'is posted to the back of the sofa'],
  },
};
