id: chain-read-the-target
title: Read the small print
prompt: Weed Out is aimed at your Cinder Hound. You have 1 Energy. Keep the Hound alive.
moral: At 5 Might, Cinder Hound no longer fit the description. It escaped without going anywhere.
start: {turn: 4, player: opponent, moves: [Play Weed Out, Choose Cinder Hound, Pay, Pass priority]}
you:
  pool: {energy: 1}
  hand: [Fall Back, Steady Hand]
opponent:
  pool: {energy: 3}
  hand:
    - {name: Weed Out, type: spell, energy: 3, domain: order, targets: [unit with 3 might or less], effects: [kill target]}
battlefields:
  - {name: Bridge, you: [Cinder Hound]}
goal: {alive: [Cinder Hound]}
mistakes:
  - {move: Pay, say: "Weed Out does not say where its target must be. It can kill the Hound in your base too."}
