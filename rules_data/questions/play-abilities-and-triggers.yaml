editions: {cr: "1.5", tr: "2026-10-09"}
topic: Abilities and triggers
questions:
  - ask: "What kinds of abilities are there?"
    also: [ability types, passive vs triggered vs activated, how do abilities work, how do i tell what kind of ability it is, types of card effects]
    answer: "There are passive abilities, replacement effects, activated abilities, triggered abilities and delayed abilities. Look for a colon on an activated ability, \"when\" or \"at\" on a trigger, and \"would,\" \"instead\" or \"as\" on a replacement."
    rules: [cr/361.1, cr/377.1, cr/383.1]
  - ask: "What is a passive ability?"
    also: [static ability, continuous effect, aura effects, can i respond to a passive, do while effects use the chain]
    told:
      - my unit just says other units have plus one, is that always on or do I have to activate it
    answer: "It is a statement that is simply true while the ability is active, sometimes under an \"if\" or \"while\" condition. It is not played or triggered, so it gives nothing to respond to."
    rules: [cr/364, cr/364.2, cr/364.3.a]
  - ask: "Do a unit's abilities work in base or while it is exhausted?"
    also: [do passives work when tapped, abilities active in base, does it need to be at a battlefield for its effect, exhausted unit still triggers, do stunned units lose abilities, does an exhausted legend's ability still trigger, passive of exhausted gear, does an exhausted gear or legend keep its passive, does a stunned unit keep its triggers]
    told:
      - my unit is turned sideways back at home, does its text still do anything
      - do passive abilities stop when the unit is exhausted or stunned
    answer: "Yes. Passive and triggered abilities work anywhere on the board unless their text says otherwise, and no rule turns them off for being exhausted or stunned; an exhausted unit just cannot pay a cost of exhausting itself."
    rules: [cr/365.1, cr/384.1, cr/415.4]
  - ask: "Do abilities work from my hand or trash?"
    also: [abilities in graveyard, does my champion's passive work in the champion zone, effects off the board, trigger from trash, passive while in hand]
    told:
      - my champion hasn't been played yet, is its ability already working from the side zone
    answer: "Only when the text shows that it works there, such as a card that changes its own cost or returns itself from the trash. Otherwise a permanent's abilities work only on the board."
    rules: [cr/366.1, cr/385.2, cr/365.1]
  - ask: "What is an activated ability?"
    also: [what does the colon mean, how do i use a gear ability, cost colon effect, tap ability, how to activate a legend]
    told:
      - there is a cost, a colon and then an effect on my card, how do I use that
    answer: "It is an ability written as a cost, a colon and an effect. You choose to use it, pay the cost, and it goes on the chain much like a spell."
    rules: [cr/377.1, cr/377, cr/377.3]
  - ask: "When can I use an activated ability?"
    also: [can i activate abilities on my opponents turn, are abilities instant speed, use gear in response, legend ability during showdown, ability timing, exhaust ability as a reaction, use an ability during combat, unit ability without action in a showdown, use a gear or unit ability on the opponent's turn, activate in response without reaction, activate in the beginning phase]
    told:
      - my card has a tap ability with no speed keyword, can I use it on their turn or while fighting
      - are legend and gear abilities usable as reactions by default
    answer: "In your own Main Phase, with no chain and no showdown. Action lets you also use it in showdowns, and Reaction lets you use it in response as well."
    rules: [cr/381.1, cr/343.1.b, cr/338.1.a.2, cr/381]
  - ask: "Can I use an activated ability more than once a turn?"
    also: [are abilities once per turn, activate twice, spam an ability, ready it and use it again, ability use limit, ready it and activate again, is an ability once per turn]
    told:
      - the ability only costs energy and doesn't tap, can I do it over and over in one turn
    answer: "Yes, as often as you can pay for it, unless its text sets a limit. If the cost exhausts the card, you must ready it before you can pay again."
    rules: [cr/377, cr/411.1.b, cr/415.4]
  - ask: "Can my opponent respond to an activated or triggered ability?"
    also: [do abilities use the chain, react to a trigger, can i respond to a legend ability, do triggers go on the stack, respond to gear activation]
    same: [can i respond to an ability, can i respond to a triggered ability, can i respond to an activated ability, can my opponent respond to a triggered ability, can my opponent respond to an activated ability, can i respond to a trigger]
    told:
      - he taps a gear or his legend for an effect and says abilities can't be answered, do I get to play a reaction first
      - do activated abilities start a chain that my opponent can react to
    answer: "Yes, both kinds go on the chain, and players can play Reactions before they resolve. Abilities that Add resources are the exception and resolve at once."
    rules: [cr/407.4, cr/377.3.b.2, cr/401.2]
  - ask: "Does killing a unit stop its ability on the chain?"
    also: [remove the source in response, kill it before the trigger resolves, does the effect still happen if the unit dies, destroy gear in response to activation, ability without its source, bounce the source with the ability on the chain, does the trigger still resolve if it is gone, gear killed in response to its ability, source removed before the trigger resolves, gear is destroyed in response to its ability, bounce the unit in response to its play effect]
    same: [does killing a unit stop its trigger, does killing a unit in response stop its ability, does killing a unit counter its ability]
    told:
      - her ability is waiting to resolve and I destroyed the card it came from, does it fizzle
      - if I kill the unit in response to its triggered ability does the ability get cancelled
    answer: "No, the ability still resolves without its source. Parts that need the source's information, such as \"here\" or \"my Might,\" find nothing and are ignored."
    rules: [cr/407.5, cr/359.3.e.12, cr/359.3.f.2, cr/340.1]
  - ask: "What is a triggered ability?"
    also: [how do triggers work, when and at abilities, do triggers work on my opponents turn, does a trigger need reaction, whenever effects, does a trigger go on the chain, does it trigger every time or once per turn, does it trigger while the unit is in base]
    told:
      - my unit says when something happens do this, does that work during the enemy turn too
    answer: "It is an ability that goes on the chain by itself when its condition is met, usually marked by \"when,\" \"at\" or \"the first time.\" It can trigger on anyone's turn, even during a chain, and needs no timing keyword."
    rules: [cr/383.1, cr/383.3, cr/383.3.c]
  - ask: "Are triggered abilities mandatory?"
    also: [can i skip a trigger, do i have to use my when effect, must i target my own unit if its the only one, decline a trigger, forced trigger, do i have to use the play effect, must i kill my own gear, is the battlefield effect optional, no you may on the ability must i do it, only my own units are valid targets for my trigger, are conquer and hold effects optional, is my legend's trigger mandatory, forced to target my own unit, can i skip a battlefield effect, must i use my legend's trigger, can i choose not to draw]
    told:
      - my unit's ability would hurt me and the only thing to pick is my own card, it doesn't say may, can I just not do it
      - my legend's ability doesn't say may, am I forced to draw or channel even when I don't want to
    answer: "Yes, unless the ability says \"may\" or has a cost that you decline to pay. If a legal target exists you must choose one, even if it is your own unit."
    rules: [cr/403.4.b, cr/383.3.a, cr/405.2]
  - ask: "When do I decide on a \"you may\" trigger?"
    also: [optional trigger timing, may on resolution or on trigger, can i wait to see if they respond, when do i say yes to a may ability, you may effects, must i declare a you may ability before my opponent reacts, can i change my mind about an optional trigger when it resolves]
    told:
      - my trigger says you may, do I have to commit now or can I wait to see what they do
    answer: "If \"you may\" begins the effect, you decide as the trigger is finalized, before anyone can react, and declining removes it from the chain. A \"you may\" later in the effect is decided on resolution."
    rules: [cr/383.3.a, cr/383.3.a.2, cr/383.3.a.3]
  - ask: "When do I pay for a trigger that has a cost?"
    also: [you may pay 1 to, trigger cost timing, pay before or after reactions, exhaust this to trigger, do i have to pay deflect for my trigger, kill me to trigger when do i pay, can i wait to see the response before paying, is the cost lost if the target is gone, exhaust my legend when it triggers or when it resolves, can they respond before i pay for the trigger]
    told:
      - the trigger says I may pay to get something, is that paid before they get to answer or after
      - I have to exhaust my legend to use its trigger, is that done when it goes on the chain or when it resolves
    answer: "If the cost comes at the start of the effect, or right after an opening \"you may,\" pay it as the trigger is finalized, or decline and remove the trigger. A cost later in the text, or inside one of several modes, is paid on resolution."
    rules: [cr/383.3.b, cr/383.3.b.1, cr/405.2]
  - ask: "In what order do my simultaneous triggers resolve?"
    also: [two triggers at the same time, can i order my triggers, stacking triggers, which of my abilities goes first, multiple deathknells order, two end of turn triggers order, two start of turn effects order, order two start of turn effects, order end of turn effects, play effect and legend trigger together, temporary and another beginning phase trigger]
    told:
      - two of my own abilities go off from the same thing, do I get to say which happens first
      - several of my units have conquer or death triggers at once, how are they ordered
    answer: "You choose the order in which they go on the chain. The last one you add resolves first."
    rules: [cr/383.3.d, cr/340.1]
  - ask: "Whose trigger goes first when both players trigger at once?"
    also: [apnap, both players have triggers, turn player trigger order, simultaneous triggers different players, both units have deathknell who first, my trigger and my opponent's which resolves first, both players' abilities trigger together, both of us have a trigger, my trigger and my opponent's trigger together, each player has a deathknell which resolves first]
    told:
      - we each have an ability that goes off at the same moment and the order changes the outcome, whose resolves first
      - our units killed each other and both have deathknell, does the player whose turn it is go first
    answer: "The turn player puts theirs on the chain first, then the others in turn order, so the turn player's resolve last. Attack and defend triggers at the start of combat instead go on attacker first and defender last."
    rules: [cr/383.3.d.1, cr/466.2.d.1, cr/340.1]
  - ask: "How does \"when you play me\" work?"
    also: [etb, enter the battlefield trigger, battlecry, what is a play effect, on play ability timing]
    told:
      - my unit does something when I play it, is the unit already on the board when that happens
    answer: "The unit enters the board first, and then its play effect goes on the chain. Players can react to that trigger, but the unit is already in play."
    rules: [cr/383.4.a.2, cr/383.4.a, cr/407.4]
  - ask: "Does \"when you play me\" trigger if an effect plays the unit?"
    also: [etb from trash, reanimate triggers play effect, played for free still triggers, banish and replay on play ability, does moving to a battlefield trigger on play, unit played from the trash gets its play effect, does playing from facedown trigger the play effect, does a card played from the deck or trash count as played from hand]
    told:
      - I brought a unit back from the trash with a spell, do I get its when you play me again
      - does a unit played from hidden or by another card still get its on play effect
    answer: "Yes. A unit played by an effect is still played, whatever zone it comes from, but moving a unit or taking control of it is not playing it."
    rules: [cr/420.3.b, cr/383.4.a, cr/383.4.a.2]
  - ask: "When does \"when you choose me\" trigger?"
    also: [when targeted trigger, heroic, does the choose trigger resolve before the spell, choose trigger if spell is countered, what counts as choosing me, does my own damage spell count as choosing a friendly unit, trigger for being targeted resolves before the spell]
    told:
      - my unit rewards me for choosing it with a spell, does that come before the spell itself
    answer: "When a spell or ability targets that object. The trigger goes on the chain above that spell or ability, so it resolves first."
    rules: [cr/383.4.b.2, cr/383.4.b.3, cr/340.1]
  - ask: "When does \"when I attack\" trigger?"
    also: [attack trigger, on attack effects timing, does moving to an empty battlefield count as attacking, attack ability before damage, what counts as an attack, does it trigger before the opponent can play actions, does it trigger if a spell moves it into combat, does moving to an open battlefield count as attacking, attack trigger with no defenders, must it survive for the attack trigger, does the attack trigger happen before combat damage]
    told:
      - my unit has when I attack, does that happen as it arrives or when damage is dealt, and does it need an enemy there
      - does when I attack trigger if the unit is moved in by a spell, or joins late
    answer: "When the unit first becomes an attacker in a combat, well before combat damage. Moving to an empty battlefield starts no combat, so that alone is not attacking."
    rules: [cr/383.4.e, cr/383.4.e.2, cr/466.2.c.3]
  - ask: "When does \"when I defend\" trigger?"
    also: [defend trigger, on block effects, when you defend here, what counts as defending, defend ability timing, does it resolve before anyone can play actions]
    told:
      - my unit has when I defend, does it go off when they move in or when a spell hits it
    answer: "When the unit first becomes a defender in a combat, either as combat opens or when it arrives later. Being hit by a spell outside combat is not defending."
    rules: [cr/383.4.f, cr/383.4.f.2, cr/466.2.c.3.a]
  - ask: "Can an attack or defend trigger happen twice in one combat?"
    also: [leave and rejoin combat trigger again, move out and back in attack trigger, retrigger when i attack, condition met later in the fight, attack trigger once per combat, leave and re-enter the same combat, second attacker arrives does when you attack trigger again]
    told:
      - my attacker left the fight and came back in, does its attack ability go again
    answer: "No. It is checked once per combat, when the unit first gets the designation, and any extra condition must be true at that moment."
    rules: [cr/383.4.e.2.a, cr/383.4.f.2.a, cr/383.4.e.2.b]
  - ask: "Does a unit have to be at the battlefield for \"when I conquer\" or \"when I hold\"?"
    also: [when i conquer vs when you conquer, conquer trigger from base, when i hold vs when you hold, unit died does it still conquer, how do conquer effects work, do all my units there get their conquer abilities, does my legend's when you conquer work at any battlefield]
    told:
      - what is the difference between when I hold and when you hold on cards
      - I have three units with when I conquer at the battlefield and one in base, which of them trigger
    answer: "Yes, \"I\" means that unit must be there when the battlefield is scored. \"When you conquer\" and \"when you hold\" look at the player, so the source can be elsewhere unless its text says \"here.\""
    rules: [cr/383.4.c.2, cr/383.4.d.2]
  - ask: "Does a unit see other units die at the same time as it does?"
    also: [dies simultaneously trigger, board wipe when another unit dies, both die at once do i get the trigger, aristocrats in a wipe, died in the same combat as my other unit, it dies with the others do i get tokens, dies in the same damage as my other units, watcher killed together, watcher dies in the same combat, both die together does it trigger]
    told:
      - my unit pays off when other friendly units die, and a sweeper killed it together with them, do I get anything
      - my unit that watches for deaths dies in the same combat as the others, does it see them
    answer: "No. An ability that watches for other units dying needs its source to be on the board just after they die; a trigger on the unit's own death, such as Deathknell, still works."
    rules: [cr/383.2.c.2, cr/383.2.c.3]
  - ask: "Is a trigger's \"if\" condition checked again when it resolves?"
    also: [intervening if, condition no longer true on resolution, at end of turn if im at a battlefield, when is the if checked, respond to make the condition false, condition stops being true in response, make the condition true after the trigger]
    told:
      - the condition was true when it triggered but they changed that in response, does it still resolve
    answer: "No, an \"if\" directly after the trigger condition is checked only when the ability would trigger. An \"if\" later in the text belongs to the effect and is checked on resolution."
    rules: [cr/383.2.a.1]
  - ask: "Does \"the first time each turn\" trigger twice for simultaneous events?"
    also: [two units die at once first time, first time trigger multiple, nth time simultaneous, does it count both deaths, first time each turn how many triggers]
    told:
      - two things died at once and my card says the first time each turn, once or twice
    answer: "No. It triggers once, and its controller picks which of the simultaneous events caused it."
    rules: [cr/383.1.b]
  - ask: "If I decline a \"once each turn\" ability, can I use it later that turn?"
    also: [save a once per turn trigger, skip the first use, does declining use it up, once each turn you may, hold my once per turn replacement]
    told:
      - I passed up my once a turn ability the first time, can I take it on a later chance
    answer: "Yes. Declining an optional \"once each turn\" trigger or replacement effect does not use it up."
    rules: [cr/386.2.b, cr/383.3.e.2.b, cr/371.2.b]
  - ask: "What does \"do this\" mean on a card?"
    also: [reflexive trigger, do this twice, can i respond between the hits, do this 3 times same target, when do i target for do this]
    told:
      - the card says do this several times, can they answer between each one
    answer: "It creates a reflexive trigger: a separate ability that goes on the chain, with its own targets and its own window for Reactions. \"Do this\" a number of times creates that many, and each chooses its targets independently."
    rules: [cr/388.1, cr/388.1.a, cr/389.1]
  - ask: "What does it mean to \"activate\" a conquer or play effect?"
    also: [activate conquer effects, trigger conquer ability without conquering, activate play effects, do i get a point for activating conquer, retrigger etb]
    told:
      - a card lets me activate conquer effects, do I get a point too
    answer: "Treat the named part of the trigger condition as met, and put the ability on the chain if its other conditions are true. No real conquer or play happens."
    rules: [cr/383.4.g.1, cr/383.4.g.2]
  - ask: "Who counts as \"you\" in \"when you kill\" or \"when you move\"?"
    also: [who is responsible for an action, opponent makes me sacrifice who killed it, when you do something trigger, who gets credit, forced action counts as mine]
    told:
      - his spell made me kill my own unit, which of us counts as the killer
    answer: "The player responsible for the action, normally the one who performs it. If an opponent's spell makes you kill your own unit, you are the one who killed it."
    rules: [cr/412.4, cr/412.1]
  - ask: "Can I activate an ability that has no legal target?"
    also: [use ability with nothing to target, activate just to pay the cost, exhaust gear for no effect, ability needs a target, empty activation]
    told:
      - there is nothing for my ability to pick, can I tap it anyway
    answer: "No. An activated ability cannot be used unless you can make all its choices legally."
    rules: [cr/403.3, cr/355.8]
  - ask: "Is using an ability the same as playing a card or spell?"
    also: [do abilities count as spells, does activating count as playing a card, legend ability triggers when you play a spell, ability counts for legion, play an ability meaning]
    told:
      - I used my gear's ability, does that set off my card that cares about spells
    answer: "No. It follows the same steps, and cards may call it \"using\" or \"playing\" the ability, but an ability is neither a card nor a spell."
    rules: [cr/402.1, cr/377.2, cr/400]
  - ask: "Does a move trigger resolve before the showdown starts?"
    also: [when i move trigger timing, move ability before combat, move trigger vs attack trigger, can they play actions in response to my move trigger, on move effect order]
    told:
      - my unit does something when it moves and I moved it into enemies, is that before the fight starts
    answer: "Yes. A showdown or combat cannot begin until the chain is empty, so the trigger resolves first and only Reactions can answer it."
    rules: [cr/462, cr/344, cr/383.3, cr/323.11]
  - ask: "Does a permanent trigger on something that happened before it entered the board?"
    also: [are triggers retroactive, played the unit after the event, unit arrives after the spell resolved]
    told:
      - I played the unit after the thing it triggers on already happened this turn, does it count
    answer: "No. A permanent's triggered abilities are checked only while it is on the board, unless their text names another zone."
    rules: [cr/384.2, cr/383.2.c, cr/385.2]
  - ask: "Who controls a card's ability?"
    also: [who gets the trigger of a stolen unit, deathknell of a unit i took control of, can i use the abilities of a unit i stole, owner or controller gets the effect]
    answer: "Normally the player who controls the card, or its owner if the card is off the board. An ability keeps its controller when its source changes hands. A Deathknell goes on the chain before its unit leaves, so the unit's controller gets it."
    rules: [cr/191.5.a, cr/191.5.a.1, cr/191.5.b, cr/808.1.d.2]
  - ask: "Do discounts apply to abilities?"
    also: [does a cost reduction lower an activated ability or equip cost, spells cost less and my legend ability, does a discount on cards make hiding cheaper]
    told:
      - my spells cost less, does that lower my equip or legend ability costs
    answer: "An ability's cost takes the increases and discounts that apply to it. A discount for cards or spells is not one of them, since an ability is neither."
    rules: [cr/404.3, cr/402.1, cr/356.4]
  - ask: "When does \"when you use an ability\" trigger?"
    also: [trigger on activating an ability, before or after the ability resolves]
    told:
      - my card triggers on me using a gear's ability, is that as I pay or once it has happened
    answer: "When that activated ability resolves, and not when you activate it."
    rules: [cr/377.2.a]
  - ask: "Does a \"once each turn\" ability trigger again after it has been performed?"
    also: [once per turn trigger a second time, trigger limit reached]
    told:
      - I already got the once a turn effect and the same thing happened again, does it go on the chain
    answer: "No. Once it has been performed as often as its limit allows, it does not trigger for the rest of that turn."
    rules: [cr/383.3.e.1]
  - ask: "Who is an \"enemy\" for a trigger whose unit has changed sides?"
    also: [steal the attacker with its trigger on the chain, friendly or enemy after a change of control]
    told:
      - I took over his attacker in response to its attack ability, does the ability still hit my unit
    answer: "\"Enemy\" and \"friendly\" are judged from the ability, which keeps its controller when the unit changes hands."
    rules: [cr/359.3.f.4, cr/191.5.b]
