// What `examine` says of foes, guests and whatever can be carried. Their figures are added from the rules.
import type { ItemId, ManorFoeId, WeaponId } from '../../../../engine/combat/index.js';
import type { KeepsakeId } from '../keepsakes.js';
import type { RelicId } from '../relics.js';
import type { GuestId } from '../types.js';

/** A description, then what players may call the thing besides its name. */
export type Entry = [text: string, ...otherNames: string[]];

// oxfmt-ignore
export const FOE_LINES: Record<ManorFoeId, Entry> = {
  rat: ['Sleek, grey and entirely at home. Its family has been here longer than the Ashgraves, and married better.', 'rodent'],
  moth: ['It has eaten its way through four generations of evening dress, and now wants something with a filling.'],
  soldier: ['Four inches of painted tin, with a moustache put on in one stroke. He has seen things, mostly skirting boards.', 'soldier', 'toy'],
  spider: ['Eight eyes, all on you, and a length of silk held up against your shoulders. You are a thirty-eight.'],
  footman: ['Powdered wig, silk stockings, nothing in either. He was engaged for his calves, and it is kinder not to mention them.', 'skeleton', 'servant'],
  cutlery: ['Sheffield plate, service for twelve, flying in order of courses. Even now nobody knows what the little fork is for.', 'forks', 'knives', 'spoons'],
  magpie: ['Dressed for dinner, with somebody else’s cufflink in its beak. You look about for a second one, for joy, but it has sold it.', 'bird'],
  wisp: ['A blue flame with no candle under it. It used to lead travellers into bogs, until it was offered indoor work.', 'flame'],
  goblin: ['Three feet tall, in a waistcoat cut from a stair carpet. He is afraid of nothing, provided that it is facing the other way.'],
  portrait: ['An aunt, in oils. The painter was asked to flatter her, and this is after he did.', 'painting', 'picture'],
  armour: ['Milanese steel, made for an Ashgrave who got out of the war with a note. It has been waiting ever since.', 'suit of armour', 'armor', 'knight'],
  cook: ['Forearms like hams, and a way of looking at yours. She has never had a complaint from anyone she has served.', 'chef'],
  hound: ['The size of a pony and the colour of a cellar. The tag on its collar says *If found, run*.', 'dog'],
  maid: ['Cap, apron and a clear view of the wall behind. She died on a Tuesday, and was allowed to make up the hours.', 'maid', 'ghost'],
  gargoyle: ['Six hundred years with a gutter in its mouth. You would pull that face too.', 'statue'],
  reflection: ['You, with the parting on the other side. It has had to watch you clean your teeth all these years, and it has had enough.', 'double'],
  ivy: ['Glossy, vigorous and tolerant of shade. There is a gardener’s boot in it, quite high up.', 'plant', 'vine'],
  clock: ['Seven feet of walnut, with a moon in its face and lead in its belly. It keeps excellent time, and does not give it back.', 'grandfather clock'],
  orc: ['He has LOVE tattooed on one fist and, having lost the thread, LOVE on the other. It makes no practical difference.'],
  butler: ['Not a crease, not a sound, not a breath on the silver. Whatever it was, he did it, and it was done properly.'],
  troll: ['Moss on the north side, and a small birch coming on one shoulder. He came with the bridge, and stayed when it went.'],
  housekeeper: ['Black bombazine, forty keys and a mouth like a buttonhole. She has counted the spoons, and now she is counting you.'],
  bear: ['Nine feet of fur with the frost still on it. Somebody had already ordered the little brass label.'],
  master: ['Long, grey and beautifully brushed. He has not seen himself in a mirror since 1824, and assumes the best.', 'lord', 'ashgrave', 'master', 'vampire'],
  dowager: ['Jet, whalebone and disapproval, in layers. She has buried three husbands, two of them after they died.', 'dowager', 'lady', 'old woman'],
  heir: ['A sailor suit, scabbed knees and very old eyes. He has had forty governesses, and still has some of them.', 'edwin', 'boy', 'child', 'heir'],
  colonel: ['Scarlet from the boots to the scalp. He was killed at Balaclava, but the order never reached him.', 'colonel', 'officer'],
  keg: ['Stencilled *This Way Up*, on every side. The longer it fizzes, the more it will have to say to whoever is behind it.', 'keg', 'barrel', 'powder'],
  bishop: ['Twenty stone of purple, on small, neat gaiters. He will forgive anything once.', 'bishop', 'priest'],
  prudence: ['She has been knitting since the funeral, which was hers. Harm her sister, and you will hear about it.', 'prudence', 'aunt', 'aunts'],
  patience: ['Small, sweet and set hard, like the cake. She has been waiting for her sister to die first, and will not have it done for her.', 'patience', 'sister'],
};

// oxfmt-ignore
export const WEAPON_LINES: Record<WeaponId, Entry> = {
  stick: ['Ash, with a row of little tin badges from places where nothing tried to kill you.', 'stick', 'cane'],
  poker: ['A yard of black iron with a brass knob. There is a slight bend in it, about the shape of an uncle.'],
  dagger: ['Slim, sharp and engraved *With all good wishes*.', 'knife'],
  broom: ['It has had three new heads and two new handles, and remembers everything.'],
  pan: ['Cast iron, and never washed, on principle. Everything you hit will taste faintly of kippers.', 'pan'],
  rapier: ['So thin that from the front it is only an attitude.', 'sword', 'blade'],
  axe: ['The label says *For kindling only*. Someone has added names, and ticked them.', 'ax'],
  whip: ['Twelve feet of plaited coachman’s temper. Mind the ornaments, and the back of your own head.'],
  crossbow: ['Oak and steel, wound with a little handle. A pope once banned it, which is the best review a weapon can get.', 'bow'],
  candlestick: ['Georgian, and heavier than it looks. It has been found in the library, the hall and the conservatory, and never charged.'],
  scythe: ['The edge is so fine that the draught comes off it in two pieces. A name tape on the handle has just the one initial.'],
  blunderbuss: ['It takes nails, gravel or teaspoons. In place of a sight, it has a general idea.', 'gun'],
  sword: ['Hallmarked from hilt to tip. It has slain eleven vampires, and must on no account go in with the other washing-up.', 'sword', 'blade'],
};

// oxfmt-ignore
export const ITEM_LINES: Record<ItemId, Entry> = {
  bandage: ['Best linen, only used once. The previous wearer had it on for three thousand years.'],
  tonic: ['*For nerves, gout, drowning and disappointment.* The cork has been partly eaten from below.', 'potion', 'medicine'],
  firebomb: ['A jam jar with a wick in it, warm as a hen. The label still says *Damson*.', 'bomb'],
  salt: ['A twist of blue paper, full. The dead cannot abide it, and the living have been told to cut down.'],
  smoke: ['One London November, pressed into a pill.', 'smoke', 'pellet'],
  pepper: ['Ground so fine that reading the label is a risk.'],
  net: ['Made for keeping blackbirds off the currants. It has always felt that it could do more.'],
  whetstone: ['A grey stone, worn hollow by people thinking about their relations.', 'stone'],
  brandy: ['Laid down for a christening, and kept for the inquest.', 'flask'],
  bell: ['Brass, with a note that goes straight to the knees of anyone who has ever been in service.', 'bell'],
  mirror: ['Silver-backed and brutally frank. It gives as good as it gets.', 'mirror'],
  feather: ['Red, gold and slightly too hot to hold. The bird has moulted eleven times, and been to all the funerals.', 'feather'],
};

// oxfmt-ignore
export const RELIC_LINES: Record<RelicId, Entry> = {
  cuff: ['A bracelet of living briar, thorns outward. It was made for a girl who was tired of having her hand kissed.', 'cuff', 'briar'],
  umbrella: ['Riveted, by a firm that mostly did bridges. Opening it indoors is bad luck for somebody.', 'umbrella'],
  etiquette: ['Nine hundred pages, with brass corners. It tells you how to address a bishop, and will also fell one.', 'book', 'etiquette'],
  teapot: ['It has been stewing since the Regency and has never run dry. There is no crisis for which it is not just ready.', 'teapot'],
  rosary: ['Jet, worn small by fifty years of praying for other people’s faults. Evil remembers an appointment.', 'beads', 'rosary'],
  eiderdown: ['Pink, quilted and a foot thick. Every child knows that nothing can get you under it, and this is the one that they mean.', 'quilt'],
  lodestone: ['A black lump, furred with pins. It cannot bear to go past anything without touching.', 'magnet'],
  grudge: ['Small, hard and polished with handling. It was originally about a hedge.', 'grudge'],
  drum: ['A present to a child, from someone who hated the parents.', 'drum'],
  candle: ['Half an inch of wax, as it has been for ninety years. It does its best work at the last minute.', 'candle'],
  whistle: ['Dented brass, and louder than you would think possible. Nobody has ever finished a sentence near it.', 'horn'],
  slippers: ['Grey felt, and so quiet that you keep looking down to see if you have come.', 'slippers'],
  hatpin: ['Nine inches of steel with a pearl on the end. It has kept a seat clear on every omnibus in London.', 'pin'],
  arm: ['Formerly the law’s. It still likes to come down on a shoulder.', 'arm'],
  garlic: ['Forty bulbs and a card, *With deepest sympathy*. It will also keep off the living.', 'garlic', 'wreath'],
  leeches: ['A dozen, all with Harley Street experience. They press up to the glass when anyone mentions a second opinion.', 'leeches', 'jar'],
  timer: ['Black sand, in a frame of small bones. He likes them underdone.', 'timer', 'egg timer', 'hourglass'],
  bat: ['It hangs from your buttonhole like a small wet glove. It answers to Gerald, at a pitch that you cannot hear.', 'bat'],
  mask: ['Plaster, taken from a headmaster. He is still waiting for whoever did it to own up.', 'mask'],
  alembic: ['A glass swan with a cold. Whatever goes in comes out twice as sure of itself.'],
  thread: ['One reel, which has darned the same sock since Waterloo. None of the sock is left, and all of the thread.', 'thread'],
  purse: ['The clasp has teeth. The fuller it gets, the worse its temper, and it lets you have the use of that for nothing.', 'purse'],
  tape: ['It stops at six foot two, as everybody does if pressed. You are on commission.', 'tape', 'tape measure'],
  account: ['A card that says *Put it on the bill*. No Ashgrave has paid for anything since the Armada, and you have the chin for it.', 'account'],
  watch: ['A gold hunter that goes *tock, tick*. It was presented for forty years’ service, to a baby.', 'watch'],
  boots: ['Just the one. The other is twenty-one miles away, with some of the last owner.', 'boot'],
  gloves: ['Grey kid, and already rolling up your sleeves. They have been told about waiting to be asked.', 'gloves'],
  foot: ['All four lucky feet, in the original packaging. It is eating your lapel.', 'rabbit'],
  third: ['Clean, dry and well manicured. Most of what you know, you will now have heard from it.', 'hand'],
  pear: ['Lifted out of a still life, and whole again after every bite. It tastes of linseed and September.', 'pear'],
};

// oxfmt-ignore
export const KEEPSAKE_LINES: Record<KeepsakeId, Entry> = {
  bone: ['Long, heavy and full of goodness. It has been set at some time, by quite a good doctor.', 'bone'],
  reference: ['It calls the bearer sober, honest and a treasure. You can read it in the dark, by itself.', 'reference', 'letter'],
  lullaby: ['Rosewood, with a little dancer inside. She is lying down.', 'box'],
  oil: ['Long in the spout and soothing in manner. It would have gone far in the Foreign Office.', 'oil'],
  tiara: ['Two hundred diamonds, every one of which used to be a bottle.', 'tiara'],
  shears: ['They close with a sound like the end of a discussion.', 'shears', 'scissors'],
  locket: ['On one side, a likeness. On the other, a lock of hair, which needs cutting again.', 'locket'],
  hand: ['A foot of blued steel, trembling slightly. It has had one minute to go for two hundred years.', 'hand'],
  bill: ['Printed in a red that you can feel on your face. There are older powers than the undead, and they are open ten till four.', 'demand', 'bill'],
  aces: ['The ace of cups, or possibly of cuffs. It climbs up your sleeve by itself.', 'ace', 'card'],
  secret: ['Silver, with a frieze of ducklings. Somebody has spent a long time trying to file off the name.', 'mug'],
};

// oxfmt-ignore
export const GUEST_LINES: Record<GuestId, Entry> = {
  duellist: ['Eleven affairs of honour, all at dawn. It is mostly the early mornings that have made you like this.', 'duelist'],
  burglar: ['Soft shoes and deep pockets. This is the first time that you have come in by the door, and look what happened.', 'thief'],
  chemist: ['Quick hands, stained cuffs and a look of permanent surprise, where the eyebrows were.'],
  doctor: ['Twenty years in general practice. You have been in worse houses than this, and been given sherry.'],
  antiquary: ['Frail, stooped and lined throughout with pockets. You have never stolen anything. It is called preserving.', 'antiquarian'],
  gamekeeper: ['You have shot one of everything, and had it stuffed. There is a gap over the stairs about the size of a butler.'],
};
