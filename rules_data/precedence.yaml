# Where a Tournament rule overrides a Core rule (TR 104.1). The site shows `change` on both rules. Model-written.
editions: {cr: "1.5", tr: "2026-10-09"}
overrides:
  - tournament: [tr/402.1, tr/601.1.b]
    core: [cr/103.3]
    change: "In a constructed event your Main Deck must have exactly 40 cards, not 40 or more."
  - tournament: [tr/404.4, tr/408.3.a, tr/408.3.b]
    core: [cr/488.6]
    change: "In a timed round you can win the match without two game wins. Once time and any additional turns are over, the player with more game wins takes the match, and equal game wins make it a draw."
  - tournament: [tr/406.1.b]
    core: [cr/488.5.a]
    change: "At an event, after a drawn game you must play the next game with the same battlefields. The Core Rules only say that you may."
  - tournament: [tr/406.1.h]
    core: [cr/112, cr/113, cr/114, cr/115]
    change: "In a best-of-1 event the head judge may reorder setup: Legends, random battlefields, who plays first, sideboarding, and only then Chosen Champions and shuffling. Limited events do not get this sideboarding step ([tr/602.3.g])."
  - tournament: [tr/407.1, tr/407.2, tr/407.2.a]
    core: [cr/115]
    change: "At an event, the random method for game one picks a player who chooses to go first or last; it does not set the turn order itself. In playoffs after Swiss at Competitive and Professional events, the higher-ranked player chooses."
  - tournament: [tr/407.4]
    core: [cr/115]
    change: "At an event, turn order is not random after game one: whoever lost the last game chooses to go first or last. After a draw, the same player starts again."
  - tournament: [tr/408.2.b]
    core: [cr/194.2, cr/474]
    change: "When a round's time runs out, a game can end short of the Victory Score. After the current turn and three more, a lead of 2 or more points wins the game, and anything less is a draw."
  - tournament: [tr/408.4]
    core: [cr/194.2, cr/474, cr/488.6]
    change: "A timed single-elimination match can be decided without the Victory Score or two game wins. After the additional turns, any point lead wins the game and more game wins take the match. If winning that game levels the match, a deciding game follows. If points and game wins are both level, the next point wins, and the Final Point keeps its restrictions."
  - tournament: [tr/502.5.b]
    core: [cr/108.5.d]
    change: "At an event, the order of a Rune Deck is derived information rather than secret: you may work it out from public information, but your opponent need not help you."
  - tournament: [tr/503.9.b]
    core: [cr/337.4, cr/338.1.a.5]
    change: "At an event, adding a spell or ability to the chain counts as passing priority unless you say that you are keeping it. Under the Core Rules you keep priority until you pass."
  - tournament: [tr/503.9.c]
    core: [cr/355.18]
    change: "At an event, if you announce a choice early that is normally made on resolution, you are held to it unless an opponent reacts."
  - tournament: [tr/504.1]
    core: [cr/303, cr/315]
    change: "At an event you may take a series of actions out of order, such as drawing before you channel, if the result is legal and understood. You may not learn anything early that could affect a later decision in the series ([tr/504.3]), and an opponent may ask for the proper order ([tr/504.2])."
  - tournament: [tr/506.3, tr/506.4]
    core: [cr/383.3]
    change: "At an event a trigger is not automatic. If the accountable player does not acknowledge it by the time it would have an observable impact, it is forgotten and never reaches the chain. A judge then handles it as a Missed Trigger ([tr/702.2]). A trigger at the start of each player's first Beginning Phase can be acknowledged all that turn ([tr/506.3.d])."
  - tournament: [tr/508.8]
    core: [cr/181]
    change: "At Competitive and Professional events, not just anything can be a token: use a card that can show ready or exhausted and that every player can recognize."
  - tournament: [tr/508.9]
    core: [cr/702.1]
    change: "At Competitive and Professional events, not just any spare object can mark a buff: use one that cannot be mistaken for anything else."
  - tournament: [tr/602.3.d, tr/602.3.e.4.a, tr/602.3.f]
    core: [cr/103.5.c]
    change: "In limited events your battlefields need not have different names. You may use any number of blank ones, and a named one as many times in a match as you have copies in your pool."
  - tournament: [tr/602.3.e.4, tr/602.3.f]
    core: [cr/488.4.a, cr/488.5]
    change: "In a best-of-3 limited match you are not held to three battlefields picked in deck building. Each game, choose a blank one or any copy from your pool that you have not used in that match."
  - tournament: [tr/602.4.a.2, tr/602.4.b.3]
    core: [cr/103.3]
    change: "A Main Deck needs at least 25 cards in sealed and at least 20 in draft, not 40."
  - tournament: [tr/602.4.a.3, tr/602.4.b.4]
    core: [cr/103.2.b, cr/103.2.b.2]
    change: "In sealed and draft, your Legend alone does not set your Domain Identity. Take any three domains, or your Legend's domains and one more."
  - tournament: [tr/602.4.a.3.a, tr/602.4.b.4.a]
    core: [cr/103.3.a.2]
    change: "In sealed and draft, any champion unit within your Domain Identity can be your Chosen Champion. Its tag need not match your Legend."
  - tournament: [tr/602.4.a.3.b, tr/602.4.b.4.b]
    core: [cr/103.3.d, cr/103.3.d.2]
    change: "In sealed and draft you may play any champion's signature spells, provided that all of their domains are in your Domain Identity."
  - tournament: [tr/602.4.a.4, tr/602.4.b.5]
    core: [cr/103.4.a.1]
    change: "In sealed and draft, your runes must fit your deck's Domain Identity, which can be wider than your Legend's."
  - tournament: [tr/602.4.a.5, tr/602.4.b.6]
    core: [cr/103, cr/103.2, cr/103.3.a]
    change: "A sealed or draft deck may go without a Legend, a Chosen Champion or both. If yours does, draw 1 as your first Beginning Phase of each game starts (just 1, even with both missing)."
  - tournament: [tr/602.4.a.6, tr/602.4.b.7]
    core: [cr/103.3.b, cr/103.3.d, cr/103.3.d.1]
    change: "Sealed and draft have no limit of 3 copies of a card and no limit of 3 signature cards. You may play as many as your pool holds."
  - tournament: [tr/602.4.a.6.a, tr/602.4.b.7.a]
    core: [cr/825.3.a, cr/825.3.b]
    change: "In sealed and draft, Unique does not hold you to one copy of a card."
  - tournament: [tr/603.7, tr/603.7.a]
    core: [cr/491.5.c.2]
    change: "At a 2v2 event, teammates cannot sit across from each other. They sit side by side in registered order, and turns cycle through both A players, then both B players."
  - tournament: [tr/603.7.b, tr/603.7.c, tr/603.7.c.1]
    core: [cr/115]
    change: "At a 2v2 event, a team picked at random chooses who starts game one. After that, the team that lost the last game chooses, and a draw keeps the same turn order."
  - tournament: [tr/702.15.a.1]
    core: [cr/383.3]
    change: "At an event, when something you forgot to ready in your Awaken Phase is readied later that turn as a remedy, abilities that this would trigger stay off the chain."
