editions: {cr: "1.5", tr: "2026-10-09"}
title: Tournament Terms
terms:
  Addendum:
    means: >-
      An official set of extra or different rules for a particular event. Where it disagrees with the Tournament
      Rules, the addendum wins.
    rule: tr/104.3
    related: [Premier event, Competition Organizer]
    forms: [addendum, addenda]
  Premier event:
    means: >-
      An event with its own name and features, run by Riot Games or by an official organizer.
    rule: tr/201.1
    related: [Qualifier, Local event]
    forms: [premier event, premier events, premier]
  Qualifier:
    means: >-
      An event whose prizes include entry to a premier event or an advantage at one. A premier event can be a
      qualifier too.
    rule: tr/201.2
    related: [Premier event, Local event]
    forms: [qualifier, qualifiers]
  Local event:
    means: >-
      Any event that is not a premier event or a qualifier.
    rule: tr/201.3
    related: [Premier event, Qualifier]
    forms: [local event, local events]
  Limited:
    means: >-
      A format in which the event supplies all the cards you build your deck from.
    rule: tr/202.1.a
    related: [Sealed, Draft, Constructed]
    forms: [limited event, limited events, limited format, limited formats, limited deck, limited decks]
  Constructed:
    means: >-
      A format in which you bring a deck you built beforehand. Its Main Deck must be exactly 40 cards.
    rule: tr/202.1.b
    related: [Limited, Standard, Sideboard]
    forms: [constructed, Constructed]
  Swiss:
    means: >-
      A way of pairing rounds. Each round you face someone you have not played yet, with the same record as yours if
      possible.
    rule: tr/202.2.a
    related: [Power pairing, Playoff, Tiebreakers]
    forms: [Swiss]
  Power pairing:
    means: >-
      Pairing the last Swiss round straight down the standings: first against second, third against fourth, and so
      on.
    rule: tr/202.2.a.1
    related: [Swiss, Tiebreakers]
    forms: [power pairing, Power pairing, Power Pairing]
  Playoff:
    means: >-
      An event, or part of one, in which players are first paired by their standing and then knocked out by losses.
    rule: tr/202.2.b
    related: [Swiss, End of match procedure]
    forms: [playoff, playoffs]
  Competition official:
    means: >-
      Anyone serving as an event's organizer, head judge, floor judge or scorekeeper. One person can fill several of
      these roles.
    rule: tr/204.1
    related: [Competition Organizer, Head judge, Floor judge, Scorekeeper]
    forms: [competition official, competition officials, tournament official, tournament officials, event official,
      event officials]
  Judge:
    means: >-
      A head judge or floor judge. Judges settle rules matters and help keep the event welcoming for everyone.
    rule: tr/204.2
    related: [Head judge, Floor judge, Judge call]
  Competition Organizer:
    means: >-
      The person in charge of an event's logistics, also called the CO. They sanction it, provide the venue, staff
      and materials, and report and keep the results.
    rule: tr/204.3
    related: [Competition official, Head judge]
    forms: [Competition Organizer, competition organizer]
  Head judge:
    means: >-
      The judge with the last word on rules and policy at an event. Every sanctioned event must have one.
    rule: tr/204.4
    related: [Floor judge, Appeal, Judge]
    forms: [head judge, Head Judge, head judges]
  Floor judge:
    means: >-
      A judge who answers questions, gives rulings and steps in after errors to apply fixes and penalties.
    rule: tr/204.5
    related: [Head judge, Judge call, Appeal]
    forms: [floor judge, floor judges, Floor judges, Floor Judge]
  Scorekeeper:
    means: >-
      The official who produces an event's pairings and standings and looks after its game records. Every sanctioned
      event must have one.
    rule: tr/204.6
    related: [Competition official, Tiebreakers, Drop]
    forms: [scorekeeper, scorekeepers, Scorekeeper]
  Player:
    means: >-
      Anyone who takes part in an event other than as an official. Your duties include being respectful, keeping the
      game state clear and telling a judge about violations in your match.
    rule: tr/204.7
    related: [Spectator, Competition official]
  Spectator:
    means: >-
      Anyone at an event who is not an official and is not playing a match right now. Spectators stay silent during
      matches, and take any problem they see to a judge.
    rule: tr/204.8
    related: [Player, Outside Assistance]
    forms: [spectator, spectators, Spectators]
  Organized Play Level:
    means: >-
      How strictly an event enforces the rules, or OPL for short. Casual is low OPL, and Competitive and
      Professional are high OPL.
    rule: tr/205
    related: [Casual OPL, Competitive OPL, Professional OPL]
    forms: [Organized Play Level, Organized Play Levels, OPL]
  Casual OPL:
    means: >-
      The low level of enforcement, used at most events. The stress is on fun, learning and sportsmanship, and
      penalties are generally lighter.
    rule: tr/205.2
    related: [Organized Play Level, Competitive OPL]
    forms: [Casual OPL, low OPL, Casual]
  Competitive OPL:
    means: >-
      The first of the two high levels of enforcement, for events with significant prizes. You are expected to know
      the rules, with some allowance for players not used to precise play.
    rule: tr/205.3
    related: [Organized Play Level, Casual OPL, Professional OPL]
    forms: [Competitive OPL, Competitive]
  Professional OPL:
    means: >-
      The strictest level of enforcement, for events with significant prizes and prestige. You are expected to know
      the rules completely and to play precisely.
    rule: tr/205.4
    related: [Organized Play Level, Competitive OPL]
    forms: [Professional OPL, Professional]
  High OPL:
    means: >-
      The Competitive and Professional levels together. A rule for high OPL applies at both.
    rule: tr/205
    related: [Competitive OPL, Professional OPL, Organized Play Level]
    forms: [high OPL, High OPL]
  Round cycle:
    means: >-
      The stretch of play in which every player takes one normal turn. Additional turns do not affect it.
    rule: tr/206
    related: [Turn order, Additional turn, Remedy]
    forms: [round cycle, round cycles]
  Decklist:
    means: >-
      The full record of your deck and any sideboard, which you must register at Competitive and Professional
      events. You cannot change it once it is handed in.
    rule: tr/401.2
    related: [Open decklists, Deck check, Decklist Error]
    forms: [decklist, decklists, Decklists]
  Open decklists:
    means: >-
      A policy the head judge may adopt that makes all decklists public. You may read your opponent's at the start
      of the match and between games, but not during play.
    rule: tr/401.5
    related: [Decklist]
    forms: [open decklist, open decklists]
  Sideboard:
    means: >-
      Extra cards that some events let you bring into your deck between games. In constructed it has up to 10 cards,
      exchanged one for one with Main Deck cards.
    rule: tr/403
    related: [Constructed, Limited, Match]
    forms: [sideboard, sideboards, sideboarding, Sideboarding]
  Match:
    means: >-
      A series of games played until one side has won a set number, usually two. Drawn games do not count toward
      that number.
    rule: tr/404
    related: [End of match procedure, Match (mode of play)]
  Play First Rule:
    means: >-
      In a match's first game, a designated player, usually picked at random, chooses to go first or last. After
      that the loser of the last game chooses, and after a draw the order stays the same.
    rule: tr/407
    related: [Match, First player]
    forms: [Play First Rule, play first rule, designated player]
  End of match procedure:
    means: >-
      What happens when the round's time runs out: finish the current turn, then play three more. An unfinished game
      goes to a player who leads by 2 or more points and is otherwise a draw, though single elimination has its own
      procedure.
    rule: tr/408
    related: [Match, Time extension]
    forms: [end of match procedure, End of Match Procedure, end-of-match procedure]
  Tiebreakers:
    means: >-
      What ranks players with the same match record. In order, they are your opponents' average match win
      percentage, your game win percentage, your opponents' average game win percentage, and then a random method.
    rule: tr/409
    related: [Swiss, Scorekeeper]
    forms: [tiebreaker, tiebreakers, Tiebreakers]
  Intentional draw:
    means: >-
      A game or match that all its players agree to call a draw before it is finished. Nothing may be given in
      exchange.
    rule: tr/410
    related: [Concede, Bribery]
    forms: [intentional draw, intentional draws]
  Deck check:
    means: >-
      A judge's check that a deck matches its registered list. At Competitive and Professional events, at least a
      tenth of the decks should be checked, picked at random.
    rule: tr/411
    related: [Decklist, Decklist Error, Time extension]
    forms: [deck check, deck checks, Deck checks]
  Judge call:
    means: >-
      Pausing your match to ask for a judge, which you may do at any point.
    rule: tr/412
    related: [Floor judge, Time extension, Appeal]
    forms: [judge call, judge calls]
  Time extension:
    means: >-
      Extra time given to one match to make up for a delay. A judge call that takes more than a minute should earn
      one.
    rule: tr/412.2
    related: [Judge call, Deck check]
    forms: [time extension, time extensions]
  Appeal:
    means: >-
      Asking the head judge to review a ruling you disagree with. You must wait for the full ruling first, and you
      cannot appeal a ruling by the head judge or an appeals judge.
    rule: tr/413
    related: [Head judge, Appeals judge]
    forms: [appeal, appeals, appealed]
  Appeals judge:
    means: >-
      A floor judge whom the head judge has named to decide appeals at a Competitive or Professional event. Their
      rulings cannot be appealed.
    rule: tr/413.2
    related: [Appeal, Head judge]
    forms: [appeals judge, appeals judges]
  Drop:
    means: >-
      To leave an event, which you may do at any time. Tell the scorekeeper before the next round is paired.
    rule: tr/414
    related: [Scorekeeper, Late to Match]
  Proxy:
    means: >-
      An unofficial stand-in for a real card. The only proxies allowed are those the head judge issues to replace an
      unusable card.
    rule: tr/419.1
    related: [Alter, Head judge]
    forms: [proxy, proxies, Proxies]
  Alter:
    means: >-
      A real card that has been modified. It must leave the name, cost, Might and Might Bonus unchanged and visible
      and the art recognizable, and carry no substantial strategy advice or anything offensive.
    rule: tr/419.3
    related: [Proxy, Head judge]
    forms: [altered card, altered cards]
  Watcher wording:
    means: >-
      The wording of a card that a judge can give you. You may ask for it at any time, for any card, in the language
      you prefer.
    rule: tr/420.2
    related: [Judge call, Floor judge]
    forms: [Watcher wording, Watcher wordings]
  Pile shuffling:
    means: >-
      Dealing a deck out into piles. You may do it to count your cards, but it is not enough by itself to make the
      deck random.
    rule: tr/421.3
    related: [Insufficient Randomization]
    forms: [pile shuffling, Pile shuffling]
  Derived information:
    means: >-
      What you can work out from public information with your own skill or arithmetic. You need not help an opponent
      work it out, but you must not misstate it.
    rule: tr/502.2.a
    related: [Public information, Private information]
    forms: [derived information, Derived information]
  Shortcut:
    means: >-
      Skipping parts of the exact sequence of play without announcing each one. Any player may interrupt a shortcut
      by saying where they want to act.
    rule: tr/503
    related: [Loop, Out-of-order sequencing]
    forms: [shortcut, shortcuts, Shortcuts]
  Out-of-order sequencing:
    means: >-
      Doing a series of actions in a technically wrong order that still reaches the right, clear result. It must not
      give you information early, and an opponent may ask for the proper order.
    rule: tr/504.1
    related: [Shortcut]
    forms: [out-of-order sequencing]
  Loop:
    means: >-
      A series of identical actions repeated over and over, which players shortcut by naming a number of repeats. It
      cannot depend on chance or on conditions.
    rule: tr/505
    related: [Shortcut, Slow Play]
    forms: [loop, loops, Loops]
  Accountable player:
    means: >-
      The player whose job it is to put a triggered ability on the chain. They must acknowledge it by the time it
      would have an observable impact.
    rule: tr/506.1
    related: [Triggered ability, Observable impact, Missed Trigger]
    forms: [accountable player]
  Observable impact:
    means: >-
      The point at which a trigger visibly matters, such as by changing a score, drawing a card or calling for a
      choice.
    rule: tr/506.3
    related: [Accountable player, Forgotten trigger]
    forms: [observable impact]
  Forgotten trigger:
    means: >-
      A trigger that was not acknowledged by the time of its observable impact, once another game action has been
      taken. It does not go on the chain.
    rule: tr/506.3.b
    related: [Observable impact, Accountable player, Missed Trigger]
    forms: [forgotten trigger, forgotten triggers]
  Standard:
    means: >-
      The constructed format made up of this year's sets and last year's, five to eight sets in all.
    rule: tr/601.3
    related: [Constructed, Banned card]
  Banned card:
    means: >-
      A card that may not be in a deck in a given format. At Casual events, an unchanged preconstructed deck may
      still use its banned cards.
    rule: tr/601.2.d
    related: [Standard, Constructed]
    forms: [banned card, banned cards]
  Blank battlefield:
    means: >-
      A battlefield with no rules text. In limited you may use as many as you need, in place of any you opened.
    rule: tr/602.3.d
    related: [Limited, Battlefield]
    forms: [blank battlefield, blank battlefields]
  Sealed:
    means: >-
      A limited format in which you open six booster packs and build a Main Deck of 25 or more cards from them.
    rule: tr/602.4.a
    related: [Limited, Draft]
    forms: [sealed, Sealed]
  Draft:
    means: >-
      A limited format in which a table of about eight players opens three packs each, taking a card at a time and
      passing the rest. You build a Main Deck of 20 or more cards from your picks.
    rule: tr/602.4.b
    related: [Limited, Sealed]
    forms: [draft, drafts, Draft]
  Warning:
    means: >-
      The lightest penalty, which puts an error on record. Repeated Warnings in one event can be upgraded to a Game
      Loss.
    rule: tr/701.2.a
    related: [Game Loss, Game play error, Tournament error]
    forms: [Warnings, a Warning]
  Game Loss:
    means: >-
      A penalty that makes you and any teammates concede the current game. If you are not in a game, it applies to
      your next one.
    rule: tr/701.2.b
    related: [Warning, Match Loss]
    forms: [Game Loss, Game Losses, game loss, game losses]
  Match Loss:
    means: >-
      A severe penalty for an error that compromises a whole match. You lose the current match, or your next one if
      that match is over.
    rule: tr/701.2.c
    related: [Game Loss, Disqualification]
    forms: [Match Loss, Match Losses, match loss]
  Disqualification:
    means: >-
      The penalty for severe misconduct or for harming an event's integrity. You lose your current match, are
      removed from the event and its standings, and receive no further prizes.
    rule: tr/701.2.d
    related: [Match Loss, Cheating, Suspension]
    forms: [Disqualification, disqualification, disqualified]
  Remedy:
    means: >-
      The fix a judge applies to the game after an error, apart from any penalty.
    rule: tr/701.3.c
    related: [Rewind, Game play error]
    forms: [remedy, remedies, Remedies]
  Rewind:
    means: >-
      Undoing actions one by one, newest first, back to an error. Anything more than a simple rewind needs the
      approval of the head judge or an appeals judge.
    rule: tr/701.5
    related: [Simple rewind, Remedy, Head judge]
    forms: [rewind, rewinds, rewinding, rewound, Rewinding]
  Simple rewind:
    means: >-
      Undoing only the latest action, or the one in progress. Any judge may do it.
    rule: tr/701.5.b
    related: [Rewind, Remedy]
    forms: [simple rewind, simple rewinds]
  Investigation:
    means: >-
      An inquiry into a player's conduct, which can end in suspension. Every disqualification starts one, and a
      judge who suspects cheating after a penalty may too.
    rule: tr/701.6
    related: [Disqualification, Cheating, Suspension]
  Suspension:
    means: >-
      Being barred from entering Riftbound events, one possible result of an investigation.
    rule: tr/701.6.c
    related: [Investigation, Disciplinary Code]
    forms: [suspension]
  Game play error:
    means: >-
      Breaking the Core Rules through incorrect or inaccurate play. It is assumed to be an accident, and is cheating
      if done on purpose.
    rule: tr/702.1.a
    related: [Warning, General Error, Tournament error]
    forms: [game play error, game play errors, Game play errors, Game Play Error, Game Play Errors]
  Missed Trigger:
    means: >-
      Not showing that you know about your trigger before it would first have an observable impact. There is no
      penalty, unless the trigger was mandatory and missing it helped you, which is a Warning.
    rule: tr/702.2
    related: [Accountable player, Observable impact, Forgotten trigger]
    forms: [Missed Trigger, missed trigger, missed triggers]
  Forgetting to Score a Point:
    means: >-
      Failing to record a point you earned by conquering or holding. There is no penalty, and you get the point if
      the right score is clear and no more than a full round cycle has passed.
    rule: tr/702.3
    related: [Score, Round cycle]
    forms: [Forgetting to Score a Point]
  Forgetting to Draw Cards:
    means: >-
      Missing a draw that you had to make. There is no penalty, unless missing it helped you, which is a Warning.
    rule: tr/702.4
    related: [Draw, Round cycle]
    forms: [Forgetting to Draw Cards]
  Looking at Extra Cards:
    means: >-
      Looking at more cards from a deck than an action allows, so that they join the group you are looking at. The
      penalty is a Warning.
    rule: tr/702.5
    related: [Looking at Secret Information, Drawing Extra Cards]
    forms: [Looking at Extra Cards]
  Channeling Too Many Runes:
    means: >-
      Putting more runes onto the board than you were due to channel. The penalty is a Warning.
    rule: tr/702.6
    related: [Channel, Channeling Too Few Runes]
    forms: [Channeling Too Many Runes]
  Channeling Too Few Runes:
    means: >-
      Putting fewer runes onto the board than you were due to channel. There is no penalty, unless it helped you,
      which is a Warning.
    rule: tr/702.7
    related: [Channel, Channeling Too Many Runes, Round cycle]
    forms: [Channeling Too Few Runes]
  Overpayment for Cost:
    means: >-
      Paying more Energy or Power than a cost asks for. There is normally no penalty, but it is a Warning if
      overpaying helped you. If it led to an outcome that the right payment would not have, it is a General Error.
    rule: tr/702.8
    related: [Mispayment for Cost, Simple rewind]
    forms: [Overpayment for Cost]
  Mispayment for Cost:
    means: >-
      Paying too little for a cost, or paying with the wrong thing. The penalty is a Warning.
    rule: tr/702.9
    related: [Overpayment for Cost, Simple rewind]
    forms: [Mispayment for Cost]
  Looking at Secret Information:
    means: >-
      Seeing something that no player may see, such as a deck's top card. The penalty is a Warning.
    rule: tr/702.10
    related: [Secret information, Looking at Extra Cards]
    forms: [Looking at Secret Information]
  Looking at Opponent Private Information:
    means: >-
      Accidentally seeing something that only your opponent may see, such as their hand. The penalty is a Warning.
    rule: tr/702.11
    related: [Private information, Looking at Secret Information]
    forms: [Looking at Opponent Private Information]
  Drawing Extra Cards:
    means: >-
      Drawing more cards than you should, or drawing when you should not. The penalty is a Warning.
    rule: tr/702.12
    related: [Draw, Looking at Extra Cards]
    forms: [Drawing Extra Cards]
  Facedown Card Error:
    means: >-
      Putting a card into a Facedown Zone, or taking one out, in a way the rules do not allow. The penalty is a
      Warning, or a Game Loss if it is caught too late or cannot be put right.
    rule: tr/702.13
    related: [Facedown Zone, Hide]
    forms: [Facedown Card Error]
  Mulligan Procedure Error:
    means: >-
      Taking your mulligan the wrong way, such as by replacing more than two cards. The penalty is a Warning.
    rule: tr/702.14
    related: [Mulligan]
    forms: [Mulligan Procedure Error]
  Forgetting to Ready During the Awaken Phase:
    means: >-
      Leaving something exhausted that you should have readied as your turn began. There is no penalty, unless it
      helped you, which is a Warning.
    rule: tr/702.15
    related: [Awaken Phase, Ready]
    forms: [Forgetting to Ready During the Awaken Phase]
  General Error:
    means: >-
      Any game play error that fits no other category. The penalty is a Warning, and the game is rewound if
      possible.
    rule: tr/702.16
    related: [Game play error, Rewind]
    forms: [General Error, General Errors]
  Failure to Maintain Game State:
    means: >-
      Not pointing out another player's game play error, other than a missed trigger that would have helped them.
      The penalty is a Warning, which is never upgraded unless the head judge says so.
    rule: tr/702.17
    related: [Game play error, Warning]
    forms: [Failure to Maintain Game State]
  Tournament error:
    means: >-
      Breaking the event's procedures in or around a match, such as by arriving late or playing too slowly.
    rule: tr/703.1.a
    related: [Game play error, Warning]
    forms: [tournament error, tournament errors, Tournament errors, Tournament Error, Tournament Errors]
  Slow Play:
    means: >-
      Playing, or setting up a game, unreasonably slowly. The penalty is a Warning, but stalling on purpose for an
      advantage is cheating.
    rule: tr/703.2
    related: [Tournament error, Cheating]
    forms: [Slow Play, slow play]
  Decklist Error:
    means: >-
      Registering an illegal decklist, or playing a deck that does not match your list. The penalty is a Game Loss.
    rule: tr/703.3
    related: [Decklist, Deck Presentation Error]
    forms: [Decklist Error]
  Deck Presentation Error:
    means: >-
      Presenting or playing a deck whose contents are illegal, such as one still sideboarded in the first game. The
      penalty is a Warning, upgraded to a Game Loss in some cases.
    rule: tr/703.4
    related: [Decklist Error, Sideboard]
    forms: [Deck Presentation Error]
  Communication Violation:
    means: >-
      Failing to communicate properly with an opponent, which covers any accidental breach of the communication
      rules. The penalty is a Warning.
    rule: tr/703.5
    related: [Public information, Derived information]
    forms: [Communication Violation]
  Marked Cards:
    means: >-
      Having cards that can be told apart without seeing their faces, as by a scratch or a bend. The penalty is a
      Warning.
    rule: tr/703.6
    related: [Tournament error, Proxy]
    forms: [Marked Cards, marked cards, Marked cards]
  Insufficient Randomization:
    means: >-
      Not shuffling well enough to make your deck random when you had to. The penalty is a Warning.
    rule: tr/703.7
    related: [Pile shuffling, Tournament error]
    forms: [Insufficient Randomization]
  Late to Match:
    means: >-
      Reaching your match after the round clock starts. It is a Warning up to 10 minutes (a Game Loss after 2
      minutes at Competitive and Professional events), and a Match Loss after that.
    rule: tr/703.8
    related: [Time extension, Drop]
    forms: [Late to Match]
  Outside Assistance:
    means: >-
      Getting advice or strategic help from someone outside your match. It is a Match Loss, or a Warning if you
      refuse it by calling a judge, and asking for it is cheating. You are not penalized if the head judge finds
      that the advice was given maliciously.
    rule: tr/703.9
    related: [Spectator, Match Loss, Cheating]
    forms: [Outside Assistance, outside assistance]
  Improperly Determining a Winner:
    means: >-
      Deciding a game or match by anything but playing the event's format, such as a coin flip, or offering to. The
      penalty is a Match Loss, or Disqualification at Professional events. Doing it knowingly is cheating.
    rule: tr/703.10
    related: [Match Loss, Bribery]
    forms: [Improperly Determining a Winner]
  Unsporting conduct:
    means: >-
      Behavior that is disrespectful or dishonorable. The head judge may give any penalty for it, up to
      Disqualification.
    rule: tr/704
    related: [Unsporting Minor, Unsporting Major, Cheating]
    forms: [unsporting conduct, Unsporting conduct, Unsporting Conduct]
  Unsporting Minor:
    means: >-
      Lesser misconduct, such as disrespect, bullying, poor hygiene or offensive play materials. The penalty is a
      Warning.
    rule: tr/704.2
    related: [Unsporting conduct, Unsporting Major]
    forms: [Unsporting Minor]
  Unsporting Major:
    means: >-
      Grave misconduct, such as slurs, aggression, violence or threats of it. The penalty is Disqualification, often
      with removal from the venue.
    rule: tr/704.3
    related: [Unsporting conduct, Unsporting Minor]
    forms: [Unsporting Major]
  Angle Shooting:
    means: >-
      Deliberately using the letter of the rules to get an advantage that their spirit would not give you. The
      penalty is a Warning.
    rule: tr/704.4
    related: [Unsporting conduct, Cheating]
    forms: [Angle Shooting, angle shooting, Angle shooting]
  Bribery:
    means: >-
      Offering or accepting a reward from outside the game to influence a result or an in-game action. The penalty
      is a Match Loss.
    rule: tr/704.5
    related: [Intentional draw, Wagering]
    forms: [Bribery, bribery]
  Wagering:
    means: >-
      Betting, as an attendee, on any part of an event, match or game. The penalty is Disqualification.
    rule: tr/704.6
    related: [Bribery, Disqualification]
    forms: [Wagering, wagering]
  Theft:
    means: >-
      Stealing, or trying to steal, from an attendee, spectator, vendor or organizer. The penalty is
      Disqualification.
    rule: tr/704.7
    related: [Unsporting conduct, Disqualification]
    forms: [Theft, theft]
  Cheating:
    means: >-
      Breaking a rule knowingly or maliciously to get an advantage, lying to an official, or deliberately keeping
      quiet about a teammate's error, among other things. The penalty is Disqualification.
    rule: tr/704.8
    related: [Disqualification, Investigation]
    forms: [Cheating, cheating]
  Disciplinary Code:
    means: >-
      The conduct rules and sanctions that bind everyone who plays in a premier event or qualifier. It can also
      cover behavior away from events.
    rule: tr/705
    related: [Suspension, Premier event, Qualifier]
    forms: [Disciplinary Code]
