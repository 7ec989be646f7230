editions: {cr: "1.5", tr: "2026-10-09"}
topic: Communication, shortcuts and takebacks
questions:
  - ask: "What do I have to tell my opponent?"
    also: [must i answer questions, public information at events, opponent asks my might, free information, do i have to help my opponent]
    told:
      - my opponent asked how big my unit is and how many runes I have, do I have to answer truthfully
    answer: "You must answer honestly about public information, such as scores, Rune Pools and a permanent's current state, and point out changes your cards make to it. You need not help them work anything out or share private information."
    rules: [tr/502.7, tr/502.6, tr/502.2.b]
  - ask: "What is derived information?"
    also: [derived info, do i have to do the math for them, which cards did you recycle, rune deck order question]
    told:
      - he wants me to total my might for him and work out the fight, must I
    answer: "It is what a player can work out from public information, such as which public cards were recycled or what Might a unit would have if attacked. You need not help an opponent with it, but you cannot misrepresent it."
    rules: [tr/502.2.a, tr/502.5, tr/502.8]
  - ask: "Can I bluff?"
    also: [lie about my hand, pretend to have a trick, mind games allowed, lie about my hidden card]
    told:
      - can I say I have a counter in hand when I don't
    answer: "Yes, about your private information, such as your hand. You cannot misrepresent public or derived information, or lie to an official."
    rules: [tr/502.11, tr/502.8, tr/501.2]
  - ask: "Can I show my hand to my opponent at an event?"
    also: [reveal hand voluntarily, opponent is flashing their cards, do i have to say i can see their hand, show a card on purpose]
    told:
      - can I lay my hand on the table to show him on purpose
    answer: "Yes, unless a Core Rule specifically forbids it. At Competitive and Professional events, you need not tell an opponent who is showing their cards by accident."
    rules: [tr/424.3, tr/424.4]
  - ask: "What is a shortcut?"
    also: [do i have to announce every pass, skipping steps, tournament shortcuts, interrupt a shortcut, opponent rushed past my window]
    told:
      - he raced through several steps and I wanted to do something in the middle, can I back him up
      - can we agree to skip saying pass every time
    answer: "It is skipping parts of the exact play sequence in a way all players understand. A new one must be explained first, and anyone may interrupt it by saying where they want to act."
    rules: [tr/503.1, tr/503.3, tr/503.4]
  - ask: "Do I have to say that I am holding priority?"
    also: [announce hold priority, retain priority, respond to my own spell at an event, auto pass after casting]
    told:
      - I cast a spell, paused, and then wanted to add another, he says I had already passed by saying nothing
    answer: "Yes. At an event, adding a spell or ability to the chain counts as passing priority unless you say you are keeping it."
    rules: [tr/503.9.b]
  - ask: "Am I held to a choice I announced early?"
    also: [named choice before resolution, change my choice after they respond, asked what they pick then respond, declared too soon]
    told:
      - I said what I would pick before the spell resolved, am I stuck with it
    answer: "Yes, unless an opponent reacts. An opponent who asks you about a choice made on resolution is taken to have passed priority."
    rules: [tr/503.9.c, tr/503.9.d]
  - ask: "Is it a problem if I draw before I channel?"
    also: [out of order sequencing, wrong order start of turn, sloppy sequencing, did steps out of order]
    told:
      - I always draw first and then take my runes, an opponent called me on the order, is it a penalty
    answer: "No, if the result is legal and clear and you learn nothing early that could affect a later decision in the sequence. Channeling or drawing does signal that your Beginning Phase is over."
    rules: [tr/504.1, tr/504.3, tr/503.9.a]
  - ask: "Can I take back a play?"
    also: [takebacks, undo a move, change my mind, change target after announcing, misplay redo]
    told:
      - I moved a unit in and instantly saw it was a blunder, am I allowed to undo it at a competitive event
      - my opponent played a card, saw my face and wants to pick it back up, do I have to let him
      - I named the wrong target and corrected myself a second later, does the first one stand
    answer: "You can reverse your most recent action if nobody has taken a new one. At Competitive and Professional events it must be immediate, and at no level may you do it because of an opponent's body language or because they have begun to act."
    rules: [tr/509.3, tr/509.4, tr/509.7]
  - ask: "Can I undo exhausting or recycling a rune?"
    also: [tapped the wrong runes, untap my mana, recycled wrong color, retap runes]
    told:
      - I tapped or recycled the wrong color and noticed right away, can I switch
    answer: "Yes, if you just did it, no new action has been taken and Focus has not passed. You also get back the runes used for a play that you are allowed to take back."
    rules: [tr/509.5, tr/509.5.a]
  - ask: "Do I have to announce my triggers?"
    also: [call out triggers, when is a trigger missed, observable impact, silent trigger, how late can i remember a trigger]
    told:
      - do I need to say each ability out loud when it happens, at what point does it count as missed
      - I didn't announce my trigger but nothing depended on it yet, have I lost it
    answer: "Yes, by word or clear gesture, no later than when the trigger would first visibly affect the game. If play moves past that point, it is forgotten."
    rules: [tr/506.3, tr/506.3.a, tr/506.3.b]
  - ask: "Do I have to remind my opponent of their triggers?"
    also: [opponent missed a trigger, stay quiet about their ability, point out enemy triggers, let them forget]
    same: [do i have to remind my opponent of a trigger, do i have to point out my opponent's triggers]
    told:
      - my opponent keeps forgetting his own ability, can I stay silent or is that cheating
    answer: "No, although it is encouraged at Casual events. You may not rush the game along to make them miss one."
    rules: [tr/506.2, tr/506.2.a, tr/702.2.c]
  - ask: "Who has to remember a battlefield's trigger?"
    also: [battlefield trigger responsibility, my battlefield their trigger, who announces bf ability, forgot first turn battlefield trigger]
    told:
      - we both overlooked the battlefield's ability, whose job was it
    answer: "The player who controls the ability, normally the battlefield's controller or else the turn player, whoever brought the card. A trigger at the start of a player's first Beginning Phase can be acknowledged at any time that turn."
    rules: [tr/506.1.a, cr/190.6, tr/506.3.d]
  - ask: "Do I have to announce a Might bonus trigger right away?"
    also: [invisible pump trigger, prowess trigger announce, mention +1 might at combat, didn't say my unit grew]
    answer: "No. You must acknowledge it by the time the Might matters, or when someone asks about it. A trigger that places a buff or needs a choice has to be acknowledged when that would happen."
    rules: [tr/506.3.e.4, tr/506.3.e.8, tr/506.3.e.10]
  - ask: "How do infinite loops work?"
    also: [infinite combo, repeat a combo 100 times, shortcut a loop, go infinite, loop with random outcome]
    told:
      - I have a combo that repeats forever, do I need to act out every cycle
    answer: "If every repetition is identical and certain, you name a number of repetitions, and others may accept it or say when they will interrupt. Anything involving chance or conditions must be played out at a reasonable pace."
    rules: [tr/505.4, tr/505.2, tr/505.9]
  - ask: "What happens if a loop cannot be stopped?"
    also: [mandatory loop, endless triggers, unbreakable loop draw, game stuck forever]
    told:
      - triggers keep setting each other off and neither of us can stop it, who wins
    answer: "If no player is keeping it going and nobody chooses to break it, the game is a draw. A player who is keeping a loop going must pick a number and then stop."
    rules: [tr/505.6, tr/505.4, tr/505.7]
  - ask: "Can I talk to my teammate during a match?"
    also: [table talk 2v2 event, advice from partner, coaching teammate, team communication]
    told:
      - at a team event can my partner tell me what to play
    answer: "Yes, if you keep it reasonably quick, and in 2v2 you may show each other your hands. Teammates in separate matches may talk unless the format forbids it or one has learned private or secret information about the other's match."
    rules: [tr/501.5, tr/502.12, tr/507.2]
  - ask: "Can I take back a play after my opponent points out what I overlooked?"
    also: [takeback after new information, undo an attack after passing focus, missed a bonus on the board]
    answer: "Not at Competitive or Professional events. If you acted on public information that was stated or shown wrongly, the head judge may still rewind."
    rules: [tr/509.6, tr/509.6.a, tr/509.6.b]
  - ask: "Can I add a unit to a move that I have just made?"
    also: [forgot to move a second unit, change a move at once, send one more along]
    told:
      - I pushed one unit in and right away wanted another to go with it, is that too late
    answer: "At an event, yes, if you do it immediately, before any new action, and not because of your opponent's body language. You may also call the move off."
    rules: [tr/509.4.c.1, tr/509.3, tr/509.7]
  - ask: "Does a forgotten \"first time\" trigger happen the next time instead?"
    also: [missed first time trigger, use it on the second occasion]
    told:
      - I missed my first time each turn ability, can I take it on the second one
    answer: "No. If it is not optional, it still counts as having triggered."
    rules: [tr/506.5, tr/702.2.d]
  - ask: "Must I tell my opponent what I have played this turn?"
    also: [how many cards did you play, is legion on, what resolved earlier]
    told:
      - he asked which spells I already cast this turn, do I have to say
    answer: "Yes, if they ask. The spells and abilities that have resolved this turn are public information, and so are their sources."
    rules: [tr/502.4.g, tr/502.7]
  - ask: "Can I leave recycled cards on the table and put them under my deck later?"
    also: [recycle at end of turn, delay recycling, keep recycled runes aside]
    told:
      - my opponent piles his recycled runes to one side until he passes, is that allowed
    answer: "No. They go under the deck immediately, and putting it off is a Communication Violation."
    rules: [tr/504.4, tr/504.4.b]
  - ask: "Must I tell my opponent that they forgot to score?"
    also: [remind them of their point, missed hold point, speak up about a point]
    answer: "Yes, at once, for a hold or conquer: all players track every score. You need not point out their missed trigger."
    rules: [tr/702.17, tr/415.1, tr/415.3.b, tr/506.2]
  - ask: "Must I tell my opponent a unit's current Might?"
    also: [ask for total might, do the math for them, how many runes are open, answer questions about the board]
    answer: "A permanent's present state is public, and you must answer honestly about it. You need not say what a future action would lead to."
    rules: [tr/502.4.e, tr/502.7, tr/502.5.c]
  - ask: "What if my opponent plays too fast for me to respond?"
    also: [rushing, skipped my priority, didn't wait for my reaction, assumed i passed]
    answer: "They may not assume that you take a shortcut while things resolve, and rushing on purpose to deny you priority is Angle Shooting."
    rules: [tr/503.8, tr/704.4.a.2, tr/504.2]
  - ask: "Can I use face-down runes to track floating Energy?"
    also: [flip recycled runes, mark floating energy, rune as a reminder]
    answer: "No. A recycled rune must go under your Rune Deck at once."
    rules: [tr/504.4.a, tr/504.4, tr/415.4]
  - ask: "Can I change a target just after naming it?"
    also: [switch targets, picked the wrong unit, misspoke, put the card back in hand]
    answer: "At an event, yes, if you do it immediately, before any new action, and not because of your opponent's body language."
    rules: [tr/509.4.a, tr/509.3, tr/509.7]
