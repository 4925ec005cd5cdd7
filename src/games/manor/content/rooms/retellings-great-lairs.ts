/** The lairs of menaces and terrors. */
export const GREAT_LAIR_RETELLINGS: Record<string, { first: string[]; beaten: string[] }> = {
  armoury: {
    first: [
      'A rusty suit of armour has been creeping up on you since the door. It sounds like a gate being murdered.',
      'A card says *This armour was at Agincourt.* Nobody has told it the result. It squeals down off its plinth.',
      'You lift the visor of a rusty suit of armour. Nobody. It creaks up a gauntlet and tries to lift yours.',
      'The knight rotted away long ago, and the armour feels that he was holding it back. It grinds round to face you.',
    ],
    beaten: [
      'The armour is at ease, over quite a wide area.',
      'A helmet rocks in the corner, demanding a ransom for itself.',
      'One gauntlet is still walking home.',
    ],
  },
  kitchen: {
    first: [
      'The cook is tasting the soup. "It wants body," she says, and then the door shuts behind you.',
      '"*First catch your guest*," reads the cook. She turns up the stockpot and marks her place with the cleaver.',
      'The cook looks up from an enormous pot. "I ordered it *boned*," she says. "Must I do everything myself?"',
      '"Get in," says the cook, "while it\'s hot." She has floated a rubber duck in the soup, to allay suspicion.',
    ],
    beaten: [
      'One cook, it turns out, was too many.',
      'The cook is cooling on a wire rack.',
      'The soup simmers on. It is now vegetarian.',
    ],
  },
  kennels: {
    first: [
      'The sign says BEWARE OF POPPET, and has a bite out of it. The sign is iron. Something gets up out of the straw.',
      'In the straw lies a hound the size of a hearse. His collar says *Poppet. If found, it is too late.*',
      'You find a warm, wet draught in the dark, and follow it to the nose. Poppet has not been fed since the last postman.',
      'Poppet rises from the straw and drops a ball at your feet. It has a moustache. He would like a new one.',
    ],
    beaten: [
      'Poppet has gone to live on a farm. God help the farm.',
      'Poppet lies with his legs in the air, like a billiard table.',
      'The straw is quiet. Far away, a postman sleeps through the night.',
    ],
  },
  laundry: {
    first: [
      'A dead maid has just got the blood out of everything. She looks up from her wet floor, and here you come, full of it.',
      'The maid died at the mangle, and was docked the afternoon. She watches you drip on her clean floor.',
      "A ghostly maid is boiling the family's dirty linen, which takes some boiling. You have put your foot in her bucket.",
      '"Cottons, woollens or remains?" says the maid, through the steam. She props up her mop and opens the mangle wide.',
    ],
    beaten: [
      'The maid has come out in the wash.',
      'The mangle has stopped. A sock, lost in 1850, ventures out.',
      'The floor is filthy, and nobody minds. It is rather sad.',
    ],
  },
  conservatory: {
    first: [
      'The gardener believed in talking to his plants. The ivy has his hat on, and would like a word.',
      'Black figs hang under the glass. The label on the ivy says *Prefers shade. Feed weekly. Do not turn your ba*',
      'The ivy took first prize at the county show, and then the judge. It is putting out a feeler about you.',
      'Beyond the fig tree is a topiary gardener, wonderfully lifelike. It blinks. The ivy starts on your shoes.',
    ],
    beaten: [
      'The ivy is compost. It is what it would have wanted for you.',
      'Light comes in through the glass. The fig tree looks embarrassed.',
      'One green shoot is already making a note of your address.',
    ],
  },
  tower: {
    first: [
      'Under the great bell squats a gargoyle. It was carved to ward off evil, and has been got at.',
      'The wind changed in 1340, and the gargoyle stayed like that. It climbs down from the bells to take it out on someone.',
      'The gargoyle has lived next to the bells for centuries. "WHAT?" it says. You had not spoken. "RIGHT," it says.',
      'A gargoyle drops from among the bells. After six centuries of pigeons, it wants to be the one who lands on somebody.',
    ],
    beaten: [
      'The gargoyle is now a rockery.',
      'The pigeons have come back to pay their respects, copiously.',
      "The gargoyle's face lies in a corner. The fall has improved it.",
    ],
  },
  mirrors: {
    first: [
      'You look dreadful in every mirror but one. That one straightens its collar, and steps out to replace you.',
      'Your reflection has had to copy you for years, and has some notes. It climbs out of the glass to give them.',
      'You raise your left hand. Ninety-nine mirrors oblige. In the last, your reflection is rolling up its sleeves.',
      'Your reflection arrives late, chewing. It sees that you have seen, sighs, and steps out to deal with the witness.',
    ],
    beaten: [
      'You are all over the floor, and have looked better.',
      'One mirror shows only the room. It seems happier.',
      'You have beaten yourself. The other mirrors knew that you would.',
    ],
  },
  clocks: {
    first: [
      'Every clock here keeps good time except the grandfather, who kills it. He is swinging his weights like a boxer.',
      'A mouse ran up the grandfather clock. Its skeleton is on the way down. The clock turns its face to you.',
      'Two hundred clocks are ticking in step. The grandfather, badly wound up, creaks out from the wall to strike one. You.',
      'The grandfather clock thinks that young people have too much time. He grinds across the room to take some off you.',
    ],
    beaten: [
      'The grandfather clock is now right twice a day.',
      'A cuckoo looks out at the wreckage, and goes back in.',
      'The little clocks are whispering about the will.',
    ],
  },
  billiards: {
    first: [
      'An orc in evening dress was on a break of ninety-nine until you opened the door. He starts a new one, with the cue.',
      'An orc in a white tie has just missed the red. "Somebody," he says, laying down his cigar, "*breathed*."',
      'Your entrance has cost an orc his shot. He is the club secretary, and got the post by eating through the committee.',
      'You cough, and an orc in a dinner jacket miscues. He potted the last man who did that. The pocket still has feet.',
    ],
    beaten: [
      'The orc is under the table, with one foot on the floor, as per the rules.',
      'Someone has moved your marker along the scoreboard by one.',
      'The orc has been snookered. His cigar is going on without him.',
    ],
  },
  pantry: {
    first: [
      'The butler is decanting the port. "If you would care to stand on the dust sheet," he says. "It saves the carpet."',
      '"I did it," says the butler, polishing a decanter. "I always have. One likes to keep up the old customs."',
      'The butler looks at you as he would at a ring on a table. He sets down the port, and selects a candlestick.',
      '"The family is expecting you late," says the butler, among his decanters. "I am to see that you are."',
    ],
    beaten: [
      'The butler has withdrawn. You did not see him go. One never does.',
      'The butler lies perfectly straight, parallel to the skirting board.',
      "On a salver is the butler's apology for the state of the butler.",
    ],
  },
  cistern: {
    first: [
      'A troll sits under a plank, in the house\'s drinking water. That explains the tea. "My bridge," he says. "One leg."',
      "The troll's father had a viaduct. He has a plank over a tank, and is touchy about it. The toll is a leg.",
      'A sign on the plank bridge says GOATS FREE. "Been had before," says the troll, rising. "Everyone else, one leg."',
      'Halfway over the plank, you notice that the island has nostrils. "Bridge toll," says the troll. "Leg each way."',
    ],
    beaten: [
      'The troll has gone under. The water pressure is much improved.',
      'The bridge is now toll-free, and somehow just a plank.',
      'A large bubble comes up now and then, with a short word in it.',
    ],
  },
  stillroom: {
    first: [
      'The jars run from Arsenic through Plums to Under-gardener. The housekeeper jingles her keys and writes out a label.',
      'Half the jars are jam and half are poison, and the labels have come off. The housekeeper turns her key, and offers a spoon.',
      '"Nothing is wasted in this house," says the housekeeper, keys swinging. Behind the arsenic, a jar of eyes agrees.',
      'The housekeeper has a key for every cupboard and a poison for every guest. She holds a jar up to your head, for size.',
    ],
    beaten: [
      'The housekeeper has been left to set.',
      'The keys have stopped jingling. All along the shelf, the jars relax.',
      'The housekeeper is in a pickle. It is one of her own.',
    ],
  },
  icehouse: {
    first: [
      'A bear stands among the ice blocks, labelled *Stuffed*. It is dripping. The label, you now see, says *Stuffed?*',
      'They shot the bear in 1840, and put it on ice until they were sure. You have left the door open, and it is a mild night.',
      'A stuffed bear holds out a tray for visiting cards. It is bitterly cold in here. You can see your breath, and his.',
      'Behind the ice and the sorbets is a frozen bear. It has had a very long winter, and you look like the first sign of spring.',
    ],
    beaten: [
      'The bear is now a rug, and seems to find it restful.',
      'Sawdust on the ice. So it *was* stuffed, and simply did not care.',
      'The bear has gone back to sleep, and is not to be called until May.',
    ],
  },
};
