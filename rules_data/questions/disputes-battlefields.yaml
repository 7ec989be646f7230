editions: {cr: "1.5", tr: "2026-10-09"}
topic: "Disputes: moves and battlefields"
questions:
  - ask: "Can I move a unit that I just played?"
    also: [can it attack the turn it enters, move right after playing it, does a new unit have to wait a turn, use its exhaust ability the same turn, take a battlefield on turn one]
    told:
      - I paid for a unit and wanted to send it straight in, he says it has to sit a turn, is there summoning sickness
    answer: "Not with its Standard Move, because it enters exhausted and exhausting is that move's cost. It has to enter ready or be readied first, or be moved by a spell or ability."
    rules: [cr/143.4, cr/144.2, cr/415.4, cr/805.1.b]
  - ask: "What happens if I move an enemy unit onto a battlefield that I control?"
    also: [pull an enemy into my units who is attacking, drag a unit to my battlefield do i defend, does my shield apply when i pull them in, do their attack triggers fire on my turn, who gets focus after a forced move, am i the defender on my own turn, do their attack triggers go off when dragged]
    told:
      - on my turn I hooked their guy over onto my own battlefield, who counts as attacking and who gets shield or assault
      - I charm an enemy into my battlefield, do my when I defend abilities trigger on my own turn
    answer: "A combat begins with your opponent as the attacker, since their unit contested the battlefield. They get Focus first, and your units defend."
    rules: [cr/466.2.c.1, cr/190.3.a.1, cr/466.2.c.2]
  - ask: "What happens if I move an enemy unit to an empty battlefield?"
    also: [does my opponent score if i push their unit there, enemy conquers on my turn, force a unit onto an open battlefield, give the opponent a point by moving their unit]
    told:
      - I shoved her unit out of base onto a battlefield nobody had, did I just hand her a point on my turn
    answer: "It contests that battlefield for its controller, and a showdown begins. If it is still alone there at the end, they take control, even on your turn, and conquer if they have not scored it this turn."
    rules: [cr/190.3.a.1, cr/348.2.a, cr/471.1]
  - ask: "What if I move a unit to another battlefield during a showdown?"
    also: [move spell to a second battlefield mid combat, does a new showdown start right away, leave the fight and take the empty battlefield, two showdowns from one move, which showdown finishes first, two showdowns at once, does the second showdown wait, conquer another battlefield in the middle of a combat]
    told:
      - in the middle of one fight I sent a unit over to the other battlefield with a spell, which gets dealt with first
    answer: "That takes a spell or ability, not a Standard Move. If the unit contests that battlefield, a showdown or combat is staged there, and begins only after the current one has ended."
    rules: [cr/323.11, cr/462, cr/323.7, cr/144.1.c]
  - ask: "Can I take a battlefield by moving in while my opponent is contesting it?"
    also: [surprise defense, they move to an empty battlefield and i move in with a spell, defender wins at an uncontrolled battlefield do i score, conquer as the defender on their turn]
    told:
      - I used a move spell to arrive second at an uncontrolled battlefield, I'm the defender, can I still score it
    answer: "Yes, with a spell or ability, since a showdown allows no Standard Move. The showdown becomes a combat with you as the defender. If only your units remain and you did not control it, you take control, and conquer if you have not scored it this turn."
    rules: [cr/468.5.e, cr/468.5.d, cr/316.8.b.1.a, cr/144.1.c]
  - ask: "Do I lose my battlefield if my units leave during the combat and come back?"
    also: [move my defender out and back in do i conquer, last defender dies and i play another unit there, is it a new conquer, still my battlefield with no units mid showdown, leave and return in the same showdown is it a conquer, replace my defender and score again]
    told:
      - my defender got bounced and I dropped a new one in during the same fight and won, does that score as taking it back
    answer: "No. Control cannot change until the combat settles it, so you can still play units there. If you end up keeping it, that is not a conquer."
    rules: [cr/190.4.b, cr/468.5, cr/355.2.a]
  - ask: "Is taking an empty battlefield an attack or a won combat?"
    also: [do attack triggers work on an open battlefield, win a combat with no defenders, does when you win a combat trigger without a fight, am i an attacker in a non combat showdown, do defend triggers fire with no units there, does moving to an empty battlefield count as attacking, is a showdown at an open battlefield a combat]
    told:
      - I walked onto a battlefield with nobody on it, do I get my when I attack ability or a win a combat reward
      - does a showdown with no enemy units count as a combat for abilities
    answer: "No. With no opposing units there is a showdown but no combat, so nobody attacks, defends or wins. You can still conquer."
    rules: [cr/316.8.b.1, cr/383.4.e, cr/468.3.a, cr/344.2]
  - ask: "Do I win the combat if the enemy units are moved away or returned to hand?"
    also: [defender retreats do i still win, win a combat without dealing damage, opponent pulls out their only unit do i conquer, combat won by removal, opponent flees do i still get win a combat effects, is it a won combat without damage]
    told:
      - he pulled his defender out before damage so nothing got hit, did I win that combat
      - I killed the only defender with a spell before damage, does that count as winning the combat
    answer: "Yes, if the combat had begun and you still have a unit there when its result is decided. You then take control if you did not have it."
    rules: [cr/468.3.a, cr/467.1, cr/468.5]
  - ask: "Does moving back to base trigger \"when I move\"?"
    also: [move trigger on retreat, does going home count as a move, move to base draws too, move trigger in both directions, does moving to base count as a move, does moving back to base count as moving]
    same: [does moving to base trigger when i move]
    told:
      - my unit does something whenever it moves, do I also get it walking back home
    answer: "Yes, unless the ability names a destination. Going to base by a Standard Move or a move effect is a move, but being recalled is not."
    rules: [cr/448.1, cr/144.4.b, cr/458.1]
  - ask: "Can an effect move a unit to another player's base?"
    also: [move an enemy unit to my base, move to base whose base, valid destinations for a move spell, can it stay where it is, move from base to base]
    told:
      - can my move spell send an enemy into my base, or mine into theirs
    answer: "No. A unit can be sent only to another location where it may be, and a player's permanents belong in that player's base."
    rules: [cr/355.4.a, cr/107.1.c, cr/323.6]
  - ask: "Can a unit that can't move to base still leave the battlefield?"
    also: [units can't move from here to base and a spell, does can't move stop spells too, return it to hand instead, gank out to another battlefield, does the restriction beat my card]
    told:
      - the battlefield says units can't go back to base from here, can a spell get them out or are they stuck
    answer: "Yes, by a move to another battlefield, a recall or leaving the board. The restriction stops every move to base, whether by a spell or the Standard Move."
    rules: [cr/054.1, cr/458.3, cr/358.3.a]
  - ask: "Does playing a unit to an open battlefield conquer it?"
    also: [play directly to an empty battlefield do i score at once, does playing a unit there start a showdown, play to an occupied enemy battlefield starts combat, is playing there a move]
    told:
      - my unit may be played to an open battlefield, do I score immediately or is there a showdown
    answer: "Not at once. If an effect lets you play it there, it contests the battlefield, and you conquer only when the showdown or combat ends in your favor."
    rules: [cr/190.3.a.1, cr/344.2, cr/348.2.a]
  - ask: "Does a unit's conquer ability trigger if it died in the combat?"
    also: [when i conquer but the unit was killed, must it survive to conquer, traded in combat conquer trigger, unit moved away before the conquer, both die do i get the conquer effect]
    told:
      - my unit with the conquer ability died in the fight but its friend survived and took the place, do I get the dead one's effect
    answer: "No. The unit has to be at the battlefield when you take control, and that comes after the deaths."
    rules: [cr/383.4.c.2.a, cr/468.5.d]
  - ask: "Who orders my conquer or hold triggers and the battlefield's?"
    also: [battlefield effect or unit effect first, several hold triggers order, legend and battlefield trigger together, can i use one trigger to pay for another]
    told:
      - my legend, my unit and the battlefield all go off when I score, can I pick the sequence
    answer: "You do, as you control them all: the battlefield's abilities belong to its controller. Targets and opening costs are settled for each as it is finalized, before any of them resolves."
    rules: [cr/383.3.d, cr/190.6.a, cr/337.3]
  - ask: "Can I use Energy from a start-of-turn or hold ability in my Main Phase?"
    also: [does energy added in the beginning phase stay, float runes before the main phase, pay for a hold trigger before channeling, are my runes ready for a hold effect]
    told:
      - I got energy from something at the start of my turn, is it still there when I get to play cards
    answer: "No. Your Rune Pool empties as the Main Phase starts. Your runes ready before the Beginning Phase, so they can pay for its triggers, but you channel only afterward."
    rules: [cr/316.3, cr/167, cr/315.1.b]
  - ask: "Do I score for holding on an extra turn?"
    also: [hold again on an additional turn, score the same battlefield on my second turn in a row, do i channel and draw on the extra turn, does this turn carry into the extra turn]
    told:
      - on my bonus turn do I collect points again for the battlefields I am sitting on
    answer: "Yes. It is a new turn with all its phases, so each battlefield can be scored again."
    rules: [cr/735, cr/315.2.b.2, cr/472]
  - ask: "Does readying in the Awaken Phase trigger \"when you ready\" abilities?"
    also: [does the start of turn ready count as readying, when you ready me at awaken, spells and abilities can't ready does awaken still work, is awaken an effect]
    told:
      - does standing my units up at the start of the turn trigger when you ready
    answer: "Yes, for what was exhausted. You ready it as part of the turn, so an effect that only stops spells and abilities from readying does not stop it."
    rules: [cr/315.1.b, cr/416.3.a, cr/416.1.b]
  - ask: "Does a higher Victory Score move the final point?"
    also: [battlefield raises the points needed to win, playing to 9 when does the last point rule apply, can i conquer for my 8th point, victory score increased, victory score raised to 9]
    told:
      - the battlefield makes it first to nine, does the special last point rule now kick in at seven or eight
    answer: "Yes. The restriction on conquering starts one point below the Victory Score, whatever that is."
    rules: [cr/473.1.b, cr/194.3.a]
  - ask: "Is there still a showdown if the unit is removed in response to its move trigger?"
    also: [attacker bounced before combat begins, killed on the move trigger does combat happen, does the defend trigger fire if the mover is gone, staged combat canceled]
    told:
      - my unit moved in, its move ability triggered and they killed it in response, is there still a showdown
    answer: "No, if it was its controller's only unit there. The showdown had not begun, and the battlefield stops being contested in the next cleanup."
    rules: [cr/323.10, cr/463.2, cr/190.3.b.1]
  - ask: "Do I conquer if my attack trigger or spell kills the last defender?"
    also: [defender dies before combat damage, does the combat end right away, can they still play cards after their unit dies, do i take damage back, when exactly do i get the point in a showdown, do i score at once when the defenders are gone]
    told:
      - I shot their only defender with a spell during the showdown, is the battlefield mine immediately or can they still do things
    answer: "Yes, if you have not scored it this turn, but only when the showdown has ended and you still have a unit there. Until then your opponent can still play Actions and Reactions."
    rules: [cr/468.5, cr/467.1, cr/348]
  - ask: "Is swapping two units' locations a move?"
    also: [does switching places trigger when i move, swap into a combat, swapped unit becomes a defender, does the swapped out unit leave combat]
    told:
      - my spell makes two units trade places, does that count as both moving
    answer: "Yes, each unit moves. One that arrives at a combat joins it in the next cleanup, and one that leaves stops being an attacker or defender."
    rules: [cr/448.1, cr/323.2.a, cr/323.2.c]
  - ask: "Can I use runes that were readied at the end of my turn on my opponent's turn?"
    also: [ready runes at end of turn do they stay ready, when do the runes ready after conquering, use readied runes again the same turn]
    told:
      - my legend readies runes at the end of my turn, can I spend them during the opponent's turn
    answer: "Yes. They stay ready until you exhaust them. Only the Energy and Power in your Rune Pool are lost when the turn ends."
    rules: [cr/317.1.a, cr/416.3.b, cr/167]
  - ask: "Can I choose not to conquer or hold?"
    also: [is scoring mandatory, decline the point, refuse to score to avoid a trigger, must i take control after the showdown]
    told:
      - scoring there would set off something bad for me, can I pass on the point
    answer: "No. You hold every battlefield that you control in your Scoring Step, and you take control whenever only your units remain."
    rules: [cr/315.2.b.2, cr/468.5, cr/348.2.a]
  - ask: "Where does a unit go if I take control of it in its owner's base?"
    also: [steal a unit in the enemy base, gain control of a gear in their base, does a stolen permanent come to my base]
    told:
      - I took control of a unit sitting in their base, does it come over to mine
    answer: "To your base. An unattached permanent in a base that is not its controller's is recalled in the next cleanup."
    rules: [cr/323.6, cr/107.1.c, cr/457]
