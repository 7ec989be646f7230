editions: {cr: "1.5", tr: "2026-10-09"}
topic: Conduct and cheating
questions:
  - ask: "What counts as cheating?"
    also: [cheating vs mistake, penalty for cheating, breaking rules on purpose, opponent is cheating, accidental cheat]
    told:
      - I think my opponent broke the rule knowingly, where is the line between an honest slip and getting disqualified
    answer: "Cheating includes knowingly or maliciously breaking a rule for an advantage, and it means Disqualification at every level. Errors are assumed to be accidents unless the judge believes otherwise."
    rules: [tr/704.8.a, tr/704.8, tr/701.1.a]
  - ask: "Can I deliberately miss my own bad trigger?"
    also: [skip a harmful trigger, conveniently forget temporary, ignore my drawback, detrimental trigger]
    told:
      - my own ability is bad for me, what if I just happen to not remember it
    answer: "No. Missing a mandatory trigger to your benefit is a Warning even by accident, and doing it knowingly is cheating."
    rules: [tr/506.3.c, tr/702.2.e, tr/704.8.a]
  - ask: "What happens if I lie to a judge?"
    also: [false statement to official, not telling the judge everything, cover for my teammate, dishonest in investigation]
    told:
      - my opponent told the judge a different story from what happened, what does he risk
    answer: "It is cheating, and the penalty is Disqualification. So is deliberately keeping quiet about a teammate's error."
    rules: [tr/704.8.b, tr/704.8.c, tr/501.2]
  - ask: "What is outside assistance?"
    also: [friend gave me advice mid game, coaching, spectator told me a play, backseating, asking for help during a match]
    told:
      - a friend walking past told me what to play during my match, are we in trouble
      - can I ask a friend for advice between games or mid match
    answer: "It is strategic advice from someone outside your match. It is a Match Loss, or a Warning if you refuse it by calling a judge, and asking for it is cheating; you are not penalized if the head judge finds it was given maliciously."
    rules: [tr/703.9, tr/703.9.a, tr/703.9.b]
  - ask: "Can someone help me shuffle or handle my cards?"
    also: [disability accommodation, can't shuffle myself, accessibility, helper moves my cards]
    told:
      - I have a hand injury and can't shuffle, can someone do it for me
    answer: "Yes, if a judge allows it. Physical help of that kind is not outside assistance."
    rules: [tr/703.9.f]
  - ask: "Can we roll a die to decide who wins?"
    also: [flip a coin for the match, avoid a draw with dice, rock paper scissors for the win, random winner]
    answer: "No. Even offering is a Match Loss, or Disqualification at Professional events, and doing it knowingly is cheating."
    rules: [tr/703.10.a, tr/703.10.c, tr/703.10.d]
  - ask: "Can I offer my opponent something to concede?"
    also: [bribery, packs for a win, pay for a scoop, opponent offered me money, buy a draw]
    told:
      - he offered me some of his prize packs if I give him the win, is that ok and must I report it
    answer: "No. Making or accepting such an offer is Bribery, a Match Loss, and you must tell a judge if you receive one."
    rules: [tr/704.5.a, tr/704.5.a.1, tr/704.5.a.3]
  - ask: "Can we split prizes?"
    also: [prize split, top 8 split, chop the finals, share winnings]
    told:
      - we are in the finals and want to share the prizes evenly and go home, can we
      - can the top four split the prize support
    answer: "Yes, as long as the split is not in return for a result, a play or a drop. With the organizer's permission, everyone left in single elimination may agree to divide cash, credit or sealed product evenly, and finalists may agree on a winner and a split."
    rules: [tr/704.5.b, tr/704.5.c, tr/704.5.d]
  - ask: "Can I bet on a match?"
    also: [wagering, money match at an event, side bet, gambling, play for ante]
    told:
      - can we put ten bucks on our match on the side
    answer: "No. Anyone at the event who bets on any part of it is disqualified."
    rules: [tr/704.6]
  - ask: "What is angle shooting?"
    also: [rules sharking, rules lawyering, tricking opponent on a technicality, baiting a mistake, rushing so they can't respond]
    told:
      - my opponent tries to trap me with technicalities and trick wording, is that punishable
    answer: "It is deliberately using technicalities for an edge that the spirit of the rules would not give, such as rushing past an opponent's priority or baiting them into an error. The penalty is a Warning."
    rules: [tr/704.4, tr/704.4.a]
  - ask: "What happens if a player is rude?"
    also: [trash talk, bad manners, salty opponent, unsporting minor, toxic player]
    told:
      - my opponent was insulting me and slamming cards all match, can a judge do anything
    answer: "Disrespect or bullying is Unsporting Minor, a Warning that becomes a Game Loss the second time. The head judge may go further, up to Disqualification."
    rules: [tr/704.2, tr/704.1.b, tr/704.1.c]
  - ask: "Can I be penalized for my playmat or hygiene?"
    also: [nsfw playmat, offensive sleeves, body odor, smelly player, inappropriate accessories]
    told:
      - can they make me put away my playmat because of the art
    answer: "Yes. Offensive play materials and poor hygiene are both Unsporting Minor, which earns a Warning."
    rules: [tr/704.2.a.4, tr/704.2.a.3]
  - ask: "Which behavior gets a player thrown out?"
    also: [unsporting major, threats or violence, slurs, stealing cards, aggressive opponent]
    told:
      - a player threatened someone, or took cards that weren't his, what happens to him
    answer: "Racial slurs, violence or threats, aggression, intentional misgendering and theft all bring Disqualification, as do cheating and betting. Major misconduct often means leaving the venue too."
    rules: [tr/704.3, tr/704.3.b, tr/704.7]
  - ask: "Can I be suspended from organized play?"
    also: [banned from tournaments, disciplinary code, punished for online behavior, riot account ban, it was just a joke]
    told:
      - can something I posted online get me banned from events
    answer: "Yes. An investigation can end in suspension, and players in premier and qualifier events are under a Disciplinary Code that can also reach conduct away from events, even if meant as a joke."
    rules: [tr/701.6.c, tr/705.2.d, tr/705.1.d]
  - ask: "How do I report harassment or misconduct?"
    also: [report a player, someone is harassing me, complain about an opponent, afraid of retaliation]
    told:
      - someone at the store keeps bothering me, who do I go to
    answer: "Tell the organizer or an event official, such as a judge, honestly and as soon as you know. Retaliating against someone who reports in good faith is a violation of its own."
    rules: [tr/705.2.a, tr/705.3.g, tr/705.3.k]
  - ask: "Can I say that I will concede and then play on?"
    also: [fake concession, show me and i will scoop]
    told:
      - he said he would give up if I showed him my card and then kept playing
    answer: "Not as a way to learn something. That is Angle Shooting, which earns a Warning."
    rules: [tr/704.4.a.3, tr/704.4]
