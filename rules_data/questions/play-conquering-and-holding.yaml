editions: {cr: "1.5", tr: "2026-10-09"}
topic: Conquering, holding and the final point
questions:
  - ask: "How does scoring work?"
    also: [how do i score, ways to score a battlefield, conquer vs hold, how do battlefields give points, scoring rules]
    told:
      - we don't get when points are given, is it for taking a battlefield or for staying on it
    answer: "You score a battlefield by conquering it (gaining control) or by holding it (still controlling it in your Beginning Phase). Each is normally worth 1 point, and you can score each battlefield once a turn."
    rules: [cr/471, cr/472, cr/473.1]
  - ask: "What does conquer mean?"
    also: [how do i conquer, capture a battlefield, take a battlefield point, do i need a fight to conquer, does an empty battlefield count as conquering, what do i get for taking a battlefield from my opponent, retake a battlefield i lost last turn do i score]
    told:
      - I took a battlefield nobody was on without any fight, is that a conquer and a point
    answer: "You conquer when you gain control of a battlefield that you have not yet scored this turn, with or without a combat. It normally earns 1 point and triggers conquer abilities."
    rules: [cr/471.1, cr/473.1, cr/473.2.a]
  - ask: "What does hold mean?"
    also: [how do i hold, when do i get hold points, points at start of turn, keep a battlefield for a point, do i score at end of turn, does a unit need to be ready to hold, do i score for a battlefield at the start of my turn, does the opponent's battlefield score on my turn]
    told:
      - I'm still sitting on the battlefield when my turn comes round, do I get another point, and is that at the start or the end
      - do I score holds on my opponent's turn too or only at the beginning of mine
    answer: "You hold each battlefield that you control in the Scoring Step of your own Beginning Phase. Each normally earns 1 point and triggers hold abilities."
    rules: [cr/471.2, cr/473.1, cr/473.2.b]
  - ask: "Do I score as soon as I move to an empty battlefield?"
    also: [instant point for open battlefield, when do i get the conquer point, unit killed before conquering, free point walking in, can they stop me taking an empty battlefield]
    same: [do i score immediately when i move to an empty battlefield, do i conquer as soon as i move to an empty battlefield]
    answer: "No, a showdown comes first. You conquer only if your units are the only ones there when it ends."
    rules: [cr/348.2.a, cr/471.1.b, cr/453]
  - ask: "Can I score the same battlefield twice in one turn?"
    also: [hold then reconquer, leave and come back for another point, retake same battlefield, farm points by moving in and out, conquer twice, held it then moved out and took it again, lose it and conquer it back the same turn]
    same: [can i score a battlefield twice in one turn, can i conquer the same battlefield twice in one turn]
    told:
      - I held it at the start of the turn, lost it, and won it back before the turn ended, is that two points
      - I conquered it, he took it back on my turn, and I conquered it again, second point
    answer: "No. Each player scores a battlefield at most once a turn, whether by holding or by conquering, although you can still regain control of it."
    rules: [cr/472, cr/471.1]
  - ask: "Do conquer abilities trigger if I retake a battlefield I already scored this turn?"
    also: [conquer trigger without scoring, second conquer effect same turn, held it then took it back trigger, reconquer ability, when i conquer twice]
    told:
      - I already scored there this turn and retook it, no point, but does my conquer ability fire
    answer: "No. Regaining a battlefield you have scored this turn is not a conquer, so nothing triggers on conquering."
    rules: [cr/473.2.c, cr/471.1]
  - ask: "How many points can I score in one turn?"
    also: [max points per turn, score both battlefields, hold one and conquer the other, two points in a turn, point limit]
    told:
      - I held one and took the other in a single turn, do I get both points
    answer: "Up to one from each battlefield, plus any points from card effects or an opponent burning out. No rule caps the total."
    rules: [cr/472, cr/473.1, cr/194.1]
  - ask: "Can I score on my opponent's turn?"
    also: [conquer on their turn, off turn point, can the defender conquer, steal a battlefield during enemy turn, hold on opponents turn, conquer with a move spell during their showdown, get the final point on their turn]
    same: [can i conquer on my opponent's turn, can i score during my opponent's turn, can i conquer during my opponent's turn]
    told:
      - can the defending player conquer and get a point during the attacker's turn
    answer: "Yes, by conquering: if you gain control of a battlefield you have not scored this turn, it does not matter whose turn it is or who attacked. Holding happens only in your own Beginning Phase."
    rules: [cr/471.1, cr/468.5.e, cr/471.2]
  - ask: "Do I get a point for successfully defending?"
    also: [point for winning defense, does defending count as holding, does killing units score, defender wins combat score, reward for surviving an attack, i killed the attacker do i score, does the defender get anything for stopping an attack]
    same: [do i get a point for defending, do i score for defending, do i score when i successfully defend]
    answer: "No, not if you already controlled the battlefield, since you have gained nothing to conquer. You score it by holding if it is still yours in your next Beginning Phase."
    rules: [cr/468.5, cr/471.1, cr/471.2]
  - ask: "How do I score the final point?"
    also: [last point rule, winning point, 8th point, im at 7 how do i win, match point, can i win by conquering, do i need both battlefields in one turn to get the last point, conquer one and then the other from 7]
    told:
      - I'm on seven and we can't agree on what I need for the eighth, is there a special rule for the winning point
      - can I get my last point from a conquer or does it have to be a hold
    answer: "Hold a battlefield, gain a point from an effect, or conquer when you have scored every battlefield this turn, counting that one. Any other conquer at one point from victory draws you a card instead."
    rules: [cr/473.1.b.1, cr/473.1.b, cr/473.1.a.1]
  - ask: "What happens if I conquer just one battlefield at 7 points?"
    also: [conquered at 7 didnt win, draw a card instead of point, why no eighth point, only took one battlefield on match point, final point denied]
    answer: "With a Victory Score of 8, you draw a card instead of gaining the point, unless you have already scored every other battlefield this turn. The battlefield still counts as scored, so conquering the rest that turn gives you the final point."
    rules: [cr/473.1.b.1, cr/470.1, cr/473.1.b]
  - ask: "Can I win by holding just one battlefield?"
    also: [hold for the last point, do i need both battlefields to win, at 7 and holding, final point from hold, win at start of turn]
    same: [can i win by holding, can i win by holding one battlefield, can i win by holding a battlefield, can i win by holding only one battlefield, can i get the final point by holding, can i get the last point by holding, can i score the final point by holding, can i win on a hold, can i hold for the win]
    told:
      - I start my turn on seven with a unit on one battlefield, is that game
    answer: "Yes. The restriction on the final point applies only to conquering."
    rules: [cr/473.1.a.1, cr/471.2]
  - ask: "Can a card effect or a burn out give me the final point?"
    also: [win with a card effect, last point from an ability, win by opponent decking out, 8th point from spell, does final point rule apply to effects, can an ability's point win at 7, extra point from a trigger as the last point, score 1 point card at match point, can i win by burn out]
    same: [can i get the final point from a card effect, can i win with a card effect, can a card effect give me the final point]
    told:
      - does the point from my opponent burning out or from an ability ignore the last point restriction
    answer: "Yes. Points from any source other than conquering ignore the final point restriction."
    rules: [cr/473.1.a.1, cr/194.1.c, cr/194.1.d]
  - ask: "At 6 points, can I hold one battlefield and conquer the other to win?"
    also: [hold plus conquer for the win, 6 to 8 in one turn, conquer both from 6, does holding count as scoring every battlefield, win from six]
    answer: "Yes, in a game to 8 with two battlefields. The hold takes you to 7, and with the conquer you have scored every battlefield this turn; conquering both works the same way."
    rules: [cr/473.1.b.1, cr/471]
  - ask: "Must I still control every battlefield to conquer for the final point?"
    also: [control both at the same time to win, scored it then left, lost the first battlefield before taking the second, move from held battlefield to the other for the win, scored vs controlled]
    told:
      - I scored the first battlefield and then left it to take the second for the win, did I need to be on both
    answer: "No. You need to have scored each battlefield this turn, and it does not matter whether you still control the earlier ones."
    rules: [cr/473.1.b.1]
  - ask: "Do conquer and hold abilities trigger if I do not get the point?"
    also: [conquer trigger at 7 points, drew instead of scoring still conquer, cant gain points hold effect, point denied trigger, conquer without a point, conquer effect when i draw instead of the final point]
    told:
      - something stops me gaining the point, do my hold abilities still trigger
    answer: "Yes. The battlefield is still scored even when the point is replaced or negated, so those abilities trigger."
    rules: [cr/383.4.c.2.c, cr/383.4.d.2.c, cr/470.1]
  - ask: "Is \"score 1 point\" on a card the same as scoring a battlefield?"
    also: [scoring vs gaining points, card says score a point, does an effect point count as scoring, when you score meaning, bonus point once per turn limit]
    told:
      - my card gives a point, does that count as having scored a battlefield
    answer: "No. \"Score\" with a number of points just means gaining them, while \"score\" without a number means conquering or holding."
    rules: [cr/470.2, cr/470.3, cr/470.1]
  - ask: "Does the number of units at a battlefield affect scoring?"
    also: [more units more points, can a token hold, exhausted unit holds, 0 might unit conquer, minimum might to hold a battlefield, can a token conquer, can a 0 might unit hold or conquer, can an exhausted unit hold]
    told:
      - all I have on the battlefield is one tiny sideways token, is that enough to score, would more guys give more
    answer: "No. Scoring depends only on control, so any one unit is enough, even a token or an exhausted unit, and extra units earn no extra points."
    rules: [cr/471.2, cr/471.1, cr/190.4.a]
  - ask: "Can my opponent respond to me gaining a point?"
    also: [react to hold point, stop the winning point, does scoring use the chain, kill my unit in response to holding, do they get one more turn after 8, kill their unit at the start of their turn before they hold, stop a conquer after the showdown]
    told:
      - he is about to win by holding at the start of his turn, can I kill his unit with a reaction just before he scores
      - is there any window to react between my opponent's turn starting and him getting the hold point
    answer: "No, the point itself does not use the chain, though conquer and hold triggers do. If it leaves you at the Victory Score or more and ahead of every opponent, you win in the next cleanup, before those triggers resolve."
    rules: [cr/473.1, cr/474, cr/320]
  - ask: "Do I have to wait a round before a battlefield I take gives me a point?"
    also: [when does a conquered battlefield score again, point every turn, conquer then hold next turn, how long to hold, do i keep getting points, do i get the point right away or next turn, conquer on their turn and hold on mine both score]
    told:
      - I took it this turn, do I get the point now or only if I survive until next turn
    answer: "No. Conquering scores it right away, and you score it again in each of your Beginning Phases in which you still control it."
    rules: [cr/471.1, cr/471.2, cr/315.2.b.2]
  - ask: "Does holding a battlefield trigger conquer abilities?"
    also: [is hold a conquer, when you conquer on hold, conquer triggers hold effects, hold vs conquer triggers, when you score trigger]
    same: [does holding count as conquering, does holding trigger conquer effects]
    told:
      - my card says when you conquer, do I get it each turn I keep the place
    answer: "No. Holding triggers only hold abilities and conquering only conquer abilities, although both count as scoring."
    rules: [cr/473.2.a, cr/473.2.b, cr/471]
  - ask: "Do I conquer a battlefield when my opponent leaves it or loses their units there?"
    also: [kill their last unit with a spell do i get it, opponent abandons battlefield, clear a battlefield from base, point for emptying a battlefield, conquer without units there]
    told:
      - I shot their last unit off the battlefield from afar and have nobody there, is it mine
    answer: "No, not unless you have a unit there; it just becomes uncontrolled. To conquer it, your units must be the only ones there when a showdown or combat ends."
    rules: [cr/471.1, cr/190.4, cr/190.4.c]
  - ask: "Do I hold both battlefields in the same turn?"
    also: [two points from holding, hold all at once, order of holds]
    answer: "Yes. In your Scoring Step you hold every battlefield that you control, and score each."
    rules: [cr/315.2.b.2, cr/471.2, cr/472]
  - ask: "Does the final point rule apply to my earlier points?"
    also: [going from 6 to 7, seventh point by conquer, when does the restriction start]
    answer: "No. It applies only when you conquer while you are one point short of the Victory Score, or higher."
    rules: [cr/473.1.b, cr/473.1.a]
  - ask: "Can I win by conquering on my opponent's turn?"
    also: [final point on their turn, defensive conquer at 7, surprise defense for the win]
    answer: "Only if you have scored every battlefield in that same turn. Otherwise you draw a card in place of the Final Point."
    rules: [cr/473.1.b.1, cr/471.1]
  - ask: "At 7 points, can I win by conquering both battlefields in one turn?"
    also: [double conquer, first conquer draws a card, does the drawn card conquer count as scored]
    answer: "Yes. The first conquer draws you a card but still scores that battlefield, so the second gains the Final Point."
    rules: [cr/473.1.b.1, cr/470.1, cr/471.1]
  - ask: "Does each of my units trigger its own conquer or hold ability?"
    also: [several units conquer together, multiple hunt units, when you conquer once or per unit]
    answer: "Yes, each that is at the battlefield. An ability that says \"when you conquer\" triggers once for the conquer, however many units are there."
    rules: [cr/383.4.c.2, cr/383.4.c.2.a, cr/383.4.d.2.a]
  - ask: "Does the point come before conquer and hold abilities?"
    also: [point or trigger first, order of scoring and triggers, hold trigger before draw and channel]
    answer: "Yes. You gain the point, and the abilities then go on the chain."
    rules: [cr/383.4.c.2.a, cr/383.4.d.2.a, cr/473]
  - ask: "Can an exhausted unit conquer or keep a battlefield?"
    also: [tapped units hold, 0 might unit conquers, score with no ready unit]
    answer: "Yes. Control needs only that you have units there."
    rules: [cr/190.4, cr/190.4.a, cr/471.2]
