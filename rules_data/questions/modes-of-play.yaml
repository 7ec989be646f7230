editions: {cr: "1.5", tr: "2026-10-09"}
topic: Modes of play and conceding
questions:
  - ask: "What are the modes of play?"
    also: [game modes, how many people can play, is there multiplayer, ways to play riftbound, player count, can you play solo]
    told:
      - there are five of us, or sometimes only me, what player counts does the game support
    answer: "There are five sanctioned modes: Duel (1v1, one game), Match (1v1, best of three), Skirmish (three-player free-for-all), War (four-player free-for-all) and Magma Chamber (2v2). None is for one player or for more than four."
    rules: [cr/484, cr/486]
  - ask: "How does a 1v1 Duel work?"
    also: [two player rules, duel mode, best of one setup, 1v1 single game, is my battlefield random in bo1]
    told:
      - for a quick single game between two people do we choose our battlefields or draw them blind
    answer: "Two players play a single game to 8 points, each bringing one battlefield picked at random from their three. The player going second channels one extra rune on their first turn."
    rules: [cr/487.6, cr/487.5, cr/487.7]
  - ask: "How does a best-of-three Match work?"
    also: [bo3 rules, match mode, duel vs match, do i pick my battlefield in best of 3, first to two games]
    told:
      - in a best of three do I get to choose which battlefield I bring each game
    answer: "Each game goes to 8 points, and the first player to win two games takes the match. You choose your battlefield for each game instead of picking at random, and it is out for the rest of the match once someone wins that game."
    rules: [cr/488.6, cr/488.5]
  - ask: "Can I use the same battlefield twice in a match?"
    also: [reuse battlefield game 2, do i have to switch battlefields, does the loser keep their battlefield, same bf next game, why bring three battlefields, must i switch battlefields for the next game]
    answer: "Not in a best of three, unless nobody won the game it was used in. After any game with a winner, both players choose from the battlefields they have not used."
    rules: [cr/488.5, cr/488.5.a]
  - ask: "Which battlefields do I use in a best of five?"
    also: [bo5 battlefields, game 4 and 5 battlefield, ran out of battlefields, best of 5 rules]
    told:
      - in a best of five we ran out of battlefields, what now
    answer: "In games 4 and 5 you may bring back a used battlefield, once you have presented all three. You cannot present any one more than twice this way."
    rules: [cr/488.6.a, cr/488.6.a.1, cr/488.6.a.2]
  - ask: "What does the player going second get to make up for it?"
    also: [second player bonus, is there a coin, extra rune on the draw, 3 runes first turn, last player compensation]
    told:
      - going second feels bad, do I get an extra rune or card to compensate
    answer: "They channel one extra rune in their first Channel Phase, so 3 instead of 2. With three or four players, only the player going last gets it."
    rules: [cr/487.7, cr/488.7, cr/489.7]
  - ask: "In which modes does the first player skip their first draw?"
    also: [do i draw on the play, turn one draw in multiplayer, starting player draws a card, no draw first turn ffa, first turn draw 2v2]
    told:
      - we are four at the table, does whoever starts get a card on the first turn
    answer: "Only in the three- and four-player modes, including 2v2. In 1v1 the first player draws as normal."
    rules: [cr/489.7, cr/487.7, cr/491.7]
  - ask: "How does a three-player game work?"
    also: [3 player rules, skirmish, ffa3, 1v1v1, three way free for all, playing with three people]
    told:
      - a third friend wants to join, how many battlefields do we use and what changes
    answer: "Skirmish is a free-for-all to 8 points with three battlefields, one picked at random from each player's three. The first player skips their first draw, and the last player channels an extra rune on their first turn."
    rules: [cr/489.5, cr/489.3, cr/489.7]
  - ask: "How does a four-player free-for-all work?"
    also: [4 player rules, war mode, ffa4, commander style pod, how many battlefields with four players]
    told:
      - four of us want to play everyone for themselves, whose battlefields go down
    answer: "War is played to 8 points with three battlefields: the first player supplies none, and each other player picks one of theirs at random. The first player skips their first draw, and the last player channels an extra rune on their first turn."
    rules: [cr/490.5, cr/490.3, cr/490.7]
  - ask: "How does 2v2 work?"
    also: [team rules, magma chamber, two headed giant, doubles, how many points to win 2v2, playing with a partner]
    told:
      - we want to play in pairs, what score do we go to and is it shared
    answer: "Two teams of two race to 11 shared points over three battlefields, supplied by the three players who are not going first. Turns alternate between the teams, and teammates win or lose together."
    rules: [cr/491.6, cr/491.3, cr/491.5.c]
  - ask: "What is the turn order in 2v2?"
    also: [do teammates take turns together, team seating, who goes next in doubles, shared turn with partner]
    told:
      - in teams do my partner and I go at the same time or do we alternate with the other side
    answer: "Everyone takes a turn of their own, and the teams alternate: the first player, an opponent, the first player's teammate, then the other opponent."
    rules: [cr/491.5.c.1, cr/491.5.c]
  - ask: "Can I play cards on my teammate's turn?"
    also: [cast spells on partner's turn, help my ally 2v2, invite teammate, use abilities during ally turn]
    told:
      - it is my partner's turn and I have a spell that would help, can I cast it
    answer: "Yes. Your teammate can use their priority to invite you to play a spell or activate an ability, even one without Action or Reaction."
    rules: [cr/491.8.a, cr/316.5.b.1]
  - ask: "Can I look at my teammate's hand?"
    also: [show partner my cards, share hands 2v2, table talk with ally, open hands in teams]
    told:
      - can my partner and I show each other our cards and plan
    answer: "Yes, if they choose to show you. Hands are private, but a player may show theirs to anyone at any time, and that does not count as revealing."
    rules: [cr/491.8.f, cr/425.2.b, tr/502.12]
  - ask: "What do teammates share in 2v2?"
    also: [shared points, can i move my partner's units, use ally's runes, hide at teammate's battlefield, is control shared]
    told:
      - my partner has spare runes and I'm short, can I borrow them or move his guys
    answer: "They share points and the result of the game, but not control. You cannot pay with your teammate's runes, give their units a Standard Move or hide a card at a battlefield they control."
    rules: [cr/491.8.c, cr/491.8.d, cr/491.8.c.1]
  - ask: "Are my teammate's units friendly?"
    also: [can i buff my partner's unit, friendly in 2v2, friendly vs you control, target ally units]
    told:
      - my spell says friendly, can I put it on my partner's guy
    answer: "Yes. \"Friendly\" covers what you or your teammate control, while \"you control\" covers only your own."
    rules: [cr/491.8.e, cr/740.1.a]
  - ask: "Can I score a battlefield that my teammate controls?"
    also: [hold partner's battlefield, ally retreats and i conquer, both teammates score same battlefield, swap battlefields with teammate for points]
    answer: "No. If your teammate controlled it during your Scoring Step, your team cannot score it that turn, even if they leave and you take it."
    rules: [cr/491.8.b.1, cr/491.8.b, cr/471.1.a]
  - ask: "How does the Final Point work in 2v2?"
    also: [last point in teams, 11th point, winning by conquer in doubles, do i need all three battlefields 2v2]
    told:
      - our team is on ten, what do we need to take for the last one
    answer: "To get it by conquering, you must score every battlefield that turn except those your teammate occupied during that turn's Scoring Step. Holding and card effects can still give the Final Point as usual."
    rules: [cr/491.8.g.1, cr/491.8.g.2, cr/473.1.a.1]
  - ask: "Can teammates use the same Legend or battlefields?"
    also: [duplicate legend 2v2, both partners same deck, team deckbuilding restrictions, same battlefield as my ally]
    told:
      - my partner and I both want to bring the same legend, is that ok
    answer: "No. Teammates must have different Champion Legends and different battlefields."
    rules: [cr/491.8.h, cr/491.8.i]
  - ask: "When can I concede?"
    also: [can i surrender, scoop, give up mid chain, forfeit the game, quit on opponent's turn]
    told:
      - I'm clearly dead, can I just give up in the middle of his turn
    answer: "You can concede at any time, and you leave the game at once. If just one other player is left, they win."
    rules: [cr/650, cr/651, cr/651.1]
  - ask: "What happens when a player leaves a multiplayer game?"
    also: [someone scoops in ffa, player quits what happens to their units, conceded player's battlefield, eliminated player's spells, does the game continue after a concession]
    told:
      - one of three players had to leave halfway, what do we do with his units and his battlefield
    answer: "Their cards leave the game, permanents they control are banished, and their spells and abilities are countered. Their battlefield, if in use, is replaced by a token with no abilities, and other players' units and hidden cards stay there."
    rules: [cr/652, cr/652.1, cr/652.2.a]
  - ask: "Can I keep playing if my teammate concedes?"
    also: [partner quits, ally scoops 2v2, play on 1v2, one teammate loses]
    told:
      - my partner gave up, can I carry on alone
    answer: "No. When one teammate concedes or loses, the whole team loses."
    rules: [cr/491.6.a.1, cr/651.4, cr/491.6.a.2]
  - ask: "Are battlefields chosen or random?"
    also: [pick my battlefield, random battlefield in best of one, reveal battlefields together]
    answer: "In a Duel, each player's is picked at random. In a Match, each player chooses, and both are put down together."
    rules: [cr/487.5, cr/488.5]
  - ask: "Can my teammate and I have units at the same battlefield?"
    also: [attack together in 2v2, reinforce my partner, share a battlefield]
    answer: "No. Your units cannot move to a battlefield that a teammate occupies."
    rules: [cr/449.2.b, cr/464]
