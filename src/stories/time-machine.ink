# title: The Time Machine
# description: One sports car, one wild-eyed inventor and any year you like. Try not to erase yourself.
# score: points
# ending: manure = A Soft Landing
# ending: chicken = Chicken, Senior
# ending: framed = Doing Time
# ending: hoverboard = The Family Tradition
# ending: long-way = The Long Way Round
# ending: stuck = A Very Awkward Slow Dance
# ending: unborn = Never Heard of You
# ending: home = Home, With Improvements
# ending: horses = Six Horsepower
# ending: moonshine = One for the Road
# ending: doc-stays = Three's a Crowd
# ending: heartbreak = Right on Time, Sadly

VAR player = ""
VAR year = 0
VAR alias = ""
VAR points = 0

A mall car park, one in the morning. A steel sports car backs out of a cloud of fog, followed by Doc, followed by Doc's hair.
"It's a time machine! Perfectly safe. I tested it on {~the dog|a ham sandwich, and most of it came back|a man from the insurance company}. Now, your name. It's for the plaque. Or the inquest."
+ [What is your name? # input: name player]
- "{player}! Splendid. Easy to engrave."
He folds you into the driver's seat. "At 88 miles an hour you leave the present. Touch nothing, change nothing and, above all, meet no one you're related to."
The dashboard blinks, waiting for a year.
+ [Which year will you travel to? # input: number year 1 to 9999]
- ~ points += 10
{
- year >= 3000: "{year}? I only paid for parking until six!"
- year < 1000: "{year}? Pack a sandwich. They haven't been invented."
}
{
- year >= 2015: -> future
- year >= 1985: -> wreck
- year >= 1955: -> dance
- else: -> out_of_fuel
}

=== future ===
Flash! It's {year}. {~The cars fly, and so do the traffic jams|Your jacket dries itself, then asks for a tip|Your shoes would lace themselves, but the subscription has lapsed}.
Science has cured everything except the town bully, and now there are two: old Biff, and his grandson Griff, who is Biff with batteries. Both have seen you.
Who do you face, Biff or Griff?
* [Biff # shortcut: B # words: face biff, fight biff, old man, old one, grandfather, grandpa, confront biff, choose biff, pick biff, talk to biff, older, old guy] -> biff
* [Griff # shortcut: G # words: face griff, fight griff, grandson, young one, younger, kid, confront griff, choose griff, pick griff, talk to griff, cyborg, young guy] -> griff

= biff
~ points += 10
Biff is {year >= 2060:medically impossible|ancient}, and kept going by spite alone. He raps on your skull with his cane and listens for the echo.
"{player}! I've waited decades to finish this." He winds up for a swing. It takes a while. Behind you, a truck beeps slowly into reverse.
Stand, or run?
* [Stand your ground # shortcut: S # words: stand, stay, fight, face him, hold my ground, stand still, confront him, stay put, fight biff, punch biff, hit biff, face biff]
  ~ points += 60
  You stand tall, then notice your shoelace. The cane whistles over your head and takes Biff with it: two full turns, over a railing and into the truck.
  It is the last manure truck on Earth. It has been following him for years.
  "Nice work, {player}," says Doc, from upwind. # ending: manure
  -> END
* [Run for it # shortcut: R # words: run, run away, flee, escape, leave, leg it, bolt, get out of here, retreat, run from biff, sprint, scram]
  ~ points += 5
  You flee from a man whose top speed is "shuffle". Eleven drones film it.
  The clip is called *{player} vs. Grandpa*, and it is taught in schools. Unfortunately, your son's. People cluck at him for the rest of his life. At his wedding, the vicar does the wings. # ending: chicken
  -> END

= griff
~ points += 20
Griff's implants whirr as he assembles a sentence.
"Got a job tonight, {player}. At the bank. It's a totally legal, uh, surprise withdrawal. All you do is hold the bag and look at the camera."
His gang nods. One of them is already sewing your name on the bag.
In, or out?
* [I'm in # shortcut: I # words: in, yes, join, accept, agree, count me in, rob the bank, hold the bag, take the job, deal, join the gang, do the job]
  You hold the bag. You look at the camera. It's the best photo ever taken of you, and the jury asks for copies.
  Framed for the whole robbery, you get fifteen years in a trial lasting nine seconds, with adverts.
  "Chin up, {player}!" says Doc, starting the car. "I'll pick you up in a minute." # ending: framed
  -> END
* [I'm out # shortcut: O # words: out, no, refuse, decline, count me out, walk away, leave, no thanks, no way, no deal, pass, refuse the job]
  ~ points += 60
  You borrow a hoverboard from a toddler. It is pink and plays a song about sharing.
  Griff roars after you on a model with nine rockets and no room for a brake. You turn left. He meets six tons of manure.
  Across the square, old Biff wipes away a tear. "That's my boy." # ending: hoverboard
  -> END

=== wreck ===
Flash! You arrive in {year} at 88 miles an hour. The {~video shop|oak tree|new multiplex} standing on that spot is doing none.
Doc holds up the largest remaining piece, a cup holder. "The parts won't exist until 2015. We'll have to get there the old way: one day at a time. And you can't be {player}. There's one about already."
+ [What name will you live under? # input: text alias max 40]
- ~ temp wait = 2015 - year
~ points += 20 + wait
{alias == player:"The same name. They'll never suspect it," sighs Doc.|"It suits you," lies Doc.}
For {wait == 1:one whole year|{wait} years} you lie low, pretending to be surprised by the news and ruining the end of every film.
At last, 2015 dawns. A billboard scans your eyeballs and beams: "Welcome to the future, {alias}! We've been trying to reach you about your car's warranty." # ending: long-way
-> END

=== dance ===
Flash! It's {year}. You manage to meet no one you're related to for {~eleven|nearly six|a personal best of nine} minutes.
"{player}. What a dreamy name," sighs a girl called Lorraine. "I might give it to a child." She has your nose. She had it first.
Behind her, your future father George is losing a fight with a straw.
"Take me to the dance?"
* [Yes # shortcut: Y # words: accept, agree, take her, take lorraine, dance with her, dance with lorraine, attend the dance, love to, of course, say yes, sure]
  ~ points += 5
  It's the longest slow dance in history, and you spend it leaving room for a bus.
  You bolt for the car, but Doc has been screaming with his head on the keypad. It lurches to 1955 and dies, a minute after the only useful lightning of the century.
  You're stuck for good, {player}. So much to tell a therapist, and none in town. # ending: stuck
  -> END
* [No # shortcut: N # words: refuse, decline, reject her, turn her down, no thanks, say no, no way, reject lorraine, turn lorraine down, absolutely not, ew]
  Crushed, Lorraine swears off romance and takes up the tuba. George never gets a look in.
  You're congratulating yourself when you notice the jukebox through your hand.
  "{player}!" cries Doc. "Hold on! I'll save..." He frowns at the empty stool. You were never born. He finishes your milkshake. # ending: unborn
  -> END
* [Set her up with George # shortcut: S # words: george, introduce george, play matchmaker, matchmake, set them up, suggest george, pair them, dad, father, take george, ask george, dance with george]
  ~ points += 90
  You write George a speech. He drops it, faints, and flattens the town bully on the way down. Lorraine has never seen anything so brave.
  They kiss, lightning strikes, and you ride the bolt home, where your parents are rich, happy and revoltingly affectionate.
  "{player}," muses Mum. "We named you after some weirdo." # ending: home
  -> END

=== out_of_fuel ===
Flash! It's {year}, and the fuel tank has {~an arrow|a cactus|a surprised woodpecker} in it. The last drop sinks into the dust.
{year < 1830:Nothing useful has been invented, so Doc spends the weekend founding a distillery and a railway.|The nearest filling station is a long way off, mostly in years.}
"We need 88 miles an hour, {player}. I can offer you six horses, a jug of moonshine, or somebody's train."
* [Horses # shortcut: H # words: horse, use the horses, take six horses, ride the horses, hitch the horses, harness the horses, try the horses, giddy up, horsepower, saddle up, ponies]
  ~ points += 10
  Six horses give it everything. The needle climbs to 19. Doc adds six more horses and makes a discovery: 19.
  He shows them the equations. One of them eats the equations.
  You never reach 88, {player}, but you do run the shiniest stagecoach in the territory for forty years. # ending: horses
  -> END
* [Moonshine # shortcut: M # words: jug, use the jug, pour the booze, take the moonshine, try the moonshine, booze, alcohol, whiskey, liquor, fill the tank, fuel the car, hooch]
  ~ points += 15
  The barman pours it with tongs. You turn the key, and the engine reaches 88 miles an hour with ease. Straight up. The rest of the car stays here.
  Stranded for life, Doc takes one sniff of the cork and falls over like a wardrobe.
  On clear nights, {player}, you can still see the carburettor go by. # ending: moonshine
  -> END
* [Train # shortcut: T # words: take the train, steal the train, ride the train, borrow the train, hijack the train, locomotive, railway, use the train, take the locomotive, try the train, all aboard, choo choo] -> train

= train
~ points += 30
You borrow a locomotive, leaving a very polite note. It shoves the car towards a bridge that will be excellent once it's built. Sixty! Seventy!
Then someone climbs over the coal: Clara, the schoolteacher, who has read Doc's equations and *corrected* one. He is hopelessly in love.
"Take me with you!"
* [Take her # shortcut: T # words: yes, take clara, bring clara, let her come, bring her along, welcome aboard, help clara, save clara, hop in, climb aboard, of course, grab her hand]
  ~ points += 60
  Doc clambers back to fetch her. Their eyes meet. It's a long look, and you're doing 87.
  You reach home alone, to find a letter that has waited at the post office since {year}.
  \*Dear {player}, we stayed. Blissfully happy. Have invented the fridge, the hammock and two children. Please feed the dog.* # ending: doc-stays
  -> END
* [Leave her # shortcut: L # words: no, leave clara behind, refuse, abandon clara, go without her, stay behind, alone, she stays, no room, no way, leave clara, ditch clara]
  ~ points += 20
  Eighty-eight! You're home, with history in perfect condition.
  "Quite right, {player}," says Doc. "Very scientific." Even his hair has wilted.
  Heartbroken, he shuts himself in the garage and builds a machine that sighs, to save time. It can't keep up. # ending: heartbreak
  -> END
