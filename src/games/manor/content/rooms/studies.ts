import type { KeepsakeId } from '../keepsakes.js';
import type { Deed, Reward, RoomKind } from '../types.js';

/** A trick's numbers are the same for every master. Each study adds its own words. */
type Trick = Omit<Deed, 'label' | 'text'>;

function keepsakeTrick(needs: KeepsakeId, gain: Reward): Trick {
  const edge = { with: 'secret', odds: 80 } as const;
  return { id: needs, facing: true, group: 'trick', needs, odds: 55, edge, gain, risk: { hurt: 6 } };
}

const LOCKET = keepsakeTrick('locket', { ending: 'reunion', points: 260 });
const HAND = keepsakeTrick('hand', { ending: 'midnight', points: 260 });
const BILL = keepsakeTrick('bill', { ending: 'evicted', points: 280 });
const CARDS: Trick = {
  id: 'cards',
  facing: true,
  group: 'trick',
  odds: 15,
  edge: { with: 'aces', odds: 70 },
  gain: { ending: 'wager', points: 240 },
  risk: { ending: 'footman' },
};

/** What can be done with the guest book, once the master is beaten. */
const FINALES: Deed[] = [
  {
    id: 'strike',
    label: 'Strike out your name',
    phrases: [
      'cross out my name',
      'strike my name from the book',
      'scratch out my name',
      'erase my name',
      'remove my name',
      'cross my name off',
    ],
    gain: { ending: 'checked-out', points: 150 },
    text: 'One stroke, and **{name}** is yours again, a little damp. Under *Remarks* you put "Draughty."\n\nThe front door is where you left it. Outside it is morning, and your umbrella is waiting in a hedge. You do not look back at all the faces in the windows.',
    retellings: [
      'The nib digs in its heels, but you are heavier. **{name}** comes off the page like a plaster.\n\nDownstairs, the wallpaper coughs up a front door. The road is back, and so is the bridge, with an air of having been there all night.',
      'You rule a line through **{name}**, and feel it go back into your coat.\n\nThe staff are drawn up in the hall, such as you have left. Each has a hand out. You walk between them into the daylight, tipping nobody.',
      'Under *Departed* you put the time. The column has never been used, and it squeaks.\n\nYou are halfway down the drive, {name}, when the sun comes up. The house looks smaller by it, and in need of pointing.',
      'You cross out **{name}**, and initial the change. The book looks for a rule against it.\n\nIt is still looking when you reach the gate. A milkman asks if anyone lives up there. You say that you would not go so far.',
      "It takes three strokes, and the last has to be knelt on. Then **{name}** is nobody's business but yours.\n\nOutside, a bird is trying a note. You catch the first train, and are charged for a dog that you cannot see.",
      'You strike out **{name}**. The house says that it never wanted you, and that you have a silly walk.\n\nYou take it down the steps and across the wet lawn. Behind you a door is slammed, opened, and slammed better.',
      'A scratch of the pen, and **{name}** drops off the page into your hand, still warm.\n\nThe front door has to be asked twice. At the inn they go white, and then admit that they have sold your luggage.',
    ],
  },
  {
    id: 'burn',
    price: { hp: 8 },
    label: 'Burn the book',
    phrases: ['burn the guest book', 'throw the book in the fire', 'set fire to the book'],
    gain: { ending: 'bonfire', points: 220 },
    text: 'You have to hold it in the fire, and it bites. Then the names go up the chimney, hundreds of them, each calling for its coat.\n\nYou watch from the lawn, {name}, among a crowd of thinning strangers. Last out are four ghosts carrying a sofa. The mage waves.',
    retellings: [
      'It goes on the fire open, and takes some of your thumb. The guests come out in order of arrival, stretching.\n\nBy dawn the roof has caught, {name}, and the village has brought potatoes. The mage is found in the orchard, still seated.',
      'The book screams for the manager. You lean on it with your boot until it is only paper.\n\nSparks go up all night, each with a small suitcase. One comes back, {name}, to say that you are on fire at the cuff.',
      'Two centuries of damp put up a fight, and you lose your eyebrows. Then the index catches.\n\nThe fire brigade arrives at six, {name}, and sees which house it is. They ask if you need any more paraffin.',
      'You feed it in a page at a time, and it has a finger for each decade. All over the house, bells ring for the bill.\n\nYou leave by what was a wall, {name}. It is the first time that the east wing has been warm.',
      'It clings to your wrist like a child at a school gate. You are firm.\n\nThe smoke stands over the moor, shaking hands with itself. Then it goes off in all directions, {name}, to see who is still alive.',
      'The binding spits, and the ink runs for it. None gets as far as the fender.\n\nYou sit on the gate, {name}, sucking your knuckles, while the towers go in. Something flaps down beside you, lightly toasted. It is your umbrella.',
      'You light it at the corner, and are bitten to the elbow. The names peel off and make for the window.\n\nThey give you three cheers from the shrubbery, {name}. Having no breath, they do it with leaves.',
    ],
  },
  {
    id: 'chair',
    price: { coins: 12 },
    label: 'Buy the house',
    phrases: ['buy the manor', 'purchase the house', 'pay for the house'],
    gain: { ending: 'heir', points: 230 },
    text: 'You leave the coins on the dust, and the deeds amend themselves. You will let everyone go, naturally, as soon as you have sorted the papers.\n\nIt is a very good chair. Rain begins. Far below someone is about to knock, and you find that you have already dipped the pen.',
    retellings: [
      'It goes for twelve coins, with contents. You are one of the contents, so it is a saving.\n\nYou mean to have the place aired and the book pulped. But it is a wet night, and there is someone on the drive, and the cook does have to be fed.',
      'A solicitor is let out of a drawer, and it is done in a minute.\n\nThe first year you take no guests at all. The second, only people who whistle. It is surprising, {name}, how many people look as if they might.',
      'You count the money out, and the house rolls over to have its cellars scratched.\n\nThere will be changes, you tell the staff. They say that there always are. One of them is already taking in the cape.',
      'Nobody else bids. The hammer falls, somewhere, on someone.\n\nYou sit down just to see how it feels, {name}. When you next look up, the fashions have changed, and a wet person is asking about the road.',
      'The coins sink into the desk, and your portrait is on the stairs. It has been there for years.\n\nYou could leave whenever you liked, now. You often say so, at the window, while the bridge is being taken away.',
      'You pay, and are handed eleven hundred keys and a bucket for the roof.\n\nThen you see the accounts. One guest a week would just cover the slates. You go and put a light in the window, {name}, only until things pick up.',
      'The receipt is made out to Ashgrave. You start to correct it, and cannot think what to.\n\nYour slippers are brought, and your pulse is taken away. "Looks like a storm," you say, and somebody goes to see to it.',
    ],
  },
];

const SERVE = {
  ...BILL,
  label: 'Serve the demand',
  phrases: [
    'serve the bill',
    'hand over the demand',
    'present the bill',
    'use the demand',
    'give the bill',
    'serve the eviction notice',
  ],
};
const MEND = {
  ...HAND,
  label: 'Mend the clock',
  phrases: [
    'fix the clock',
    'repair the clock',
    'put the hand on the clock',
    'use the clock hand',
    'replace the minute hand',
  ],
};
const LAST_SIGHT =
  'The guest book lies open at your name. The pen is wet, the fire is lit, and the chair looks just your size.';

/** A house has one of these, and so one master. */
export const STUDIES: RoomKind[] = [
  {
    id: 'study',
    name: 'Study',
    role: 'study',
    hint: 'the Study, and a pen',
    first: [
      'Three keys turn. Lord Ashgrave sits behind the guest book, long and grey, like something kept in an umbrella stand.',
      'The locks give, one by one. Lord Ashgrave finishes his sentence in the guest book, and it is yours.',
      'The door swings in. Lord Ashgrave is warming his hands at the guest book, the fire being no use to him.',
      'You are through. Behind the guest book, what you took for a crack in the wall stands up and is Lord Ashgrave.',
      "The last key screams a little. Lord Ashgrave marks his place in the guest book with somebody's finger.",
      'The study is colder than the storm. It comes from Lord Ashgrave, who has the guest book open like a wine list.',
      'The keys go in and do not come back. Lord Ashgrave looks up from the guest book, and some dust slides off him.',
      'It opens without a sound. Lord Ashgrave has been reading you in the guest book, and has skipped to the end.',
    ],
    again: 'Lord Ashgrave blots a line. "Back again, {name}. They generally are."',
    master: {
      bane: 'garlic',
      signs: [
        'The silver and the salt have been hidden. His lordship must be at home.',
        'Someone undead has been here lately, and gave the silver a wide berth.',
        'A note to Cook: *His lordship is in. NO salt, NO garlic, NO silver.*',
        'A cape is drying on a hook. Its owner has been dead for ages, and fears only silver.',
        'The mirrors show a glass of something red going upstairs by itself. Bring salt.',
        'The spoons are all wooden tonight. His lordship is up, and silver disagrees with him.',
        'A coffin stands open, with the bed turned down. Its tenant cannot bear salt.',
        'Someone has ringed the garlic in a seed catalogue, and written *Never*. His lordship is in.',
        'A bat goes upstairs, and is called "my lord". Silver would bring it down.',
        'From the doctor: *Lord Ashgrave remains dead. He is to avoid salt.*',
        'A sixpence lies on the floor, roped off. His lordship is home, and dreads silver.',
      ],
      advice: '"It is his lordship tonight. Undead, poor man: silver, salt or garlic."',
    },
    lair: {
      packs: [['master']],
      spoils: { points: 120 },
      beaten: [`Lord Ashgrave has come apart into dust and good tailoring. ${LAST_SIGHT}`],
    },
    deeds: [
      {
        ...LOCKET,
        variant: 'a',
        label: 'Open the locket',
        phrases: ['show him the locket', 'use the locket', 'give lord ashgrave the locket'],
        text: '"Tibbles," says the locket. "I have been in the carriage since 1824."\n\nHe goes white, then clear. "I was just seeing to the guests, my dear." He tears out every page, finds his hat, and is led away through the wall. You let yourself out, {name}. Far down the drive, she is still talking.',
        failure: 'The catch sticks. "That," he says, rising, "is *private*."',
      },
      {
        ...MEND,
        variant: 'b',
        text: 'The hand slides home. Tick.\n\nTwo hundred years arrive in twelve strokes. By the fourth he is a cough; by the ninth the roof has gone. You stand among nettles in a very old ruin, {name}, and for the first time in ages it is tomorrow.',
        failure: 'You are an inch from the dial when cold fingers close on your wrist. "It is *early* yet."',
      },
      {
        ...SERVE,
        text: 'He takes it without thinking, and is served. He has cheated death; he reads on, and sees that this is the Council.\n\nTwo grey men step out of the small print and remove the desk, the clock and his lordship. The book is voided. You are asked, {name}, to vacate the premises.',
        failure:
          'He keeps his hands behind his back. "I am, for tax purposes, dead. Allow me to show you how it is done."',
      },
      {
        ...CARDS,
        label: 'Play him at cards',
        phrases: [
          'play cards',
          'challenge him to cards',
          'deal the cards',
          'gamble at cards',
          'play cards with lord ashgrave',
        ],
        text: 'One hand, your name against your service. He lays down four kings, all of whom he knew personally. You lay down something better.\n\nHe cannot call it cheating without explaining the kings. He cuts **{name}** from the page, and a front door opens somewhere, with very bad grace.',
        failure:
          'One hand, your name against your service. He lays down five queens, and one of them winks.\n\nThe livery fits as though they had always had your measurements. On wet nights you stand in the dark behind the front door. "Good evening," you say. "Whom shall I say?"',
      },
      ...FINALES,
    ],
  },
  {
    id: 'dowagers-study',
    name: 'Study',
    role: 'study',
    hint: 'the Study, and a pen',
    first: [
      'Three keys turn. The Dowager sits behind the guest book, in so many corsets that she has not needed a skeleton for years.',
      'The locks give, one by one. The Dowager is moored behind the guest book, with a maid going over her for rust.',
      'The door curtsies. Beyond the guest book stands what seems to be a stove, until it lifts a lorgnette and is the Dowager.',
      'The keys are drawn out of your hand, and stick to the Dowager. She has the guest book, and is correcting its grammar.',
      'You enter unannounced. The Dowager looks at you across the guest book until you nearly go out and try again.',
      'The study floor slopes towards one end. That is where they keep the Dowager, and she keeps the guest book.',
      'The last lock faints. The Dowager is going through the guest book for anyone who matters, and has reached the back cover.',
      'There is a smell of violets and machine oil. The Dowager is being winched upright, to see you over the guest book.',
    ],
    again: 'The Dowager has not moved. It is not certain that she can.',
    master: {
      bane: 'hatpin',
      signs: [
        'Iron corsets are airing on the banister. You will want something that ignores armour.',
        'Bath-chair tracks, cut deep into the oak. Whoever is home tonight wears armour.',
        'A bill from the shipyard: *To riveting the Dowager, 4 guineas.* Find a way past armour.',
        'Far upstairs, an old lady sits down with a clang. There must be a gap in that armour.',
        'A dented club lies here, labelled *Tried this on the Dowager. Armour. Try a poker.*',
        'A maid goes by with stays and a spanner. The Dowager is in, and so is her armour.',
        'Every compass in the house points at the Dowager. You must get through that armour.',
        "A cannonball lies here, flat on one side. It has met the Dowager's armour.",
        'The stairs have been shored up for the Dowager. Bring what ignores armour.',
        'A laundry list: *Dowager, 1 nightgown, boiler plate.* Something thin might pass the armour.',
        'Upstairs, somebody is having her corset caulked. Plain blows will not trouble such armour.',
      ],
      advice: '"It is the Dowager tonight. Armour-plated: take something that ignores it, or fire."',
    },
    lair: {
      packs: [['dowager']],
      spoils: { points: 120 },
      beaten: [`The corsets stand empty, still disapproving. ${LAST_SIGHT}`],
    },
    deeds: [
      {
        ...SERVE,
        text: 'She has never in her life looked at a bill. She looks at this one, and it is too much for her.\n\nTwo grey men step out of the small print and wheel her off against the arrears. The book is voided. You are asked, {name}, to vacate the premises.',
        failure: '"Trade," she says, "goes round the back," and shows you the way with her stick.',
      },
      {
        ...CARDS,
        label: 'Play her at whist',
        phrases: [
          'play whist',
          'play cards with the dowager',
          'challenge her to whist',
          'deal the cards',
          'gamble at cards',
        ],
        text: 'One rubber, your name against your service. You take the last trick with a card that she is sitting on.\n\nA lady cannot mention that. She snips **{name}** from the page, and somewhere a front door is told to see you out.',
        failure:
          'One rubber, your name against your service. She informs you that trumps have changed.\n\nShe calls you Simmons, as she has called them all. On wet nights you stand behind the front door. "Good evening," you say. "Whom shall I say?"',
      },
      ...FINALES,
    ],
  },
  {
    id: 'heirs-study',
    name: 'Study',
    role: 'study',
    hint: 'the Study, and a pen',
    first: [
      'Three keys turn. The grown-ups are out. Master Edwin has the guest book, a crayon, and an army drawn up on the blotter.',
      'The locks are full of jam, but turn. Master Edwin is on three cushions, giving everyone in the guest book a moustache.',
      'A bucket misses you as the door opens. Master Edwin, behind the guest book, has a tin soldier shot for it.',
      'A sign on the door says KEAP OUT. Inside, Master Edwin has made a fort of the guest book, and manned it.',
      'The keys turn, and a very small bugle sounds. Master Edwin looks up from the guest book, where he has been pressing a frog.',
      'It is much too quiet in the study. Master Edwin is sitting nicely at the guest book, with his army behind his back.',
      'You open the door on a marble, and arrive. Master Edwin and his troops give you four out of ten, in the guest book.',
      'The study is under martial law. Master Edwin wrote it himself, in the guest book, with the S the wrong way round.',
    ],
    again: 'Master Edwin is pulling the legs off a chair.',
    master: {
      bane: 'arm',
      signs: [
        'Tiny boot prints, in ranks. Bring something that hits several at once.',
        'You tread on a tin soldier. It calls for reinforcements; there will be a crowd.',
        'Crayoned on the wall: *EDWINS ARMY IS COMEING.* You wish you had a broom.',
        'Upstairs a child is drilling troops. One at a time, you would be all night.',
        'A governess’s last note: *He never plays fair, or alone. Sweep them all up.*',
        'A toy box lies empty, with a note: *GON TO WAR*. Expect several at once.',
        'Forty tiny rations have gone up to Master Edwin. Bring something with a wide swing.',
        'A recruiting poster, at ankle height: *EDWIN WANTS YOU*. They will come in numbers.',
        "Nanny's broom has eleven notches, and tin in the bristles. She hit several at a time.",
        'A drum the size of a thimble is beating upstairs. The boy has company, and you must hit it all.',
        "A doll's house has been requisitioned as barracks. Arm yourself for a crowd.",
      ],
      advice: '"It is the boy tonight, and all his soldiers. Take something that hits several."',
    },
    lair: {
      packs: [['heir', 'soldier', 'soldier']],
      spoils: { points: 120 },
      beaten: [`Master Edwin has gone up without supper, or a body. ${LAST_SIGHT}`],
    },
    deeds: [
      {
        ...MEND,
        text: 'The hand slides home, and it is two hundred years past his bedtime.\n\nHe says that he is not tired. He says it again, from further off. The roof yawns and goes. You stand among nettles in a very old ruin, {name}, and for the first time in ages it is tomorrow.',
        failure: '"Five more minutes!" he screams, and bites.',
      },
      {
        ...CARDS,
        label: 'Play him at snap',
        phrases: ['play snap', 'play cards with edwin', 'challenge him to snap', 'deal the cards', 'gamble at cards'],
        text: 'Your name against your service. "Snap," you say, on the fifth ace.\n\nNobody has ever not let him win. He is so interested that he forgets to scream. He rubs out **{name}** with a bit of bread, and asks if you can come again tomorrow.',
        failure:
          'Your name against your service. "Snap," he says, and something does.\n\nYou are issued with a red coat and a little stand. On wet nights you are posted behind the front door. "Good evening," you say. "Whom shall I say?"',
      },
      ...FINALES,
    ],
  },
  {
    id: 'colonels-study',
    name: 'Study',
    role: 'study',
    hint: 'the Study, and a pen',
    first: [
      'Three keys turn. The Colonel has dug in behind the guest book, with sandbags, a map, and a cigar that he keeps putting down on the gunpowder.',
      'The door is not so much unlocked as relieved. The Colonel is studying the guest book upside down, and likes the look of the ground.',
      'The locks surrender in turn. The Colonel sits on a keg behind the guest book, knocking his pipe out on it.',
      'You come in by the only door, and take the Colonel completely by surprise. He had the guest book and the guns facing the fireplace.',
      'The study smells of sulphur and port. The Colonel is reading out the guest book, under the impression that it is the casualties.',
      'A sentry would have stopped you, but he has been blown up. The Colonel is putting him in for a medal, on the back of the guest book.',
      'The keys turn by the right. Behind the guest book the Colonel is looking for a leak in the gunpowder, with a match.',
      'Smoke rolls out, followed by part of a chair. The Colonel, at the guest book, declares the exercise a success.',
    ],
    again: 'The Colonel is still holding the position. Nobody else has ever wanted it.',
    master: {
      bane: 'lodestone',
      signs: [
        'A trail of gunpowder leads upstairs. The longer a keg fizzes, the worse for its owner.',
        'Orders of the Day: *Kegs are NOT to be struck at the last moment. It hurts the Colonel.*',
        'A moustache is stuck in the ceiling. The Colonel is home, and stands too near his kegs.',
        'Upstairs, a bang, and a voice: "Who hit that? It was nearly *ready*."',
        'A sign: *Colonel in residence. Let his powder ripen, then be sure not to miss.*',
        "An eyebrow drifts downstairs. The Colonel's kegs hurt him most when struck late.",
        "From a gunner's diary: *Hit the keg early, a pop. Hit it late, no Colonel.*",
        'Something is fizzing overhead. Let it fizz, and break it beside the Colonel.',
        "A cooper's bill, to the Colonel: *Kegs, as before. Do stand back as the fuse gets short.*",
      ],
      advice: '"It is the Colonel tonight. Let his kegs fizz to the last, then hit them, and do not miss."',
    },
    lair: {
      packs: [['colonel', 'keg']],
      spoils: { points: 120 },
      beaten: [`The Colonel has been mentioned in several parts of the room. ${LAST_SIGHT}`],
    },
    deeds: [
      {
        ...SERVE,
        text: 'He has faced the guns at Sebastopol, but never a mess bill. He asks for terms. They are thirty days.\n\nTwo grey men step out of the small print and march him off, with the honours of war and a receipt. The book is voided. You are asked, {name}, to vacate the premises.',
        failure: '"Dispatches? Never read them," he says, and lights it, and hands it back.',
      },
      {
        ...CARDS,
        label: 'Play him at brag',
        phrases: [
          'play brag',
          'play cards with the colonel',
          'challenge him to brag',
          'deal the cards',
          'gamble at cards',
        ],
        text: 'Your name against your service. He holds three kings, and sends them in one at a time, uphill.\n\nHe calls it a moral victory, and says that the lessons will be learned. **{name}** is discharged, with a travel warrant as far as the front door.',
        failure:
          'Your name against your service. You pick up the stake, and it is the Queen’s shilling.\n\nYou are put on sentry duty, pending relief. On wet nights you stand behind the front door. "Good evening," you say. "Whom shall I say?"',
      },
      ...FINALES,
    ],
  },
  {
    id: 'bishops-study',
    name: 'Study',
    role: 'study',
    hint: 'the Study, and a pen',
    first: [
      'Three keys turn. The Bishop has the guest book open on a lectern. He came to exorcise the house in 1840, and found that it had a very good cellar.',
      'The locks give up the ghost. The Bishop is preaching from the guest book, and has just got to "secondly".',
      'The door opens on the ninth year of a sermon. The Bishop peers over the guest book, and waits while you find a seat.',
      'Three keys turn, which the Bishop finds suggestive. He shuts the guest book on his thumb, and feels a sermon coming on.',
      'There is a smell of incense and gravy. The Bishop is saying grace over the guest book, and looking at you.',
      'A plate is put under your nose as you enter. Beyond it is the guest book, and beyond that, in all directions, the Bishop.',
      "The study has been consecrated, but it did not take. The Bishop is burying the guest book's contents in alphabetical order.",
      'You knock, and it is opened unto you. The Bishop, at the guest book, has been dead so long that he is thought to be sound.',
    ],
    again: 'The Bishop has kept your place, and his.',
    master: {
      bane: 'garlic',
      signs: [
        'A tract: *On Vain Repetition*. The Bishop is in, and fines whoever does a thing twice.',
        'Gaiter prints cross the floor, diagonally. Their owner is undead, and hates a repeat.',
        'A hymn board reads *1, 2, 1, 2*. Under it: *Never the same twice running. The Bishop.*',
        'Upstairs a sermon is entering its ninth year. It is against habits, and silver.',
        'The collection plate is pewter. The Bishop cannot touch silver, or abide repetition.',
        'A box marked *Fines, For Doing It Again* is very full. The Bishop must be in.',
        'A parrot has been excommunicated. The Bishop is home, and will not have things repeated.',
        'The echo has been told to see the Bishop. Vary your moves, and bring silver.',
        'A psalter, with every second *Amen* cut out. The undead Bishop allows nothing twice running.',
      ],
      advice: '"It is the Bishop tonight. Undead, and he fines you for repeating yourself. For repeating yourself."',
    },
    lair: {
      packs: [['bishop']],
      spoils: { points: 120 },
      beaten: [`The Bishop has gone on ahead, leaving his gaiters. ${LAST_SIGHT}`],
    },
    deeds: [
      {
        ...MEND,
        text: 'The hand slides home, and for the first time in his ministry he sees how long he has been going on.\n\n"And finally," he says, and it is. The roof rises and files out. You stand among nettles in a very old ruin, {name}, and for the first time in ages it is tomorrow.',
        failure:
          '"There is a time for every purpose," he says, "and this is not it," and shuts your hand in the Psalms.',
      },
      {
        ...CARDS,
        label: 'Play him at Pope Joan',
        phrases: [
          'play pope joan',
          'play cards with the bishop',
          'challenge him to cards',
          'deal the cards',
          'gamble at cards',
        ],
        text: 'Your name against your service. You lay down a card that cannot possibly be there.\n\nHe must call it either a swindle or a miracle, and a miracle would mean a cathedral. He unchristens **{name}** from the page, and sends you out by the vestry.',
        failure:
          'Your name against your service. He shuts his eyes, and is told what you are holding.\n\nYou are made a verger, in perpetuity. On wet nights you stand behind the front door with the hymn books. "Good evening," you say. "Whom shall I say?"',
      },
      ...FINALES,
    ],
  },
  {
    id: 'aunts-study',
    name: 'Study',
    role: 'study',
    hint: 'the Study, and a pen',
    first: [
      'Three keys turn. There is an aunt at each end of the guest book, like firedogs. They have poured you a cup, and it is eating the spoon.',
      'The locks tut, and open. Two aunts have the guest book between them, and are going through who has let themselves go.',
      'You wipe your feet without being told. It is aunts, a pair of them, and they have knitted the guest book a cover.',
      'The door opens on a silence with two ends. There is an aunt at each, and the guest book is being used to pass notes.',
      'The study smells of camphor and old scores. Two aunts look up from the guest book, and then at the clock, and then at your hair.',
      'The keys turn, and so do two heads. The aunts have found you in the guest book, and worked out whose fault you are.',
      'There is a seed cake on the guest book, and an aunt on either side. Nobody has ever got past the cake.',
      'One aunt is winding wool off the other, who is getting smaller. They put down the guest book to be disappointed in you.',
    ],
    again: 'The aunts stop talking as you come in. It was about you.',
    master: {
      bane: 'arm',
      signs: [
        'Two shawls on one peg. The aunts are in: fell one early, and the other never forgives.',
        'Two sets of teeth share a glass. Wear their owners down together.',
        'A sampler: *Who Smites My Sister Shall Answer To Me*. There are two of it.',
        'Upstairs, two old ladies are not speaking, loudly. Bring something that hits both.',
        'A nephew’s last note: *Got one aunt. The other took it badly. Do them evenly.*',
        'Two hot-water bottles go upstairs, apart. Finish the aunts together, or not at all.',
        'A double grave, with a wall down the middle. Whichever aunt is left will be far worse.',
        'Two rocking chairs creak overhead, in dispute. Stop both at about the same time.',
        'From the vicar: *Call on both aunts equally. I favoured one, and write this with my foot.*',
      ],
      advice: '"It is the aunts tonight. Wear them down together: whichever is left will take it personally."',
    },
    lair: {
      packs: [['prudence', 'patience']],
      spoils: { points: 120 },
      beaten: [`The aunts have gone, each holding the door for the other. ${LAST_SIGHT}`],
    },
    deeds: [
      {
        ...SERVE,
        text: 'Each says that it is the other’s turn to pay. Each has kept a list.\n\nThey have got as far as a bun in 1809 when two grey men step out of the small print and carry them off, still seated. The book is voided. You are asked, {name}, to vacate the premises.',
        failure: '"Not at the table, dear," they say, and you are rapped on both sets of knuckles.',
      },
      {
        ...CARDS,
        label: 'Play them at old maid',
        phrases: [
          'play old maid',
          'play cards with the aunts',
          'challenge them to cards',
          'deal the cards',
          'gamble at cards',
        ],
        text: 'Your name against your service. You go out early, and leave them with one card between them.\n\nNeither will pick it up. They may be there still. You unpick **{name}** from the page, and are given a shilling, and told not to spend it.',
        failure:
          'Your name against your service. They have not spoken for years, but they kick beautifully.\n\nYou are taken on as a companion. On wet nights you are sent to see who that is at the front door. "Good evening," you say. "Whom shall I say?"',
      },
      ...FINALES,
    ],
  },
];
