editions: {cr: "1.5", tr: "2026-10-09"}
topic: Tournament basics, judges and spectators
questions:
  - ask: "Which wins when the Tournament Rules and Core Rules disagree?"
    also: [tournament rules vs core rules, which rulebook applies at events, event addendum, translation differs from english, rules precedence]
    told:
      - the event rules say one thing and the main rulebook another, which does the judge follow
    answer: "At an event, the Tournament Rules win, and an official addendum for that event wins over them. The English text overrides any translation."
    rules: [tr/104.1, tr/104.3, tr/104.2]
  - ask: "What are the Organized Play Levels?"
    also: [what is opl, rules enforcement level, casual vs competitive vs professional, high opl low opl, how strict are locals]
    told:
      - how strict will judges be at a store night compared to a regional
    answer: "They set how strictly rules are enforced. Casual (low OPL) focuses on fun and learning, while Competitive and Professional (high OPL) expect precise play and carry stricter penalties."
    rules: [tr/205.1, tr/205.2, tr/205.3]
  - ask: "What are premier, qualifier and local events?"
    also: [types of tournaments, what counts as a local, premier event meaning, is a regional a qualifier]
    told:
      - what is the difference between a store event, a qualifier and a regional
    answer: "Premier events are specially named ones run by Riot or an official organizer, and qualifiers award access to them or advantages in them. Every other event is local."
    rules: [tr/201.1, tr/201.2, tr/201.3]
  - ask: "How do Swiss rounds work?"
    also: [swiss pairings, am i out if i lose, can i play the same person twice, how are opponents matched, top cut vs swiss]
    told:
      - it is my first event, am I eliminated after one loss and how do they pair us
    answer: "Each round you face someone you have not played yet, with the same record where possible. Losses eliminate you only in a playoff, which is first paired by standings."
    rules: [tr/202.2.a, tr/202.2.b]
  - ask: "Who can play in a tournament?"
    also: [age limit, can kids enter, minimum age, eligibility, under 13]
    told:
      - my kid is ten, can he enter a store event
    answer: "Anyone can, unless they are suspended, officiating the event, or barred by law, policy or the event's own entry rules. Players under 13 need a parent's or guardian's permission."
    rules: [tr/301, tr/301.4, tr/305]
  - ask: "Can a judge or organizer play in their own event?"
    also: [playing judge, store owner plays in locals, can the to play, staff entering the tournament]
    told:
      - the guy running our event is also playing in it and making rulings, is that allowed
    answer: "Only if the event explicitly allows it and is not a premier event. It must then be run at Casual level."
    rules: [tr/301.2, tr/303, tr/304]
  - ask: "Can Riot employees play in tournaments?"
    also: [rioter at an event, employee family eligibility, can devs compete, riot staff prizes]
    answer: "Only in local events, and they must tell the organizer, who may refuse them. Their families may also play in qualifier and premier events."
    rules: [tr/306.5, tr/306.2, tr/306.3, tr/306.4, tr/306.6]
  - ask: "When can I call a judge?"
    also: [how to call a judge, is it rude to call judge, do i get extra time for a judge call, rules dispute at an event, time extension]
    told:
      - my opponent and I disagree about a card at an event, can I stop and get someone, will we lose clock time
      - is it bad manners to call a judge on someone at locals
    answer: "At any point in a match, and you must call one when you notice a rule or policy being broken. You should get a time extension if the call takes over a minute."
    rules: [tr/412.1, tr/204.7.b.4, tr/412.2]
  - ask: "What can I ask a judge?"
    also: [can a judge tell me what will happen, ask judge if my play works, official card text, oracle text, judge strategy advice]
    told:
      - can I ask the judge whether my play would work before I make it, or for the current wording
    answer: "You can ask about rules, card interactions and official card wording. At Competitive and Professional events, a judge cannot tell you the result of a play you have not made, so ask about the rule itself."
    rules: [tr/204.5.a, tr/204.5.a.1, tr/420.2]
  - ask: "Can I appeal a judge's ruling?"
    also: [judge is wrong, ask for head judge, second opinion, dispute a ruling, who has final say]
    answer: "Yes, to the head judge, once the judge has finished making the ruling. You cannot appeal a ruling by the head judge or an appeals judge."
    rules: [tr/413.1, tr/413.3, tr/413.4]
  - ask: "Will a judge stop me before I make a mistake?"
    also: [do judges step in, judge watching my game, will the judge remind me of triggers, judge intervention]
    told:
      - a judge was standing right there and said nothing while I messed up, shouldn't he have warned me
    answer: "No. Judges step in after an error, not before, and their duty to step in does not cover missed triggers. They may act early only to head off unsporting conduct."
    rules: [tr/204.5.c.1, tr/204.5.c, tr/701.1.d]
  - ask: "What should I do if I see a mistake in someone else's match?"
    also: [spectator rules, can i point out an error while watching, pause a friend's game, bystander sees illegal play]
    answer: "Tell a judge, and do not point it out to the players. You may ask them to pause while you do, except at Professional events."
    rules: [tr/204.8.c.2, tr/204.8.d.1, tr/204.8.c.3]
  - ask: "Can I ask someone to stop watching my match?"
    also: [remove a spectator, people standing behind me, don't want an audience, someone is scouting my game]
    told:
      - someone keeps hovering behind me looking at my hand, can I make them leave
    answer: "You can ask a judge, who decides. You cannot ask for strategic reasons."
    rules: [tr/204.8.e, tr/204.8.e.1]
  - ask: "Can matches be filmed?"
    also: [record my game, refuse feature match, do i have to be on stream, can a judge check the video, instant replay]
    told:
      - can I record my matches or refuse to be on camera
    answer: "Yes. Spectators may record if they do not interfere, and some events require players to appear on camera. You cannot have a judge check footage, though the head judge of a Professional event may choose to."
    rules: [tr/418.4, tr/418.2, tr/418.6]
  - ask: "How do I drop from a tournament?"
    also: [leave early, quit the event, withdraw, can i rejoin after dropping, drop from top 8]
    told:
      - I need to go home before the last round, who do I tell
    answer: "Tell the scorekeeper before the next round is paired. The head judge may let you back in before the following round starts, but not after a top cut or if you missed required deck building."
    rules: [tr/414.3, tr/414.7, tr/414.9]
  - ask: "Does ninth place move up if someone drops from the top cut?"
    also: [top 8 player leaves, replacement in playoffs, bye in top cut, bubble in after a drop]
    told:
      - someone in the top eight left, does ninth get in
    answer: "No. Nobody advances in their place once the cut is made, and if the drop comes before pairings, the highest-ranked player left gets a bye."
    rules: [tr/414.6]
