id: keywords-ambush
title: Out of the thicket
prompt: Trail Scout cannot beat Tidewatcher alone, and Thicket Cat has Ambush. Conquer the Bridge.
moral: Once Trail Scout stood at the Bridge, Thicket Cat could be played there. It entered exhausted and fought all the same.
you:
  pool: {energy: 4}
  hand: [Thicket Cat]
  base: [Trail Scout]
battlefields:
  - {name: Bridge, opponent: [Tidewatcher]}
goal: {controls: [Bridge]}
mistakes:
  - {move: Pay, say: "Thicket Cat is exhausted in your base, too late to help. Ambush needs one of your units at the Bridge first."}
  - {move: Pass Focus, say: Your opponent will pass too and the damage will be dealt. Play Thicket Cat while you have Focus.}
