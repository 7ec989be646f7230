rule: cr/1.5/315.1.b
title: Everything stands up
prompt: Press “Ready all cards”, then Continue, then “Channel 2 runes”.
moral: The Awaken Phase readied your unit and both old runes. With the two new runes, four are ready.
start: {phase: awaken}
you:
  runes: [body exhausted, body exhausted]
  base: [Trail Scout exhausted]
goal: {ready_runes: 4}
