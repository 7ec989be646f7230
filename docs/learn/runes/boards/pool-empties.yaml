id: pool-empties
title: Use it or lose it
prompt: Both players have resources left over. End your turn and watch both pools.
moral: Both pools emptied as your turn ended, and no rune stood up because of it.
you:
  runes: [fury exhausted, calm exhausted, calm]
  pool: {energy: 2, power: [fury]}
opponent:
  runes: [mind exhausted, order]
  pool: {energy: 1}
goal: {reach: {turn: 4, phase: awaken}}
