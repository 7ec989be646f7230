editions: {cr: "1.5", tr: "2026-10-09"}
topic: Showdowns and Focus
questions:
  - ask: "What is a showdown?"
    also: [how do showdowns work, showdown explained, window for combat tricks, what happens in a showdown]
    told:
      - people say showdown, what are we supposed to do during one
    answer: "It is a window at a contested battlefield in which players take turns playing Actions and Reactions. It lasts until everyone passes in a row."
    rules: [cr/342, cr/316.8.c, cr/347.2.a]
  - ask: "When does a showdown start?"
    also: [what triggers a showdown, how to start a showdown, does every move cause a showdown, does the showdown wait for the chain]
    told:
      - does every move open a showdown or only some
    answer: "In a cleanup when a battlefield is contested and there is no chain or other showdown or combat. That usually follows a unit moving to a battlefield its controller does not control."
    rules: [cr/344, cr/323.11, cr/190.3.a]
  - ask: "What happens when I move to an empty battlefield?"
    also: [do i score right away on an open battlefield, non-combat showdown, walk onto an unoccupied battlefield, can my opponent stop a free conquer, can my opponent play spells when i take an undefended battlefield, is there a showdown with nobody there]
    told:
      - nobody is on the battlefield I'm walking to, can my opponent still cast things before I get it
      - can my opponent play actions when I move to an uncontrolled battlefield
    answer: "A showdown without combat begins, in which players can use Actions and Reactions. If only your units are there when it ends, you take control, and conquer if you have not scored it this turn."
    rules: [cr/344.2, cr/348.2.a, cr/348.2.a.1]
  - ask: "Does moving to a battlefield I already control start a showdown?"
    also: [reinforce my own battlefield, add units to a battlefield i hold, showdown when moving to base, play a unit to my battlefield showdown, reinforce a battlefield after conquering it, send another unit after winning the combat]
    told:
      - I send a second guy to a battlefield that is already mine, does that give them a window for spells
    answer: "No. Your units do not contest a battlefield you control, and moving to base contests nothing either."
    rules: [cr/190.3.a.1, cr/344]
  - ask: "What is the difference between a showdown and combat?"
    also: [showdown vs combat, is every showdown a combat, is moving to an empty battlefield an attack, combat showdown]
    told:
      - is a showdown the same thing as a fight
    answer: "A showdown is the window for playing cards, and every combat begins with one. A showdown with no opposing units has no combat, so it has no attackers, combat damage or healing."
    rules: [cr/316.8.b.1, cr/316.8.a, cr/348.2]
  - ask: "What is Focus?"
    also: [focus, focus vs priority, who has focus, do i keep focus when i pass priority, who may start a chain in a showdown, can i play a reaction without focus]
    answer: "Focus marks who may start the next chain in a showdown, and it exists only during showdowns and combat. Gaining it also gives you priority, and you keep it while priority passes around on a chain."
    rules: [cr/313.1, cr/313.2, cr/313.3]
  - ask: "Who acts first in a showdown?"
    also: [who gets focus first, attacker or defender plays first, first action in a showdown, who starts with focus, who gets to play the first spell when i move in, does the defender act before the attacker]
    told:
      - I walked into the battlefield, do I have to play my trick first or does the other player
      - who gets focus first when I move to an open battlefield
    answer: "The player who contested the battlefield, who is usually the one who moved in. It need not be the turn player."
    rules: [cr/345]
  - ask: "What can I play during a showdown?"
    also: [normal spells in a showdown, can i play units in a showdown, use abilities mid fight, cards allowed in a showdown, play a unit or gear without action in the middle of combat, play a unit to the battlefield while defending it, play a unit with no keyword when i am attacked, play a gear or ordinary spell during combat, summon a blocker in response to an attack]
    told:
      - I'm being attacked and have a normal unit and a plain spell in hand, can I play either to help
      - can I play a regular unit or gear during a showdown if it is my turn
    answer: "Only cards and abilities with Action or Reaction. An Action needs you to have Focus with an empty chain, while a Reaction needs only priority."
    rules: [cr/308.1.a, cr/347.1, cr/309.1.a]
  - ask: "When does Focus pass?"
    also: [can i play two actions in a row, who goes after the chain resolves in a showdown, alternate actions, does focus move after my spell, after my action resolves do i go again, does the attacker keep playing spells until done, does playing a reaction pass focus, does the opponent get to act between my spells in a showdown]
    told:
      - my action resolved in the showdown, can I play another straight away or is it their go
    answer: "It goes to the next player when you pass it or when a chain empties, so you cannot play two Actions back to back without the others getting a chance. A chain started by a trigger or an Add ability does not move it."
    rules: [cr/346, cr/347.2.b, cr/346.1]
  - ask: "Does Focus pass after a triggered ability resolves?"
    also: [focus after attack triggers, do i lose focus for tapping a rune, initial chain focus, who acts after when i attack resolves, who has priority after the attack and defend triggers resolve, does the attacker still act first after the initial chain, who acts after the initial chain, does the attacker keep focus after attack triggers, does a deathknell pass focus]
    answer: "No, not if that trigger started the chain. The same goes for a chain started by an Add ability: whoever had Focus keeps it."
    rules: [cr/346.1, cr/340.2.a]
  - ask: "When does a showdown end?"
    also: [how many passes end a showdown, both players pass focus, close a showdown, how long does a showdown last, i passed and then the defender passed is it over, can i still play something after we both pass]
    told:
      - how many times do we go back and forth before the showdown is over
      - if both players pass once is the showdown finished, even though I had more cards I wanted to use
    answer: "When every player has passed Focus in a row without playing anything. Combat then goes on to damage, or, with no combat, control of the battlefield is settled."
    rules: [cr/347.2.a, cr/348, cr/348.2.a]
  - ask: "Can I play something in a showdown after I have passed?"
    also: [pass then play later, is passing focus final, opponent plays after i pass, can i act again in the showdown, attacker passes then defender plays can the attacker answer, do i get another action if they play one, both passed can i still play a spell, i passed hoping they would act, last chance before damage]
    told:
      - I passed first in the fight and then she cast something, am I locked out or can I act again
      - after I pass focus and the defender plays an action do I get focus back
    answer: "Yes, if another player plays something, since that keeps the showdown going. If everyone else passes too, it ends and you get no further chance."
    rules: [cr/347.2.a, cr/347.2.b, cr/347.1.b]
  - ask: "Does a showdown end when all of one side's units are gone?"
    also: [attacker killed during showdown, no units left in showdown, does the showdown stop if the unit is bounced, keep playing actions after the defender dies, all my attackers are killed by a spell is the fight over, can we keep playing spells after the last unit is gone, bring in another unit after mine was removed, does combat stop early]
    told:
      - my attacker was killed by a spell, does the showdown stop there or can we keep casting
    answer: "No. It goes on until all players pass Focus in a row, even with no units left there."
    rules: [cr/348, cr/347.2.a]
  - ask: "What if my unit is removed during a showdown at an empty battlefield?"
    also: [killed before conquering, unit dies on an open battlefield do i score, moved away before the showdown ends, deny the conquer]
    told:
      - I walked onto a free battlefield and he killed my guy before the showdown ended, do I get the point
    answer: "If you have no units there when the showdown ends, you gain neither control nor a point."
    rules: [cr/348.2.a, cr/323.10]
  - ask: "What if an enemy unit arrives during a showdown without combat?"
    also: [showdown turns into combat, opponent moves in with a spell during my showdown, surprise defender, unit joins an open showdown, surprise defense, opponent moves a unit in while i take an empty battlefield, who scores if both end up there]
    told:
      - I was taking a free battlefield and she moved a unit in with a spell, is it a fight now and who attacks
    answer: "The showdown becomes a combat showdown in a cleanup once the chain is empty. The player who contested the battlefield is the attacker, and Focus stays where it is."
    rules: [cr/316.8.b.1.a, cr/323.13, cr/466.2.c.1.b]
  - ask: "What if several battlefields are contested at once?"
    also: [two showdowns at the same time, which battlefield resolves first, who picks the order of showdowns, staged showdown meaning]
    told:
      - one spell put my units on both battlefields at once, which showdown goes first
    answer: "They are staged, meaning waiting to begin, and happen one at a time. The turn player picks the order, but showdowns without combat come before combats."
    rules: [cr/323.11, cr/323.12, cr/323.7]
  - ask: "Can I play cards in a showdown where I have no units?"
    also: [third player joins a showdown, interfere in someone else's fight, do i need a unit there to play an action, bystander gets focus]
    told:
      - in a three player game can I throw spells into a fight I'm not part of
    answer: "Yes. Focus goes to every player in turn order, whether or not they have units there."
    rules: [cr/347.2.b, cr/347.1]
  - ask: "Do spells in a showdown have to affect that battlefield?"
    also: [target another battlefield during a showdown, hit a unit in base mid showdown, does an action have to be about the fight, play a draw spell in a showdown]
    told:
      - during a fight can I aim my action at something somewhere else entirely
    answer: "No. A showdown limits when you can play a card, and no rule of showdowns limits where it can aim. The card's own restrictions still apply, as do those for playing it from Hidden."
    rules: [cr/347.1, cr/308.1.a, cr/811.1.d.2]
  - ask: "Can I play a unit or gear during a showdown?"
    also: [summon a blocker, reinforce from hand, play units mid combat, play my champion in a fight]
    answer: "Only if it has Action or Reaction, which Ambush, Quick-Draw and being hidden can give it, or if an effect plays it."
    rules: [cr/343.1.a, cr/308.1.a, cr/813.3.a]
  - ask: "Can I play a Reaction in a showdown before I have Focus?"
    also: [defender reacts first, reaction with no chain, who may open a chain, jump in before the attacker]
    answer: "Only onto a chain, when you get priority. While the chain is empty, the player with Focus is the one who may act."
    rules: [cr/335.1, cr/313.1, cr/312.2.d, cr/347.1]
  - ask: "How many Actions can I play in one showdown?"
    also: [keep focus after my spell, how many spells per showdown, limit on actions, take turns playing actions]
    answer: "As many as you can pay for. Focus passes each time your chain ends, so your opponent may act in between."
    rules: [cr/347.1.b, cr/346, cr/347.2.b]
  - ask: "Can I act again if I pass and my opponent passes too?"
    also: [both pass, last chance before damage, attacker passes first, wait and see then pump]
    told:
      - I passed to see if he had anything, he passed back, and now I want to use my trick
    answer: "No. The showdown ends once all players have passed in a row."
    rules: [cr/347.2.a, cr/348]
  - ask: "Is passing priority the same as passing Focus?"
    also: [focus vs priority, do i lose my action if i don't respond, pass on a trigger]
    answer: "No. Passing priority lets the chain go on. Focus moves when you pass with the chain empty, or when a chain ends that a trigger or an Add ability did not start."
    rules: [cr/313.3, cr/346.1, cr/347.2.b]
  - ask: "Can my opponent play spells when I move to an empty battlefield?"
    also: [react to taking an open battlefield, actions in a non-combat showdown, stop a free conquer]
    answer: "Yes. The move opens a showdown, in which each player may play Actions and Reactions before you take control."
    rules: [cr/344.2, cr/316.8.c, cr/347.1]
  - ask: "Can two showdowns go on at once?"
    also: [nested showdown, second combat during the first, staged combat]
    answer: "No. The second is staged, and waits until the first has ended."
    rules: [cr/462, cr/323.11, cr/323.12]
  - ask: "Does playing a spell start a showdown?"
    also: [spell at a battlefield opens a showdown, action in response to a main phase spell, chain vs showdown]
    told:
      - he zaps my unit on his turn without moving anything, can I use my action card
    answer: "No, not by itself. It starts a chain, which only Reactions can join. A showdown needs a contested battlefield."
    rules: [cr/344, cr/309.1.a, cr/354.1]
